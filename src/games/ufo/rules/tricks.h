/* The weak points that each of a boss's tricks lays open, and what comes of hitting them. */
#ifndef UFO_TRICKS_H
#define UFO_TRICKS_H

#include "volley.h"

#define ROPE_TICKS 18 /* a lasso is in the air so long before it lifts */

/* These return how many targets they sent. The first plays the ship's trick with so many points. */
int ufo_trick_play(Gallery *gallery, const Disc *ship, const VolleyOrder *order, int count);
/* A raider or a bolt, from a ship or one of its ports. */
int ufo_trick_attack(Gallery *gallery, const Disc *from, DiscRole role, int delay);
/* For bait that was hit at that age, which it removes. The wrong port shuts them all, and fires. */
int ufo_trick_spring(Gallery *gallery, const Disc *bait, int age);

/* For a weak point that was rightly hit, and is gone. Returns the health that it costs the boss. */
int ufo_trick_succeed(Gallery *gallery, BossTrick trick);

#endif
