/* The end of the hunt: the drone writes a star across the sky, among fireworks. */
#ifndef WAYPOINT_FINALE_H
#define WAYPOINT_FINALE_H

#include "../rules/hunt.h"
#include "sheet.h"

/* With the drone. */
void finale_draw(Canvas *scene, const Sheet *sheet, const Hunt *hunt);

#endif
