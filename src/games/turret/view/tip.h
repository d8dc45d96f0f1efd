/* The one tilt that would take most off the cost of the next wave. */
#ifndef TURRET_TIP_H
#define TURRET_TIP_H

#include "../rules/rehearsal.h"
#include "chart.h"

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
/* Whether the wave to which the base has fallen would be held, on a retry, after that tilt. */
bool tip_would_rescue(const Defend *defend, int seat);

typedef struct {
    ChartCell at;
    char text[32];
} TipLabel;

/* Beside its gun, or else under it. */
TipLabel tip_label(const Chart *chart, const Defend *defend, TiltTip tip);
void tip_draw(Canvas *battle, const Chart *chart, const Defend *defend, TiltTip tip);

#endif
