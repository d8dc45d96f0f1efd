#include "hands.h"

/* Adding a die no lower than the last makes a hand that has not been seen. Adding a lower one gives
 * the same as adding it before the last, and that hand comes earlier in the list. */
void hands_list(Hand hands[HANDS])
{
    int without_last[HANDS] = {0};
    int count = 1;
    hands[0] = (Hand){0};
    for (int i = 0; i < PARTIAL_HANDS; i++) {
        Hand *hand = &hands[i];
        int last = hand->size ? hand->dice[hand->size - 1] : 1;
        for (int face = 1; face < last; face++)
            hand->more[face - 1] = hands[hands[without_last[i]].more[face - 1]].more[last - 1];
        for (int face = last; face <= YACHT_FACES; face++) {
            Hand *larger = &hands[count];
            *larger = *hand;
            larger->dice[larger->size++] = face;
            larger->fewer_count = 0;
            without_last[count] = i;
            hand->more[face - 1] = count++;
        }
        for (int face = 0; face < YACHT_FACES; face++) {
            Hand *larger = &hands[hand->more[face]];
            larger->fewer[larger->fewer_count++] = i;
        }
    }
}

int hands_find(const Hand *hands, const int *dice, int held)
{
    int hand = 0;
    for (int i = 0; i < YACHT_DICE; i++)
        if (held & 1 << i)
            hand = hands[hand].more[dice[i] - 1];
    return hand;
}

/* Throwing several dice is throwing one, and then the rest. */
void hands_throw(const Hand *hands, Lanes *values)
{
    for (int i = PARTIAL_HANDS - 1; i >= 0; i--) {
        const int *more = hands[i].more;
        Lanes low = values[more[0]] + values[more[1]] + values[more[2]];
        Lanes high = values[more[3]] + values[more[4]] + values[more[5]];
        values[i] = (low + high) / lanes_of((float)YACHT_FACES);
    }
}

void hands_choose(const Hand *hands, Lanes *values)
{
    for (int i = 1; i < HANDS; i++) {
        Lanes best = values[i];
        for (int j = 0; j < hands[i].fewer_count; j++)
            best = lanes_max(best, values[hands[i].fewer[j]]);
        values[i] = best;
    }
}
