/* What each weapon's shot does to the raiders. */
#ifndef TURRET_DAMAGE_H
#define TURRET_DAMAGE_H

#include "defend.h"

#define BURST_RADIUS 3.6
#define SHOCK_RADIUS 5.5
#define ROCKET_RADIUS 4.5
#define FLASH_TICKS 6

/* True if that killed it. The dead stay in the list until raid.c sweeps them out. */
bool damage_wound(Defend *defend, Raider *raider, int seat, int damage);
/* Takes so many percent of the full health of all that are near, whatever their armour or shield.
 * It only dents a boss. */
void damage_explode(Defend *defend, Vec3 place, int seat, int percent);
/* Fires a settled gun at its target. A shell goes to `mark`, which leads the target. */
void damage_fire(Defend *defend, Tower *tower, const GunRating *rating, Raider *target, Vec3 mark);
/* Fires the base's rockets along the route around the seat's lock. There must be one. */
void damage_barrage(Defend *defend, int seat);
/* Ages the blasts by a tick, bursts the shells and rockets that are due, and lets fires burn. */
void damage_tick(Defend *defend);

#endif
