/* The day's challenge: a few rounds of Yacht, marked by what the choices cost and not by the dice.
 * A round is a turn on a card that is part filled, or one choice in a set position. */
#ifndef DICE_RULES_DRILL_H
#define DICE_RULES_DRILL_H

#include "card.h"
#include "ttyarcade/time.h"

enum { DRILL_ROUNDS_MAX = 14, DRILL_FULL_MARK = 100 };

typedef struct {
    const char *title, *about;
    int rounds;
    /* For turns: a bit for each Box that may be left open, and how many are. */
    int boxes, open;
    /* For set positions: which throw of the turn the dice are, from 1 to 3. Otherwise 0. */
    int position;
} Drill;

const Drill *drill_of(Day day);
/* The card that a drill of turns begins with. */
Card drill_card(const Drill *drill, Rng *rng);
/* A card on which these dice are worth some thought. It asks the solver. */
Card drill_position(const Drill *drill, const int *dice, Rng *rng);
/* From DRILL_FULL_MARK for a round that cost nothing, down to 0. */
int drill_mark(const Drill *drill, double cost);

#endif
