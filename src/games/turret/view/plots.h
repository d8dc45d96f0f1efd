/* Where a new site, a new route and the first lessons put the cursor. */
#ifndef TURRET_PLOTS_H
#define TURRET_PLOTS_H

#include "../rules/defend.h"

/* In a lull: the plot that suits a weapon best. That flight of the wave counts most. */
int plots_best(const Defend *defend, WeaponId weapon, int flight);
/* In a lull: the most harmful flight on a route that the next wave opens; or -1. */
int plots_pioneer(const Defend *defend);

#endif
