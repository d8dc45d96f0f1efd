/* One player's side of the patrol mode, and the star hunt's part in it. */
#ifndef WAYPOINT_LOOKOUT_H
#define WAYPOINT_LOOKOUT_H

#include "../rules/patrol.h"
#include "grip.h"
#include "landform.h"

typedef struct {
    Gripper gripper;
    LandformCache landform; /* not saved */
} Lookout;

Move chase_interpret(const View *view, const Hunt *hunt, const Input *input);
void chase_draw(const View *view, const Hunt *hunt, Canvas *canvas);
void chase_chrome(const View *view, const Hunt *hunt, Chrome *chrome);

#endif
