/* The patrol's picture: a town at night, and the figure that is being painted over it. */
#ifndef WAYPOINT_NOCTURNE_H
#define WAYPOINT_NOCTURNE_H

#include "../rules/patrol.h"
#include "sheet.h"

#define TRIAL_INK RGB(2, 5, 2)

/* What lies under the waypoints and the drone. `trial` may be NULL. If `still`, nothing moves that
 * is only for show. */
void nocturne_draw(Canvas *scene, const Sheet *sheet, const Patrol *patrol, const Trial *trial,
                   bool still);
/* These go over everything, so that none is ever hidden. */
void nocturne_draw_dark_lamps(Canvas *scene, const Sheet *sheet, const Patrol *patrol,
                              const Trial *trial, bool still);

#endif
