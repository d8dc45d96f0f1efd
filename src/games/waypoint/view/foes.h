/* The pictures of the hunt's seekers. */
#ifndef WAYPOINT_FOES_H
#define WAYPOINT_FOES_H

#include "../rules/hunt.h"
#include "sheet.h"

/* With the line of any lancer that has taken aim, and the fire of those that are wrecked. */
void foes_draw(Canvas *scene, const Sheet *sheet, const Hunt *hunt);
/* What goes under the prizes and the drone's way. */
void foes_draw_ground(Canvas *scene, const Sheet *sheet, const Hunt *hunt);

#endif
