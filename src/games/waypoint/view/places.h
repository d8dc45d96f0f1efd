/* What makes each round of the hunt a place: its streets, and what is built on its solid ground. */
#ifndef WAYPOINT_PLACES_H
#define WAYPOINT_PLACES_H

#include "terrain.h"

void places_pave(Canvas *scene, const Sheet *sheet, const Terrain *terrain, int round);
void places_build(Canvas *scene, const Sheet *sheet, int round);

#endif
