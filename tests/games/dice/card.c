#include <stdlib.h>

#include "games/dice/rules/card.h"
#include "support/test.h"

#define DICE(...) ((const int[YACHT_DICE]){__VA_ARGS__})
#define FIVE(face) DICE(face, face, face, face, face)

static int allowed(const Card *card, const int *dice)
{
    int boxes = 0;
    for (Box box = BOX_ONES; box <= BOX_CHANCE; box++)
        boxes |= card_allows(card, dice, box) << box;
    return boxes;
}

TEST(each_box_scores_its_own_pattern)
{
    static const struct {
        int dice[YACHT_DICE], points[CARD_BOXES];
    } hands[] = {
        {{3, 5, 3, 5, 3}, {0, 0, 9, 0, 10, 0, 19, 0, 25, 0, 0, 0, 19}},
        {{6, 1, 6, 6, 6}, {1, 0, 0, 0, 0, 24, 25, 25, 0, 0, 0, 0, 25}},
        {{4, 3, 1, 2, 3}, {1, 2, 6, 4, 0, 0, 0, 0, 0, 30, 0, 0, 13}},
        {{6, 4, 2, 5, 3}, {0, 2, 3, 4, 5, 6, 0, 0, 0, 30, 40, 0, 20}},
        {{1, 2, 3, 5, 6}, {1, 2, 3, 0, 5, 6, 0, 0, 0, 0, 0, 0, 17}},
        {{2, 2, 4, 4, 5}, {0, 4, 0, 8, 5, 0, 0, 0, 0, 0, 0, 0, 17}},
        {{4, 4, 4, 4, 4}, {0, 0, 0, 20, 0, 0, 20, 20, 0, 0, 0, 50, 20}},
    };
    for (int i = 0; i < COUNT(hands); i++)
        for (Box box = BOX_ONES; box <= BOX_CHANCE; box++)
            ck_assert_int_eq(card_points(&(Card){0}, hands[i].dice, box), hands[i].points[box]);
}

TEST(a_box_is_filled_once)
{
    Card card = {0};
    ck_assert(card_score(&card, DICE(1, 2, 3, 4, 6), BOX_CHANCE));
    ck_assert(!card_score(&card, DICE(6, 6, 6, 6, 5), BOX_CHANCE));
    ck_assert_int_eq(card_total(&card), 16);
}

TEST(the_upper_bonus_is_35_for_63)
{
    Card card = {0};
    for (int face = 2; face <= YACHT_FACES; face++)
        card_score(&card, DICE(face, face, face, 1, 1), (Box)(face - 1));
    Card short_by_one = card;
    card_score(&short_by_one, DICE(1, 1, 2, 2, 2), BOX_ONES);
    card_score(&card, DICE(1, 1, 1, 2, 2), BOX_ONES);
    ck_assert_int_eq(card_total(&short_by_one), 62);
    ck_assert_int_eq(card_total(&card), 63 + 35);
}

TEST(a_joker_is_forced_to_its_upper_box_then_a_lower_one_then_a_zero)
{
    Card card = {0};
    ck_assert_int_eq(allowed(&card, FIVE(4)), CARD_FULL);
    card_score(&card, FIVE(4), BOX_YACHT);
    ck_assert_int_eq(allowed(&card, FIVE(4)), 1 << BOX_FOURS);
    card_score(&card, FIVE(4), BOX_FOURS);
    ck_assert(!card_allows(&card, FIVE(4), BOX_ONES));
    for (Box box = BOX_THREE_OF_A_KIND; box <= BOX_CHANCE; box++)
        ck_assert(card_score(&card, FIVE(4), box) == (box != BOX_YACHT));
    ck_assert_int_eq(card.points[BOX_FULL_HOUSE], 25);
    ck_assert_int_eq(card.points[BOX_SMALL_STRAIGHT], 30);
    ck_assert_int_eq(card.points[BOX_LARGE_STRAIGHT], 40);
    ck_assert(card_score(&card, FIVE(4), BOX_ONES));
    ck_assert_int_eq(card.points[BOX_ONES], 0);
    ck_assert_int_eq(card.extras, 8);
}

TEST(after_a_zero_in_the_yacht_box_there_are_jokers_but_no_extras)
{
    Card card = {0};
    card_score(&card, DICE(1, 2, 3, 4, 6), BOX_YACHT);
    ck_assert_int_eq(allowed(&card, FIVE(2)), 1 << BOX_TWOS);
    card_score(&card, FIVE(2), BOX_TWOS);
    ck_assert_int_eq(card_total(&card), 10);
}

static void describe(void *card, Fields *fields)
{
    card_fields(card, fields);
}

static bool survives_saving(Card card)
{
    Buffer text = {0};
    Error error;
    Card loaded = {0};
    fields_write(describe, &card, &text, &error);
    bool read = fields_read(describe, &loaded, text.data, text.size, &error);
    free(text.data);
    return read && card_total(&loaded) == card_total(&card) && loaded.filled == card.filled;
}

TEST(the_best_game_is_1575_and_can_be_saved_all_the_way)
{
    Card card = {0};
    card_score(&card, FIVE(6), BOX_YACHT);
    for (Box box = BOX_ONES; box <= BOX_CHANCE; box++) {
        card_score(&card, FIVE(box < BOX_SIXES ? (int)box + 1 : 6), box);
        ck_assert(survives_saving(card));
    }
    ck_assert(card_is_full(&card));
    ck_assert_int_eq(card_total(&card), 1575);
}

TEST(a_card_that_no_game_gives_is_refused)
{
    ck_assert(!survives_saving((Card){.points[BOX_TWOS] = 4}));
    ck_assert(!survives_saving((Card){1 << BOX_TWOS, .points[BOX_TWOS] = 3}));
    ck_assert(!survives_saving((Card){1 << BOX_TWOS, .points[BOX_TWOS] = 12}));
    ck_assert(!survives_saving((Card){1 << BOX_YACHT, .points[BOX_YACHT] = 49}));
    ck_assert(!survives_saving((Card){1 << BOX_YACHT, .points[BOX_YACHT] = 50, .extras = 1}));
    ck_assert(!survives_saving((Card){CARD_FULL, .extras = 1}));
}
