/* Snowballs: how those who are behind in a race get at those ahead. One that lands hides part of
 * its target's picture until it melts. The games' rules know nothing of it, so every race has them.
 *
 * There is one key. It throws, or swings at a snowball that is coming. A swing in the second half
 * of the flight bats it back, faster; a swing before that is wasted, so mashing does not pay. */
#ifndef TTYARCADE_SNOWBALL_H
#define TTYARCADE_SNOWBALL_H

#include "ttyarcade/room.h"

#define SNOWBALL_PACKING (20 * TICK_RATE) /* before a seat's first throw, and between two */
#define SNOWBALL_FLIGHT (2 * TICK_RATE)
#define SNOWBALL_MELTING (3 * TICK_RATE)
#define SNOWBALL_STEP (TICK_RATE / 6) /* between its frames */

/* The one that is flying at that seat, or melting on its screen; or NULL. */
const Snowball *snowball_at(const Room *room, int seat);
bool snowball_is_flying(const Room *room, const Snowball *ball);
/* Whether a swing now would bat it back. */
bool snowball_is_in_reach(const Room *room, const Snowball *ball);
/* Whom that seat may throw at now: the nearest person ahead who is still running; or NO_SEAT. */
int snowball_target(const Room *room, int seat);
/* Whether the key would do anything for that seat, which may be NO_SEAT. */
bool snowball_may_swing(const Room *room, int seat);
void snowball_swing(Room *room, int seat);
void snowball_fields(Room *room, Fields *fields);

#endif
