/* Perfect solitaire Yacht. Every value is the final score to expect, with the points already on the
 * card, if all later choices are the best. The cost of a choice is the best value less its own.
 *
 * The solution is a table that is worked out once in a process. It is the only static state in any
 * game, and no answer depends on it: asking for a value before it is ready just finishes it. After
 * that a question takes some microseconds. */
#ifndef DICE_RULES_SOLVER_H
#define DICE_RULES_SOLVER_H

#include "card.h"

#define SOLVER_AVERAGE 254.59 /* the value of an empty card */
/* Values closer than this are equal but for rounding. */
#define SOLVER_TOLERANCE 0.0005

enum { SOLVER_HOLD_ALL = (1 << YACHT_DICE) - 1 };

typedef struct {
    int held; /* a bit for each die to keep; SOLVER_HOLD_ALL means to score now */
    Box box;  /* the best box for the dice as they lie */
    double value;
} Advice;

/* Works for a few milliseconds, and returns how much is done: 100 only when it is ready. */
int solver_prepare(void);
bool solver_ready(void);

/* Before a turn's first throw. */
double solver_card(const Card *card);
/* Of writing the dice in a box that the card allows. */
double solver_box(const Card *card, const int *dice, Box box);
/* Of keeping the `held` dice and throwing the rest, with 1 or 2 throws left, this one included.
 * To keep them all is to score now, in the best box. */
double solver_hold(const Card *card, const int *dice, int held, int throws_left);
/* The same for every hold that leaves a die to throw, at the cost of one. */
void solver_throws(const Card *card, const int *dice, int throws_left,
                   double by_held[SOLVER_HOLD_ALL]);
/* The best choice with 0 to 2 throws left, on a card that is not full. Of equals, it scores now. */
Advice solver_advise(const Card *card, const int *dice, int throws_left);

#endif
