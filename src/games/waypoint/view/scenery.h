/* What stands on solid ground: trees, crags and the lighthouse. */
#ifndef WAYPOINT_SCENERY_H
#define WAYPOINT_SCENERY_H

#include "terrain.h"

/* Over the painted ground. It strikes each cell that it takes out of the terrain. */
void scenery_draw(Canvas *scene, const Sheet *sheet, const Map *map, Terrain *terrain);

#endif
