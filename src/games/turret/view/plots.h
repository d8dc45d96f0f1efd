/* How well the free plots suit a gun: for their pads, and for where to put the cursor. */
#ifndef TURRET_PLOTS_H
#define TURRET_PLOTS_H

#include "../rules/defend.h"

#define PADS_PRAISED 6 /* at most are better than poor */

typedef enum { PAD_NONE, PAD_POOR, PAD_FAIR, PAD_BEST, PAD_COUNT } Pad;

/* In a lull: grades each free plot from which a gun would reach the next wave, for that weapon. */
void plots_grade(const Defend *defend, WeaponId weapon, Pad pads[PLOT_COUNT]);
/* In a lull: the plot that suits a weapon best. That flight of the wave counts most. */
int plots_best(const Defend *defend, WeaponId weapon, int flight);
/* In a lull: the most harmful flight on a route that the next wave opens; or -1. */
int plots_pioneer(const Defend *defend);

#endif
