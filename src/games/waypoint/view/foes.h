/* The pictures of the hunt's seekers. */
#ifndef WAYPOINT_FOES_H
#define WAYPOINT_FOES_H

#include "../rules/hunt.h"
#include "sheet.h"

void foes_draw_fires(Canvas *scene, const Sheet *sheet, const Hunt *hunt);
void foes_draw_seekers(Canvas *scene, const Sheet *sheet, const Hunt *hunt);
/* The lane of each charge, and the line of each seeker that is bound for a keg. */
void foes_draw_ground(Canvas *scene, const Sheet *sheet, const Hunt *hunt);
void foes_draw_keg(Canvas *scene, const Sheet *sheet, Vec3 place);

#endif
