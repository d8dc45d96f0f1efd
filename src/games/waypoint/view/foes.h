/* The pictures of the hunt's seekers. */
#ifndef WAYPOINT_FOES_H
#define WAYPOINT_FOES_H

#include "../rules/hunt.h"
#include "sheet.h"

/* Over the fire of those that are wrecked. */
void foes_draw(Canvas *scene, const Sheet *sheet, const Hunt *hunt);
/* The lane of each charge, which goes under all else. */
void foes_draw_ground(Canvas *scene, const Sheet *sheet, const Hunt *hunt);
/* Where each of the others is about to go, if the drone stays near where it is. */
void foes_draw_intents(Canvas *scene, const Sheet *sheet, const Hunt *hunt);
void foes_draw_keg(Canvas *scene, const Sheet *sheet, Vec3 place);

#endif
