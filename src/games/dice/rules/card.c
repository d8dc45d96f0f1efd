#include "card.h"

#include "ttyarcade/maths.h"

enum {
    FULL_HOUSE_POINTS = 25,
    SMALL_STRAIGHT_POINTS = 30,
    LARGE_STRAIGHT_POINTS = 40,
    LOWER_BOXES = CARD_FULL >> CARD_UPPER_BOXES << CARD_UPPER_BOXES,
};

const char *const card_box_names[CARD_BOXES] = {
    "Ones",       "Twos",           "Threes",          "Fours",
    "Fives",      "Sixes",          "Three of a kind", "Four of a kind",
    "Full house", "Small straight", "Large straight",  "Yacht",
    "Chance",
};

/* All that scoring needs to know of the dice. */
typedef struct {
    int counts[YACHT_FACES];
    int sum;
    int most; /* dice alike */
    int run;  /* faces in a row */
    bool pair;
} HandShape;

static HandShape shape_of(const int *dice)
{
    HandShape shape = {0};
    for (int i = 0; i < YACHT_DICE; i++) {
        shape.counts[dice[i] - 1]++;
        shape.sum += dice[i];
    }
    for (int face = 0, run = 0; face < YACHT_FACES; face++) {
        run = shape.counts[face] ? run + 1 : 0;
        shape.run = max_int(shape.run, run);
        shape.most = max_int(shape.most, shape.counts[face]);
        shape.pair = shape.pair || shape.counts[face] == 2;
    }
    return shape;
}

bool card_is_open(const Card *card, Box box)
{
    return !(card->filled & 1 << box);
}

bool card_is_full(const Card *card)
{
    return card->filled == CARD_FULL;
}

int card_turns(const Card *card)
{
    int count = 0;
    for (Box box = BOX_ONES; box <= BOX_CHANCE; box++)
        count += !card_is_open(card, box);
    return count;
}

int card_upper(const Card *card)
{
    int sum = 0;
    for (int box = 0; box < CARD_UPPER_BOXES; box++)
        sum += card->points[box];
    return sum;
}

int card_bonus(const Card *card)
{
    return card_upper(card) >= CARD_BONUS_AT ? CARD_BONUS : 0;
}

int card_total(const Card *card)
{
    int sum = card_bonus(card) + card->extras * CARD_EXTRA_POINTS;
    for (int box = 0; box < CARD_BOXES; box++)
        sum += card->points[box];
    return sum;
}

bool dice_all_alike(const int *dice)
{
    for (int i = 1; i < YACHT_DICE; i++)
        if (dice[i] != dice[0])
            return false;
    return true;
}

int dice_most_alike(const int *dice)
{
    int counts[YACHT_FACES + 1] = {0}, commonest = 1, held = 0;
    for (int die = 0; die < YACHT_DICE; die++)
        counts[dice[die]]++;
    for (int face = 1; face <= YACHT_FACES; face++)
        if (counts[face] >= counts[commonest])
            commonest = face;
    for (int die = 0; die < YACHT_DICE; die++)
        held |= (dice[die] == commonest) << die;
    return held;
}

bool card_is_joker(const Card *card, const int *dice)
{
    return dice_all_alike(dice) && !card_is_open(card, BOX_YACHT);
}

bool card_allows(const Card *card, const int *dice, Box box)
{
    if (!card_is_open(card, box))
        return false;
    if (!card_is_joker(card, dice))
        return true;
    Box own = (Box)(dice[0] - 1);
    if (card_is_open(card, own))
        return box == own;
    return box > BOX_SIXES || (card->filled & LOWER_BOXES) == LOWER_BOXES;
}

