/* The gun's sight, which aims for the keyboard, the way a clay shooter swings through a target.
 *
 * Sent after a disc, the sight closes in beside it and then sweeps to and fro across it. A shot
 * goes wherever the sight is, so it must be timed. How long the closing takes is partly chance, so
 * no rhythm can stand in for looking. Like a flight, the swing is a formula of its age. */
#ifndef UFO_SIGHT_H
#define UFO_SIGHT_H

#include "sky.h"

#define SIGHT_HOME ((Bearing){0, RANGE_TOP / 2})
#define SWEEP_TICKS 44 /* from one crossing to the next, at the quickest */

typedef struct {
    bool raised;  /* by a swing; a shot from the mouse lowers it */
    Bearing from; /* where it rests, or where its swing began */
    int quarry;   /* the disc that it follows, from 1; or 0 */
    int age;      /* ticks since the swing began */
    int closing;  /* ticks that it takes to come alongside */
    int heading;  /* of the first sweep: 1 to the right, -1 to the left */
} Gunsight;

/* It is slower over a large plain saucer, as a game begins with, to give time to learn it. */
int ufo_sweep_ticks(const Disc *disc);
/* The disc that it follows, or NULL. */
const Disc *ufo_sight_quarry(const Gunsight *sight, const Sky *sky);
Bearing ufo_sight_place(const Gunsight *sight, const Sky *sky, int ago);
/* Ticks since the closest crossing, or negative until it. */
int ufo_sight_lateness(const Gunsight *sight, const Sky *sky, int ago);
/* The next target that way, of those that showed that many ticks ago, as its place in the pool; or
 * -1. A sight that follows nothing takes one from any side. Each of `right` and `up` is -1, 0 or 1;
 * with both 0 it takes the nearest. */
int ufo_sight_next(const Gunsight *sight, const Sky *sky, int right, int up, int ago);
void ufo_sight_swing(Gunsight *sight, const Sky *sky, int disc, Rng *rng);
/* Stops it where it is. */
void ufo_sight_rest(Gunsight *sight, Bearing at);
void ufo_sight_fields(Gunsight *sight, Fields *fields);

#endif
