/* How each boss looks: whole, hurt, and in two. */
#ifndef UFO_BOSSES_H
#define UFO_BOSSES_H

#include "../rules/sky.h"
#include "pane.h"

/* Without its ports, which are discs of their own. */
void ufo_draw_boss(Pane *pane, const Sky *sky, const Disc *ship);
/* One of the Scorpion's. */
void ufo_draw_claw(Pane *pane, Footprint place, bool open);
/* With no damage shown. `parting` and `all` are as for ufo_paint_mirrored. */
void ufo_draw_boss_halves(Pane *pane, UfoBoss boss, Footprint place, int parting, Style all);
/* One breaks out for each of its last hits. */
void ufo_draw_boss_fires(Pane *pane, int hits_left, Footprint place);

#endif
