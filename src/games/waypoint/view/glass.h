/* The patrol's figure, filled in as cut glass on the water. */
#ifndef WAYPOINT_GLASS_H
#define WAYPOINT_GLASS_H

#include "terrain.h"

/* As last cut, which is done only when the loop or the window changes. */
typedef struct {
    Route route;
    Sheet sheet;
    uint8_t facets[FIELD_HEIGHT_MAX][FIELD_WIDTH_MAX]; /* 0 outside it; then dark, and light */
} Glass;

void glass_draw(Glass *glass, Canvas *scene, const Sheet *sheet, const Terrain *terrain,
                const Route *route, bool glowing);

#endif
