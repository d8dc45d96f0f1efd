/* Here alone each test solves the game afresh, so there are few. */
#include <stdlib.h>

#include "games/dice/rules/solver.h"
#include "games/dice/yacht_helpers.h"
#include "support/test.h"
#include "ttyarcade/maths.h"

enum { ALL_THROWS = 6 * 6 * 6 * 6 * 6 };

static double with_one_box_open(Box box)
{
    return solver_card(&(Card){.filled = CARD_FULL & ~(1 << box)});
}

TEST(perfect_play_averages_254_5877)
{
    int slices = 0;
    for (int percent = 0; !solver_ready(); slices++) {
        ck_assert_int_lt(percent, 100);
        int before = percent;
        percent = solver_prepare();
        ck_assert_int_gt(percent, before);
    }
    ck_assert_int_gt(slices, 20);
    ck_assert_int_eq(solver_prepare(), 100);
    ck_assert_double_eq_tol(solver_card(&(Card){0}), 254.5877, 0.00005);
    ck_assert_double_eq(solver_card(&(Card){0}), 0x1.fd2ceap+7); /* under every compiler */

    /* These two can be worked out on paper. */
    ck_assert_double_eq_tol(with_one_box_open(BOX_CHANCE), 70.0 / 3, 1e-5);
    ck_assert_double_eq_tol(with_one_box_open(BOX_YACHT), 50 * 2783176.0 / 60466176, 1e-5);

    Advice advice = solver_advise(&(Card){0}, (int[]){6, 2, 6, 3, 6}, 2);
    ck_assert_int_eq(advice.held, 1 << 0 | 1 << 2 | 1 << 4);
    advice = solver_advise(&(Card){0}, (int[]){2, 3, 4, 5, 6}, 2);
    ck_assert(advice.held == SOLVER_HOLD_ALL && advice.box == BOX_LARGE_STRAIGHT);
}

/* The mean, over every way that the loose dice can fall, of the best choice after that. Only dice
 * in rising order are asked about, each as often as it has other orders. */
static double mean_after(const Card *card, const int *dice, int held, int throws_left)
{
    double sum = 0, weights = 0;
    for (int fall = 0; fall < ALL_THROWS; fall++) {
        int next[YACHT_DICE], last = 0, alike = 0;
        double weight = 1;
        for (int i = 0, rest = fall; i < YACHT_DICE && weight > 0; i++, rest /= YACHT_FACES) {
            next[i] = rest % YACHT_FACES + 1;
            if (held & 1 << i) {
                weight *= next[i] == dice[i];
                continue;
            }
            alike = next[i] == last ? alike + 1 : 1;
            weight *= (double)(next[i] >= last) / alike;
            last = next[i];
        }
        if (weight > 0)
            sum += weight * solver_advise(card, next, throws_left).value;
        weights += weight;
    }
    return sum / weights;
}

/* solver_box goes by the card's own rules, so this checks the solver's short cuts against them, at
 * each turn of games that are played at random, with many a five of a kind. */
TEST(every_value_is_the_mean_of_the_best_choices_after_it)
{
    Rng rng = rng_seeded(1);
    for (int game = 0; game < 4; game++) {
        Card card = {0};
        while (!card_is_full(&card)) {
            int dice[YACHT_DICE];
            for (int i = 0; i < YACHT_DICE; i++)
                dice[i] = i && rng_chance(&rng, game / 3.2) ? dice[0] : rng_int(&rng, 1, 6);
            int held = rng_int(&rng, 0, SOLVER_HOLD_ALL - 1);
            ck_assert_double_eq_tol(solver_card(&card), mean_after(&card, dice, 0, 2), 0.001);
            for (int left = 1; left <= 2; left++) {
                double value = solver_hold(&card, dice, held, left);
                ck_assert_double_eq_tol(value, mean_after(&card, dice, held, left - 1), 0.001);
                Advice advice = solver_advise(&card, dice, left);
                ck_assert_double_ge(advice.value, value - SOLVER_TOLERANCE);
                ck_assert_double_eq(advice.value, solver_hold(&card, dice, advice.held, left));
            }
            Box box = solver_advise(&card, dice, 0).box;
            ck_assert(card_allows(&card, dice, box));
            while (!card_score(&card, dice, game % 2 ? box : (Box)rng_int(&rng, 0, BOX_CHANCE)))
                continue;
        }
        ck_assert_double_eq(solver_card(&card), card_total(&card));
    }
}

TEST(a_game_waits_for_the_solver_and_is_not_changed_by_it)
{
    begin(1, COACH_ALWAYS, 1);
    char *save = play_save(&match);
    ck_assert(match.status.busy);
    while (match.status.busy)
        match_prepare(&match);
    char *after = play_save(&match);
    ck_assert(!strcmp(save, after));
    free(save);
    free(after);
}
