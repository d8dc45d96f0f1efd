/* The chances and choices within one turn of Yacht, whatever the card.
 *
 * A hand is up to five dice without their order. There are 462, numbered by size: the empty hand is
 * 0, and the 252 full ones come last. */
#ifndef DICE_RULES_HANDS_H
#define DICE_RULES_HANDS_H

#include "card.h"

enum { HANDS = 462, PARTIAL_HANDS = 210, LANES = 4 };

/* The values of four cards, side by side: one instruction works on them all, and rounds each just
 * as it would alone. */
typedef float Lanes __attribute__((vector_size(LANES * sizeof(float))));

typedef struct {
    int size;
    int dice[YACHT_DICE];  /* in rising order */
    int more[YACHT_FACES]; /* the hands with another die, by its face */
    int fewer_count;
    int fewer[YACHT_DICE]; /* the hands with a die taken away */
} Hand;

void hands_list(Hand hands[HANDS]);
/* The hand of those dice whose bits are set in `held`. */
int hands_find(const Hand *hands, const int *dice, int held);

/* From what each full hand is worth, works out what it is worth to hold each partial one and throw
 * the other dice. */
void hands_throw(const Hand *hands, Lanes *values);
/* Makes each hand worth as much as the best part of it to hold. */
void hands_choose(const Hand *hands, Lanes *values);

/* Where floats are reckoned as doubles, as on i686 and s390x, one cannot be mixed with Lanes. */
static inline Lanes lanes_of(float value)
{
    return (Lanes){value, value, value, value};
}

static inline Lanes lanes_max(Lanes a, Lanes b)
{
    typedef int32_t Bits __attribute__((vector_size(sizeof(Lanes))));
    Bits greater = a > b;
    return (Lanes)((greater & (Bits)a) | (~greater & (Bits)b));
}

#endif
