/* What each weapon's shot does to the raiders. */
#ifndef TURRET_DAMAGE_H
#define TURRET_DAMAGE_H

#include "defend.h"

#define BURST_RADIUS 3.6
#define SHOCK_RADIUS 5.5
#define ROCKET_RADIUS 4.5

/* Fires a settled gun at its target. A shell goes to `mark`, which leads the target. */
void damage_fire(Defend *defend, Tower *tower, const GunRating *rating, Raider *target, Vec3 mark);
/* Fires the base's rockets at the seat's lock and the raiders nearest home. There must be one. */
void damage_barrage(Defend *defend, int seat);
/* Ages the blasts by a tick, bursts the shells and rockets that are due, and lets fires burn. */
void damage_tick(Defend *defend);

#endif