int card_points(const Card *card, const int *dice, Box box)
{
    HandShape shape = shape_of(dice);
    bool joker = card_is_joker(card, dice);
    switch (box) {
    case BOX_THREE_OF_A_KIND: return shape.most >= 3 ? shape.sum : 0;
    case BOX_FOUR_OF_A_KIND: return shape.most >= 4 ? shape.sum : 0;
    case BOX_FULL_HOUSE: return joker || (shape.most == 3 && shape.pair) ? FULL_HOUSE_POINTS : 0;
    case BOX_SMALL_STRAIGHT: return joker || shape.run >= 4 ? SMALL_STRAIGHT_POINTS : 0;
    case BOX_LARGE_STRAIGHT: return joker || shape.run >= 5 ? LARGE_STRAIGHT_POINTS : 0;
    case BOX_YACHT: return shape.most == YACHT_DICE ? CARD_YACHT_POINTS : 0;
    case BOX_CHANCE: return shape.sum;
    default: return shape.counts[box] * ((int)box + 1);
    }
}

double card_chance(const Card *card, const int *dice, int held, Box box)
{
    int ways = 1, hits = 0, thrown[YACHT_DICE];
    for (int die = 0; die < YACHT_DICE; die++)
        ways *= held >> die & 1 ? 1 : YACHT_FACES;
    for (int way = 0; way < ways; way++) {
        for (int die = 0, digits = way; die < YACHT_DICE; die++) {
            thrown[die] = held >> die & 1 ? dice[die] : 1 + digits % YACHT_FACES;
            digits /= held >> die & 1 ? 1 : YACHT_FACES;
        }
        hits += card_allows(card, thrown, box) && card_points(card, thrown, box);
    }
    return (double)hits / ways;
}

Box card_richest(const Card *card, const int *dice)
{
    Box best = BOX_ONES;
    int most = -1;
    for (Box box = BOX_ONES; box <= BOX_CHANCE; box++) {
        int points = card_points(card, dice, box);
        if (card_allows(card, dice, box) && points > most) {
            best = box;
            most = points;
        }
    }
    return best;
}

int card_par(Box box)
{
    static const int pars[CARD_BOXES] = {3, 6, 9, 12, 15, 18, 21, 17, 21, 25, 28, 20, 23};
    return pars[box];
}

Box card_fittest(const Card *card, const int *dice)
{
    Box best = card_richest(card, dice);
    for (Box box = BOX_ONES; box <= BOX_CHANCE; box++)
        if (card_allows(card, dice, box) && card_points(card, dice, box) - card_par(box) >
                                                card_points(card, dice, best) - card_par(best))
            best = box;
    return best;
}

int card_extra(const Card *card, const int *dice)
{
    return card_is_joker(card, dice) && card->points[BOX_YACHT] ? CARD_EXTRA_POINTS : 0;
}

bool card_score(Card *card, const int *dice, Box box)
{
    if (!card_allows(card, dice, box))
        return false;
    if (card_extra(card, dice))
        card->extras++;
    card->points[box] = card_points(card, dice, box);
    card->filled |= 1 << box;
    return true;
}

static bool could_be_written(Box box, int points)
{
    int face = (int)box + 1;
    switch (box) {
    case BOX_THREE_OF_A_KIND:
    case BOX_FOUR_OF_A_KIND:
    case BOX_CHANCE: return points <= YACHT_DICE * YACHT_FACES;
    case BOX_FULL_HOUSE: return points == FULL_HOUSE_POINTS;
    case BOX_SMALL_STRAIGHT: return points == SMALL_STRAIGHT_POINTS;
    case BOX_LARGE_STRAIGHT: return points == LARGE_STRAIGHT_POINTS;
    case BOX_YACHT: return points == CARD_YACHT_POINTS;
    default: return points % face == 0 && points <= YACHT_DICE * face;
    }
}

void card_fields(Card *card, Fields *fields)
{
    field_int(fields, "filled", &card->filled, 0, CARD_FULL);
    field_ints(fields, "points", card->points, CARD_BOXES, 0, CARD_YACHT_POINTS);
    for (Box box = BOX_ONES; box <= BOX_CHANCE; box++) {
        bool filled = !card_is_open(card, box);
        fields_require(fields,
                       !card->points[box] || (filled && could_be_written(box, card->points[box])),
                       "a box holds points that no dice give");
    }
    field_int(fields, "extras", &card->extras, 0,
              card->points[BOX_YACHT] ? max_int(card_turns(card) - 1, 0) : 0);
}
