/* Supply drops: which cards a seat may pick from, and what its cards do for its guns and scrap. */
#ifndef TURRET_SUPPLY_H
#define TURRET_SUPPLY_H

#include "defend.h"

#define DROP_CARDS 3
#define DROP_MAX 4 /* at one site */

/* Pays what the cards earn for seeing a wave, from 1, through. Some waves bring a drop too. */
void supply_after_wave(Defend *defend, int wave);
/* The same until the seat takes one. */
void supply_deal(const Defend *defend, int seat, CardId cards[DROP_CARDS]);
void supply_take(Defend *defend, int seat, int place);

/* tower_rating, with the cards of the gun's owner. */
GunRating supply_rating(const Defend *defend, const Tower *tower);

#endif
