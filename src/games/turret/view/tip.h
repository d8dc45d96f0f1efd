/* The one tilt that would take most off the cost of the next wave. */
#ifndef TURRET_TIP_H
#define TURRET_TIP_H

#include "../rules/rehearsal.h"

typedef struct {
    int plot;
    Jack jack;
    int saves; /* hull; or 0, if there is no such tilt */
} TiltTip;

/* For a gun of the seat's, and only in a lull. It fights the wave out for each gun that may gain.
 */
TiltTip tip_find(const Defend *defend, int seat);
/* The same in a lull whose wave has been rehearsed already. */
TiltTip tip_against(const Defend *defend, int seat, const Rehearsal *standing);
/* Whether the base would outlast that rehearsed wave after the tilt. */
bool tip_holds(TiltTip tip, const Defend *defend, const Rehearsal *standing);
/* In a lull: the tip, if it holds. */
TiltTip tip_to_hold(const Defend *defend, int seat);
/* Whether the wave to which the base has fallen would be held, on a retry, after that tilt. */
bool tip_would_rescue(const Defend *defend, int seat);

#endif
