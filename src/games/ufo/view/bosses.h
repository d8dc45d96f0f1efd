/* How each boss looks: whole, hurt, and in two. */
#ifndef UFO_BOSSES_H
#define UFO_BOSSES_H

#include "../rules/sky.h"
#include "pane.h"

/* Without its ports, which are discs of their own. */
void ufo_draw_boss(Pane *pane, const Sky *sky, const Disc *ship);
/* One of the Scorpion's. */
void ufo_draw_claw(Pane *pane, Footprint place, bool open);
/* With no damage shown. Its halves are each so many columns from where they were. */
void ufo_draw_boss_halves(Pane *pane, UfoBoss boss, Footprint place, int parting);

#endif
