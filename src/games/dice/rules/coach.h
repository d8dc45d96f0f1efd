/* The coach. What it says goes into the game's state, so drawing never waits for the solver. */
#ifndef DICE_RULES_COACH_H
#define DICE_RULES_COACH_H

#include "yacht.h"

/* Holds the best dice, or points at the best box, and says so. */
void coach_advise(Yacht *game);
/* Each prices a choice that is about to be made: to throw what is not held, or to fill a box. */
void coach_review_hold(Yacht *game);
void coach_review_box(Yacht *game, Box box);

/* Ticks to leave after a move, so that someone watching can follow. */
int coach_pace(const Move *move);

/* Whether the coach speaks of scores to expect, and of luck. */
bool coach_forecasts(const Yacht *game);
/* The final score that perfect play would expect for a seat, from this very moment, less the
 * seat's usual slips. */
double coach_course(const Yacht *game, int seat);
/* What the throw that has landed added to that, or took from it. */
double coach_luck(const Yacht *game);

typedef struct {
    const char *name; /* such as "an expert" */
    int cost;         /* the most that a whole game's choices may cost */
} CoachRank;

/* From the best down. */
extern const CoachRank coach_ranks[];
/* By the cost a turn so far. */
const CoachRank *coach_rank(const YachtSeat *seat);

#endif
