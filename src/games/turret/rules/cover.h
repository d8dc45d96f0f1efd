/* Whether guns stand where they can do anything about a wave. Waves and flights count from 0. */
#ifndef TURRET_COVER_H
#define TURRET_COVER_H

#include "defend.h"

/* Whether it reaches a breed over one step of a route. */
bool cover_step(const Defend *defend, const Tower *tower, const GunRating *rating, BreedId breed,
                Vec3 step);
/* How much of a flight's route this gun reaches, at its height. */
int cover_steps(const Defend *defend, const Tower *tower, int wave, int flight);
/* Whether a flight is of ghosts, and no Beam reaches its route to show them up. */
bool cover_unseen(const Defend *defend, int wave, int flight);
/* The first flight of a wave that would pass every gun that stands, and do harm; or NULL. */
const Flight *cover_first_gap(const Defend *defend, int wave);

#endif
