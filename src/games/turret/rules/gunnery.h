/* The guns' side of a battle: each picks a raider, slews to it by gun.h, and fires once settled. */
#ifndef TURRET_GUNNERY_H
#define TURRET_GUNNERY_H

#include "defend.h"

/* The rating of a gun under the present sky, against raiders that are not locked. */
GunRating gunnery_rating(const Defend *defend, const Tower *tower);
void gunnery_tick(Defend *defend);
/* Whether every jack has arrived. */
bool gunnery_at_rest(const Defend *defend);

#endif
