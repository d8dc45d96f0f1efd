/* The weak points that each of a boss's tricks lays open, and what comes of hitting them. */
#ifndef UFO_TRICKS_H
#define UFO_TRICKS_H

#include "volley.h"

#define ROPE_TICKS 18                     /* a lasso is in the air so long before it lifts */
#define CLAW_PLACE ((Bearing){0.85, 0.1}) /* of the right one, in the ship's radii */

/* These return how many targets they sent. The first plays the ship's trick with so many points. */
int ufo_trick_play(Gallery *gallery, const Disc *ship, const VolleyOrder *order, int count);
int ufo_trick_escort(Gallery *gallery, const Disc *ship, int delay);
/* For a weak point that was left too long. The boss's rage rises, and the higher it is, the more
 * bolts the point fires, and the faster. */
int ufo_trick_lapse(Gallery *gallery, const Disc *port);

/* For bait that was hit at that age, which it removes. The wrong port shuts them all. */
void ufo_trick_spring(Gallery *gallery, const Disc *bait, int age);
/* For a weak point that was rightly hit, and is gone. It cools the boss's rage, and returns the
 * health that it costs. */
int ufo_trick_succeed(Gallery *gallery, BossTrick trick);

#endif
