/* Which tile each cell of a picture shows. */
#ifndef WAYPOINT_TERRAIN_H
#define WAYPOINT_TERRAIN_H

#include "../flight/map.h"
#include "sheet.h"

typedef struct {
    int width, height;
    Spot lighthouse; /* its square; off the grid if there is none */
    char tiles[FIELD_HEIGHT_MAX][FIELD_WIDTH_MAX];
} Terrain;

/* It has no home, depots or gates, only the ground that they stand on. */
void terrain_survey(Terrain *terrain, const Sheet *sheet, const Map *map);
/* Past its edge, the nearest cell's. */
char terrain_at(const Terrain *terrain, int x, int y);
bool terrain_is_all(const Terrain *terrain, char tile, Area area);
/* The lie of the land at a place: it rolls gently between -1 and 1. */
double terrain_swell(Vec3 place);

#endif
