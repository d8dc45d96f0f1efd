/* Bursts, the wreck of a boss, and cracks. */
#ifndef UFO_BURSTS_H
#define UFO_BURSTS_H

#include "flyers.h"

#define STEP_TICKS 6 /* fire moves this often, which is enough and saves bytes */
#define FIREBALL_TICKS 18

/* Those out among the discs, which cover can hide; and those that are always in front of it. */
void ufo_draw_effects(Pane *pane, const UfoEffects *effects, const Flock *flock);
void ufo_draw_marks(Pane *pane, const UfoEffects *effects, const Flock *flock, UfoBoss boss);
/* For a game that was won so many ticks ago. */
void ufo_draw_fireworks(Pane *pane, int age);

#endif
