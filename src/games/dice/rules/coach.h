/* The coach. What it says goes into the game's state, so drawing never waits for the solver. */
#ifndef DICE_RULES_COACH_H
#define DICE_RULES_COACH_H

#include "yacht.h"

/* Holds the best dice, or points at the best box, and says so. */
void coach_advise(Yacht *game);
/* Each prices a choice that is about to be made: to throw what is not held, or to fill a box. */
void coach_review_hold(Yacht *game);
void coach_review_box(Yacht *game, Box box);

/* What perfect play does next, while the dice are at rest. */
Move coach_next_move(const Yacht *game);
/* Ticks to leave after a move, so that someone watching can follow. */
int coach_pace(const Move *move);

#endif
