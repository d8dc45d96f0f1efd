#include "drill.h"

#include "solver.h"

#define MARKS_A_POINT 15
#define WORTH_THOUGHT 1.5 /* points that the obvious choice must cost */

enum { UPPER = (1 << CARD_UPPER_BOXES) - 1, LOWER = CARD_FULL - UPPER, TRIES = 60 };

/* Eight, so that no kind keeps to one day of the week. */
static const Drill drills[] = {
    {"Endgame", "Yacht: finish a card. Only your choices count", 7, CARD_FULL, 7, 0},
    {"What to hold", "Yacht: 12 hands. Hold the right dice", 12, 0, 0, 1},
    {"Chase the bonus", "Yacht: Ones to Sixes are left. Only choices count", 6, UPPER, 6, 0},
    {"Which box", "Yacht: 14 hands, no throws left. Pick the right box", 14, 0, 0, 3},
    {"Opening", "Yacht: six turns on a new card. Only choices count", 6, CARD_FULL, CARD_BOXES, 0},
    {"One throw left", "Yacht: 12 hands. Stick, or throw once more?", 12, 0, 0, 2},
    {"The lower half", "Yacht: the seven hard boxes. Only choices count", 7, LOWER, 7, 0},
    {"Middle game", "Yacht: six turns on a started card. Only choices count", 6, CARD_FULL, 10, 0},
};

const Drill *drill_of(Day day)
{
    return &drills[day % COUNT(drills)];
}

/* Such points as a fair player would have there. */
static int likely_points(Box box, Rng *rng)
{
    static const int counts[] = {2, 2, 3, 3, 3, 3, 4, 4};
    static const int full_house[] = {2, 2, 3, 3, 3}, straight[] = {1, 2, 3, 4, 5};
    static const Card empty = {0};
    if (box <= BOX_SIXES)
        return ((int)box + 1) * counts[rng_int(rng, 0, COUNT(counts) - 1)];
    if (box == BOX_YACHT)
        return rng_chance(rng, 0.4) ? CARD_YACHT_POINTS : 0;
    if (box == BOX_FULL_HOUSE || box == BOX_SMALL_STRAIGHT || box == BOX_LARGE_STRAIGHT)
        return card_points(&empty, box == BOX_FULL_HOUSE ? full_house : straight, box);
    return rng_int(rng, 17, 26);
}

static Card part_filled(int boxes, int open, Rng *rng)
{
    Card card = {.filled = CARD_FULL};
    while (card_turns(&card) > CARD_BOXES - open)
        card.filled &= ~(boxes & 1 << rng_int(rng, 0, CARD_BOXES - 1));
    for (Box box = BOX_ONES; box <= BOX_CHANCE; box++)
        if (!card_is_open(&card, box))
            card.points[box] = likely_points(box, rng);
    return card;
}

Card drill_card(const Drill *drill, Rng *rng)
{
    return drill->position ? (Card){0} : part_filled(drill->boxes, drill->open, rng);
}

/* What it costs to make the best of the obvious choices: the richest box, the one that the cursor
 * begins on, the most alike, or no dice at all. */
static double cost_of_the_obvious(const Card *card, const int *dice, int throws_left)
{
    double value = fmax(solver_box(card, dice, card_richest(card, dice)),
                        solver_box(card, dice, card_fittest(card, dice)));
    if (throws_left)
        value = fmax(value, fmax(solver_hold(card, dice, dice_most_alike(dice), throws_left),
                                 solver_hold(card, dice, 0, throws_left)));
    return solver_advise(card, dice, throws_left).value - value;
}

/* One position in four is taken as it comes, so that the obvious cannot be ruled out. A guess at a
 * box is often nearly right, so those positions are twice as strict. */
Card drill_position(const Drill *drill, const int *dice, Rng *rng)
{
    Card hardest = {0};
    int throws_left = YACHT_THROWS - drill->position, strictness = throws_left ? 1 : 2;
    int tries = rng_chance(rng, 0.25 / strictness) ? 1 : TRIES;
    for (double most = -1; tries && most < WORTH_THOUGHT * strictness; tries--) {
        Card card = part_filled(CARD_FULL, rng_int(rng, 4, 10), rng);
        double cost = cost_of_the_obvious(&card, dice, throws_left);
        if (cost > most) {
            hardest = card;
            most = cost;
        }
    }
    return hardest;
}

int drill_mark(const Drill *drill, double cost)
{
    /* A single choice has less to lose than a whole turn, so a guess would score too well. */
    int rate = MARKS_A_POINT * (drill->position ? 2 : 1);
    return max_int(DRILL_FULL_MARK - nearest_int(ceil(cost * rate)), 0);
}
