/* Where a new site and the lessons of the first waves put the cursor. */
#ifndef TURRET_PLOTS_H
#define TURRET_PLOTS_H

#include "../rules/defend.h"

/* In a lull: the plot that suits a weapon best. The flight that leads the wave counts most. */
int plots_best(const Defend *defend, WeaponId weapon);

#endif
