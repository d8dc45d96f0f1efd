/* Where on the line ahead of the drone its boost would pay. */
#ifndef WAYPOINT_PAYOFF_H
#define WAYPOINT_PAYOFF_H

#include "../rules/courier.h"
#include "curve.h"

#define PAYOFF_GAIN (3 * TICK_RATE / 10) /* the least saving that is marked */
#define PAYOFF_SIGHT (3 * TICK_RATE)

/* Each tick costs a flight, so they are tried only as they come into sight. Zero it when the loop
 * or the map changes. */
typedef struct {
    Trip scout;               /* with no boost, at the first tick that is untried */
    bool pays[BATTERY_TICKS]; /* if it is fired after that many ticks */
} Payoff;

/* Marks the curve, and says along the foot of the scene whether to fire or wait. Only while the
 * flight has a boost to spend. */
void payoff_draw(Payoff *payoff, Canvas *scene, const Sheet *sheet, const Curve *curve,
                 const Courier *courier);

#endif
