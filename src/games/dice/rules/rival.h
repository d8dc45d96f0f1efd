/* The players that the program seats. Each has a habit that can be learnt, and fair dice. */
#ifndef DICE_RULES_RIVAL_H
#define DICE_RULES_RIVAL_H

#include "yacht.h"

typedef struct {
    const char *name;   /* for a column of the card */
    const char *title;  /* for a sentence */
    const char *option; /* its word for --players */
    const char *after;  /* the way on, for someone who has won; or "" */
    int cost;           /* what its choices lose in a game, on average */
    Advice (*choose)(const Card *card, const int *dice, int throws_left);
} YachtRival;

/* By YachtRivalKind. */
extern const YachtRival yacht_rivals[];

/* What that rival would do next in the seat whose turn it is, while the dice are at rest. */
Move rival_next_move(const Yacht *game, YachtRivalKind kind);

#endif
