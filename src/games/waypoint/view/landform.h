/* The ground, drawn as a chart: an outline round all that is solid, and each thing named on it. */
#ifndef WAYPOINT_LANDFORM_H
#define WAYPOINT_LANDFORM_H

#include "../flight/map.h"
#include "sheet.h"

/* The ground as last painted, since painting costs far more than a frame may. */
typedef struct {
    char tiles[GRID_HEIGHT][GRID_WIDTH + 1];
    District district;
    Sheet sheet;
    Cell cells[FIELD_WIDTH_MAX * FIELD_HEIGHT_MAX];
} LandformCache;

/* All that never moves. Past the edge of the map the district's wilds go on a little way. */
void landform_paint(Canvas *scene, const Sheet *sheet, const Map *map);
void landform_draw(LandformCache *cache, Canvas *scene, const Sheet *sheet, const Map *map);
/* Once all else is drawn: rubs out what is left of each name or gust that is partly covered. */
void landform_erase_broken_signs(const LandformCache *cache, Canvas *scene);

#endif
