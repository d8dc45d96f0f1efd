/* All that asks the solver. What it says goes into the game's state, so drawing never waits. */
#ifndef DICE_YACHT_COACH_H
#define DICE_YACHT_COACH_H

#include "yacht.h"

enum { COACH_PACE_MAX = 75 };

/* Holds the best dice, or points at the best box, and says so. */
void coach_advise(Yacht *game);
/* Each prices a choice that is about to be made: to throw what is not held, or to fill a box. */
void coach_review_hold(Yacht *game);
void coach_review_box(Yacht *game, Box box);

/* The key that perfect play presses next, while the dice are at rest. */
int coach_next_key(const Yacht *game);
/* Ticks to leave after a key, so that someone watching can follow. */
int coach_pace(int key);

#endif
