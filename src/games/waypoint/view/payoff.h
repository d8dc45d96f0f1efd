/* Where on the line ahead of the drone its boost would pay best. */
#ifndef WAYPOINT_PAYOFF_H
#define WAYPOINT_PAYOFF_H

#include "../rules/courier.h"
#include "curve.h"

#define PAYOFF_GAIN (3 * TICK_RATE / 10) /* the least saving that is marked */
#define PAYOFF_STRETCHES 2
#define PAYOFF_TICKS 48 /* of a stretch, at most */

/* A boost pays if it is fired after `from` ticks or more, and fewer than `to`. */
typedef struct {
    int from, to;
} PayoffStretch;

/* It takes many flights to find. Zero it when the loop or the map changes. */
typedef struct {
    bool known;
    PayoffStretch stretches[PAYOFF_STRETCHES];
} Payoff;

/* Marks the curve, and says along the foot of the scene whether to fire or wait. Only while the
 * flight has a boost to spend. */
void payoff_draw(Payoff *payoff, Canvas *scene, const Sheet *sheet, const Curve *curve,
                 const Courier *courier);

#endif
