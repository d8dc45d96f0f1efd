/* The odds, against plain enumeration of every way that the dice can fall. */
#include <stdlib.h>
#include <string.h>

#include "dice/inventor.h"
#include "dice/parsed.h"
#include "support/test.h"
#include "ttyarcade/dice/odds.h"
#include "ttyarcade/dice/roll.h"
#include "ttyarcade/maths.h"

static Odds odds_for(const char *text)
{
    Expression expression = parsed(text);
    ck_assert_msg(isfinite(odds_seconds(&expression)), "%s is refused", text);
    return odds_of(&expression);
}

static void expect_near(const char *text, double got, double wanted, double tolerance)
{
    if (!(fabs(got - wanted) <= tolerance))
        ck_abort_msg("%s: %.17g, not %.17g", text, got, wanted);
}

TEST(known_chances_and_means_are_met)
{
    static const struct {
        const char *text;
        double mean;
    } known[] = {
        {"2d20kh+5>=15", 0.7975},
        {"4d6dl", 15869.0 / 1296},
        {"d6!", 4.2},
        {"d6!!", 4.2},
        {"2d6ro<=2", 25.0 / 3},
        {"8d10t8", 2.4},
        {"8d10!t8f1", 8 * 0.2 / 0.9},
        {"d10!>=9", 5.5 / 0.8},
        {"d20min10", 12.75},
        {"3d20dldh", 10.5},
        {"max(d8!,d6!)>=4", 1 - 3.0 / 8 * 3 / 6},
        {"(d20+5>=15)*(2d6+3)", 5.5},
        {"0d6+3", 3},
        {"6/(d6+1>0)", 6},
        {"1/(83d12!>=2max1-2001)", -1},
        {"1000d6", 3500},
        {"500d2!", 1500},
        {"1000d1000", 500500},
        {"100d20dl25dh25", 525},
        {"d1000000>=500001", 0.5},
        {"(2d1000000)<=1000000", 0.4999995},
        {"(2d100000kh)<=50000", 0.25},
        {"(d1000000-1)/500000", 0.5},
        {"d1000*d1000", 500.5 * 500.5},
        {"d6*1000000+d6*1000+d6", 3503503.5},
    };
    for (int i = 0; i < COUNT(known); i++) {
        Odds odds = odds_for(known[i].text);
        expect_near(known[i].text, odds.mean, known[i].mean, 1e-12 * fmax(known[i].mean, 1));
        odds_free(&odds);
    }
}

/* Each row's two sides have the same chances, and come by different methods. */
TEST(large_rolls_agree_with_their_equals)
{
    static const char *const pairs[][2] = {
        {"300d100", "100d100+199d100+d100"},
        {"100d20kh50", "1050-100d20kl50"},
        {"3d500dldh", "max(3d500kh2kl1,0)"},
        {"3d300kh", "max(d300,d300,d300)"},
        {"40d6!", "40d6!!"},
        {"5d50!!kl", "min(d50!,d50!,d50!,d50!,d50!)"},
        {"60d12dl10dh20", "390-60d12dh10dl20"},
        {"9d6!kl9", "9d5"},
        {"200d8rr<=2", "200d6+400"},
    };
    for (int i = 0; i < COUNT(pairs); i++) {
        Odds a = odds_for(pairs[i][0]), b = odds_for(pairs[i][1]);
        for (int j = 0; j < a.count; j += 1 + a.count / 200) {
            int total = a.entries[j].total;
            expect_near(pairs[i][0], a.entries[j].chance, odds_between(&b, total, total), 1e-13);
            expect_near(pairs[i][0], odds_between(&a, INT32_MIN, total),
                        odds_between(&b, INT32_MIN, total), 1e-12);
        }
        odds_free(&a);
        odds_free(&b);
    }
}

/* Every way for a roll's solids to fall, through the code that throws them. Ways that are less
 * likely than `least` are not followed, and their chance is counted as `unseen`. */
typedef struct {
    const Odds *odds;
    double *chances; /* for each entry of the odds */
    double least, unseen;
} Enumeration;

static Roll path[64]; /* a roll after each throw that leads to the one being followed */

