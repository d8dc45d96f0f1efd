/* What is written over the picture: the title, the choice of round, the tally and the prompts. */
#ifndef UFO_CARDS_H
#define UFO_CARDS_H

#include "../rules/round.h"
#include "pane.h"

/* With the mode's goal, in a line. */
void ufo_draw_title(Pane *pane, const char *goal);
/* The chief thing to know about a round, for the title. */
const char *ufo_round_headline(const Trials *trials, int round);
/* Under the title: the rounds that the game may begin with. */
void ufo_draw_rounds(Pane *pane, const Trials *trials, int chosen);
/* The round that ufo_draw_rounds puts at that cell, or 0. */
int ufo_round_at(const Pane *pane, const Trials *trials, int x, int y);
void ufo_draw_tally(Pane *pane, const Trials *trials);
/* A hint, low on the ground. */
void ufo_draw_prompt(Pane *pane, const char *hint);
/* In its place under the title: the game waits for the player, though a race's clock does not. */
void ufo_draw_start(Pane *pane);
/* In its place between two trials of a round: how the last went, and which comes next. */
void ufo_draw_next_trial(Pane *pane, const Trials *trials);

#endif
