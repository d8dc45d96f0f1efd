/* The patrol's picture: a town at night, and the figure that is being painted over it. */
#ifndef WAYPOINT_NOCTURNE_H
#define WAYPOINT_NOCTURNE_H

#include "../rules/patrol.h"
#include "sheet.h"

#define UNLIT_GLASS RGB(0, 0, 1)

extern const Style nocturne_inks[2]; /* for each Steering */

/* All but the waypoints and the drone. If `still`, nothing moves that is only for show. */
void nocturne_draw(Canvas *scene, const Sheet *sheet, const Patrol *patrol, bool still);

#endif
