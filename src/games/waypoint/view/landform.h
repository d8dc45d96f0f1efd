/* The ground, painted in its district's colours, with an outline round all that is solid. */
#ifndef WAYPOINT_LANDFORM_H
#define WAYPOINT_LANDFORM_H

#include "terrain.h"

/* The ground as last painted, since painting costs far more than a frame may. */
typedef struct {
    char tiles[GRID_HEIGHT][GRID_WIDTH + 1];
    District district;
    Sheet sheet;
    Terrain terrain;
    Cell cells[FIELD_WIDTH_MAX * FIELD_HEIGHT_MAX];
} LandformCache;

/* All that never moves. Past the edge of the map the district's wilds go on. */
void landform_paint(Canvas *scene, const Sheet *sheet, const Map *map);
void landform_draw(LandformCache *cache, Canvas *scene, const Sheet *sheet, const Map *map);

#endif
