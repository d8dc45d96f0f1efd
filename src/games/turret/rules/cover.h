/* Whether guns stand where they can do anything about a wave. Waves and flights count from 0. */
#ifndef TURRET_COVER_H
#define TURRET_COVER_H

#include "defend.h"

/* How much of a flight's route this gun reaches, at its height; and whether that is enough to
 * matter. */
int cover_steps(const Defend *defend, const Tower *tower, int wave, int flight);
bool cover_reaches(const Defend *defend, const Tower *tower, int wave, int flight);
/* Whether a flight does harm, and all the guns that stand reach fewer steps of its route. */
bool cover_falls_short(const Defend *defend, int wave, int flight, int steps);
/* Whether a flight is of ghosts, and no Beam reaches its route to show them up. */
bool cover_unseen(const Defend *defend, int wave, int flight);
/* Whether a flight would pass every gun that stands, and do harm. */
bool cover_unguarded(const Defend *defend, int wave, int flight);
/* Whether, by a rough count, the guns that stand would leave much of a flight alive. */
bool cover_outgunned(const Defend *defend, int wave, int flight);
/* The first unguarded flight of a wave, or NULL. */
const Flight *cover_first_gap(const Defend *defend, int wave);

#endif
