/* A Yacht scorecard and its rules. Dice are five values from 1 to 6, in any order. */
#ifndef DICE_RULES_CARD_H
#define DICE_RULES_CARD_H

#include "ttyarcade/fields.h"

typedef enum {
    BOX_ONES,
    BOX_TWOS,
    BOX_THREES,
    BOX_FOURS,
    BOX_FIVES,
    BOX_SIXES,
    BOX_THREE_OF_A_KIND,
    BOX_FOUR_OF_A_KIND,
    BOX_FULL_HOUSE,
    BOX_SMALL_STRAIGHT,
    BOX_LARGE_STRAIGHT,
    BOX_YACHT,
    BOX_CHANCE,
} Box;

enum {
    YACHT_DICE = 5,
    YACHT_FACES = 6,
    YACHT_THROWS = 3,
    CARD_BOXES = BOX_CHANCE + 1,
    CARD_UPPER_BOXES = BOX_SIXES + 1,
    CARD_FULL = (1 << CARD_BOXES) - 1, /* as `filled` */
    CARD_BONUS_AT = 63,
    CARD_BONUS = 35,
    CARD_YACHT_POINTS = 50,
    CARD_EXTRA_POINTS = 100,
};

/* A zeroed card is an empty one. */
typedef struct {
    int filled;             /* a bit for each Box */
    int points[CARD_BOXES]; /* 0 while the box is open */
    int extras;             /* fives of a kind thrown with 50 in the Yacht box */
} Card;

/* "Ones" to "Chance", of at most 15 characters. */
extern const char *const card_box_names[CARD_BOXES];

bool card_is_open(const Card *card, Box box);
bool card_is_full(const Card *card);
/* How many boxes are filled. */
int card_turns(const Card *card);
/* The upper section without its bonus; the bonus, once it is earned; and everything. */
int card_upper(const Card *card);
int card_bonus(const Card *card);
int card_total(const Card *card);

bool dice_all_alike(const int *dice);
/* A bit for each die of the commonest number; of equals, the highest. */
int dice_most_alike(const int *dice);
/* Five of a kind with the Yacht box filled. It must go in its own upper box; failing that in a
 * lower box, where it counts as a full house or a straight; failing that in an upper box, for 0. */
bool card_is_joker(const Card *card, const int *dice);
/* Whether the box is open, and no joker forces another. */
bool card_allows(const Card *card, const int *dice, Box box);
/* What would be written in the box, bonuses aside. */
int card_points(const Card *card, const int *dice, Box box);
/* The chance that the box would have points, after one throw of the dice whose bits are not set in
 * `held`. */
double card_chance(const Card *card, const int *dice, int held, Box box);
/* The first of the allowed boxes that give the most points, on a card that is not full. */
Box card_richest(const Card *card, const int *dice);
/* The least points that are a good use of a box: in the upper ones, enough for the bonus. */
int card_par(Box box);
/* The allowed box where the dice do best against par, on a card that is not full. */
Box card_fittest(const Card *card, const int *dice);
/* CARD_EXTRA_POINTS if these dice earn them, whatever the box; or 0. */
int card_extra(const Card *card, const int *dice);
/* Does nothing, and returns false, unless the card allows it. */
bool card_score(Card *card, const int *dice, Box box);

void card_fields(Card *card, Fields *fields);

#endif