/* NOLINTNEXTLINE(misc-no-recursion): each level is less likely, down to `least`. */
static void enumerate(Enumeration *all, Roll *roll, double chance)
{
    if (roll_done(roll)) {
        int i = 0;
        while (i < all->odds->count && all->odds->entries[i].total != roll->total)
            i++;
        if (i == all->odds->count)
            ck_abort_msg("%s made %d", roll->expression.text, roll->total);
        all->chances[i] += chance;
        return;
    }
    Handful handful = roll_handful(roll);
    int ways = 1;
    for (int i = 0; i < handful.count; i++)
        ways *= solid_of(handful.kinds[i])->face_count;
    if (chance / ways < all->least) {
        all->unseen += chance;
        return;
    }
    Roll *next = roll + 1;
    if (next == path + COUNT(path))
        ck_abort_msg("%s goes too deep", roll->expression.text);
    for (int way = 0; way < ways; way++) {
        int faces[TRAY_MAX_DICE];
        for (int i = 0, rest = way; i < handful.count; i++) {
            int sides = solid_of(handful.kinds[i])->face_count;
            faces[i] = 1 + rest % sides;
            rest /= sides;
        }
        memcpy(next, roll, offsetof(Roll, dice) + (size_t)roll->count * sizeof *roll->dice);
        roll_land(next, faces, NULL);
        enumerate(all, next, chance / ways);
    }
}

/* Returns the chance that was not followed. */
static double expect_enumeration(const Expression *expression, double least)
{
    Odds odds = odds_of(expression);
    Enumeration all = {&odds, allocate((size_t)odds.count * sizeof(double)), least};
    roll_start(path, expression, NULL);
    enumerate(&all, path, 1);
    for (int i = 0; i < odds.count; i++)
        expect_near(expression->text, odds.entries[i].chance, all.chances[i] + all.unseen / 2,
                    all.unseen / 2 + 1e-12);
    free(all.chances);
    odds_free(&odds);
    return all.unseen;
}

TEST(random_small_expressions_agree_with_enumeration)
{
    Rng rng = rng_seeded(17);
    int exact = 0;
    for (int tried = 0; tried < 400;) {
        Expression expression;
        if (!invent(&expression, &rng, (InventorLimits){3, 4, (const int[]){4, 4, 6, 0, -1}}) ||
            expression.dice > 4)
            continue;
        tried++;
        exact += expect_enumeration(&expression, 2e-5) == 0;
    }
    ck_assert_int_gt(exact, 100);
}

TEST(explosions_agree_with_enumeration_to_the_last_digits)
{
    static const char *const texts[] = {
        "2d4!kh2", "2d4!kl1",   "3d4!dldh",   "3d4!kh2dh",   "3d4!kl2dl",     "2d4!dh",
        "2d4!!kh", "3d4!!dldh", "2d4!t3f1dl", "2d4!min2dl1", "2d4!!min2max6", "2d4!!t6",
    };
    for (int i = 0; i < COUNT(texts); i++) {
        Expression expression = parsed(texts[i]);
        ck_assert_double_lt(expect_enumeration(&expression, 1e-18), 1e-12);
    }
}

TEST(thrown_dice_follow_the_odds)
{
    static const char *const texts[] = {"4d6ro1dl", "5d10!>=9t8f1", "max(d8!!,d6!!)",
                                        "3d7!kh2*2/3"};
    const int rolls = 1000;
    Rng rng = rng_seeded(3);
    for (int i = 0; i < COUNT(texts); i++) {
        Expression expression = parsed(texts[i]);
        Odds odds = odds_of(&expression);
        Histogram histogram = odds_histogram(&odds, 12);
        for (int j = 0; j < rolls; j++) {
            static Roll roll;
            roll_start(&roll, &expression, &rng);
            roll_finish(&roll, &rng);
            histogram_add(&histogram, roll.total);
        }
        for (HistogramBin *bin = histogram.bins; bin < histogram.bins + histogram.count; bin++)
            expect_near(texts[i], bin->seen, bin->chance * rolls,
                        4 * sqrt(bin->chance * rolls) + 2);
        odds_free(&odds);
    }
}

TEST(what_would_take_too_long_is_known_beforehand)
{
    static const char *const texts[] = {
        "1000d1000000",        "d1000000*d2000",   "((900d6min5)>4600)*d1000000*d2000",
        "1000d1000dl100dh100", "500d1000000kh250", "100d100000!>=50000kh50"};
    for (int i = 0; i < COUNT(texts); i++) {
        Expression expression = parsed(texts[i]);
        ck_assert_msg(isinf(odds_seconds(&expression)), "%s is taken on", texts[i]);
    }
    Expression usual = parsed("8d6!kh3+2d20kh");
    ck_assert_double_lt(odds_seconds(&usual), 0.001);
}
