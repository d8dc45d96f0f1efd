/* The marks that show wind, ice and open ground: arrows, snowflakes and tufts. */
#ifndef WAYPOINT_WEATHER_H
#define WAYPOINT_WEATHER_H

#include "terrain.h"

/* Only where the scene is still blank, so draw them after whatever they should keep clear of. */
void weather_draw(Canvas *scene, const Sheet *sheet, const Terrain *terrain, District district);

#endif
