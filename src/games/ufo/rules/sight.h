/* The gun's sight, which aims for the keyboard, the way a clay shooter swings through a target.
 *
 * The sight picks a disc, or is sent after one, closes in beside it and then sweeps to and fro
 * across it. A shot goes wherever the sight is, so it must be timed. How long the closing takes is
 * partly chance, so no rhythm can stand in for looking. Like a flight, the swing is a formula of
 * its age. */
#ifndef UFO_SIGHT_H
#define UFO_SIGHT_H

#include "sky.h"

#define SIGHT_HOME ((Bearing){0, RANGE_TOP / 2})
#define SWEEP_TICKS 44 /* from one crossing to the next, over all but saucers */

typedef struct {
    bool raised;  /* by a key; a shot from the mouse lowers it */
    Bearing from; /* where it rests, or where its swing began */
    int quarry;   /* the disc that it follows, from 1; or 0 */
    int age;      /* ticks since the swing began */
    int closing;  /* ticks that it takes to come alongside */
    int heading;  /* of the first sweep: 1 to the right, -1 to the left */
} Gunsight;

/* It is slow over the large saucers that a game begins with, and quick over small ones. */
int ufo_sweep_ticks(const Disc *disc);
/* The disc that it follows, or NULL. */
const Disc *ufo_sight_quarry(const Gunsight *sight, const Sky *sky);
Bearing ufo_sight_place(const Gunsight *sight, const Sky *sky, int ago);
/* Ticks since the closest crossing, or negative until it. */
int ufo_sight_lateness(const Gunsight *sight, const Sky *sky, int ago);
/* Whether it should look for a target: it has none, or is between two sweeps of one behind rock
 * or of a friend, which an old save may follow. */
bool ufo_sight_idle(const Gunsight *sight, const Sky *sky);
/* These give a target as its place in the pool, or -1. The first is the one that the sight takes by
 * itself: the nearest harmless saucer that shows, or else the nearest other target. A riddle is for
 * the player to solve. */
int ufo_sight_nearest(const Gunsight *sight, const Sky *sky);
/* The most urgent that way, of those that showed that many ticks ago. One of `right` and `up` is 0,
 * and the other -1 or 1. */
int ufo_sight_next(const Gunsight *sight, const Sky *sky, int right, int up, int ago);
/* Whether it rests, though an arrow would find it a target. */
bool ufo_sight_awaits_arrow(const Gunsight *sight, const Sky *sky);
/* It draws on a copy of the generator, so that how a player aims never changes what is sent.
 * A brisk swing closes in at once. */
void ufo_sight_swing(Gunsight *sight, const Sky *sky, int disc, bool brisk, Rng rng);
/* Stops it where it is. */
void ufo_sight_rest(Gunsight *sight, Bearing at);
void ufo_sight_fields(Gunsight *sight, Fields *fields);

#endif
