/* What is still to come from a card depends only on which boxes are filled, on whether the Yacht
 * box holds 50, and on the upper total as far as 63. The table has a value for each such state.
 * Filling a box sets a bit, so counting down from the full card meets each state after all that it
 * leads to. */
#include "solver.h"

#include "hands.h"
#include "ttyarcade/maths.h"

enum {
    FILLINGS = CARD_FULL + 1,
    UPPERS = CARD_BONUS_AT + 1,
    SLICES = 64,
    OUTCOMES = YACHT_DICE + 1,
};

/* Writing a full hand in a box. All that it does to the future is its outcome: in an upper box the
 * number of dice that count, in the Yacht box 1 for a score, and otherwise 0. */
typedef struct {
    int hand, outcome;
    float points;
} Transition;

typedef struct {
    int count;
    Transition moves[HANDS - PARTIAL_HANDS];
} TransitionList;

/* The cards that differ only in their upper totals. */
typedef struct {
    int filled;
    bool yacht;
    /* Only with five of a kind do the rules look at the card. */
    struct {
        int count;
        Transition moves[YACHT_FACES];
    } fives[CARD_BOXES];
} Family;

static struct {
    int solved; /* fillings, from the full card down */
    Hand hands[HANDS];
    int fives[YACHT_FACES];             /* the hands with five of a kind */
    TransitionList scoring[CARD_BOXES]; /* the moves of all other hands that score more than 0 */
    float future[2][FILLINGS][UPPERS];  /* the upper bonus counts as future until the end */
} memo;

static Transition move_of(const Card *card, int hand, Box box)
{
    const int *dice = memo.hands[hand].dice;
    int points = card_points(card, dice, box);
    int outcome = box <= BOX_SIXES ? points / ((int)box + 1) : box == BOX_YACHT && points;
    return (Transition){hand, outcome, (float)(points + card_extra(card, dice))};
}

static void list_moves(void)
{
    hands_list(memo.hands);
    for (int hand = PARTIAL_HANDS; hand < HANDS; hand++) {
        const int *dice = memo.hands[hand].dice;
        if (dice[0] == dice[YACHT_DICE - 1]) {
            memo.fives[dice[0] - 1] = hand;
            continue;
        }
        for (Box box = BOX_ONES; box <= BOX_CHANCE; box++) {
            Transition move = move_of(&(Card){0}, hand, box);
            if (move.points > 0)
                memo.scoring[box].moves[memo.scoring[box].count++] = move;
        }
    }
}

static Family family_of(const Card *card)
{
    Family family = {.filled = card->filled, .yacht = card->points[BOX_YACHT]};
    for (Box box = BOX_ONES; box <= BOX_CHANCE; box++)
        for (int i = 0; i < YACHT_FACES; i++)
            if (card_allows(card, memo.hands[memo.fives[i]].dice, box))
                family.fives[box].moves[family.fives[box].count++] =
                    move_of(card, memo.fives[i], box);
    return family;
}

static Lanes future_after(const Family *family, const int *uppers, Box box, int outcome)
{
    bool yacht = family->yacht || (box == BOX_YACHT && outcome);
    const float *future = memo.future[yacht][family->filled | 1 << box];
    int gain = box <= BOX_SIXES ? outcome * ((int)box + 1) : 0;
    Lanes lanes = {0};
    for (int i = 0; i < LANES; i++)
        lanes[i] = future[min_int(uppers[i] + gain, CARD_BONUS_AT)];
    return lanes;
}

static void try_moves(const Transition *moves, int count, const Lanes *after, Lanes *values)
{
    for (const Transition *move = moves; move < moves + count; move++) {
        Lanes value = after[move->outcome] + lanes_of(move->points);
        values[move->hand] = lanes_max(values[move->hand], value);
    }
}

/* What each full hand is worth in its best box. No box gives less than a zero in it would, so every
 * hand starts from the best zero, and only the moves that score are tried. */
static void value_boxes(const Family *family, const int *uppers, Lanes *values)
{
    Lanes after[CARD_BOXES][OUTCOMES], best_zero = {0};
    Box open[CARD_BOXES];
    int open_count = 0;
    for (Box box = BOX_ONES; box <= BOX_CHANCE; box++) {
        if (family->filled & 1 << box)
            continue;
        open[open_count++] = box;
        int outcomes = box <= BOX_SIXES ? OUTCOMES : box == BOX_YACHT ? 2 : 1;
        for (int outcome = 0; outcome < outcomes; outcome++)
            after[box][outcome] = future_after(family, uppers, box, outcome);
        best_zero = lanes_max(best_zero, after[box][0]);
    }
    for (int hand = PARTIAL_HANDS; hand < HANDS; hand++)
        values[hand] = best_zero;
    for (int i = 0; i < YACHT_FACES; i++)
        values[memo.fives[i]] = (Lanes){0}; /* a joker may be barred from that zero */
    for (int i = 0; i < open_count; i++) {
        Box box = open[i];
        try_moves(memo.scoring[box].moves, memo.scoring[box].count, after[box], values);
        try_moves(family->fives[box].moves, family->fives[box].count, after[box], values);
    }
}

/* What each hand is worth to hold, with so many throws to come. */
static void value_holds(const Family *family, const int *uppers, int throws, Lanes *values)
{
    value_boxes(family, uppers, values);
    hands_throw(memo.hands, values);
    for (int i = 1; i < throws; i++) {
        hands_choose(memo.hands, values);
        hands_throw(memo.hands, values);
    }
}

/* Lists the upper totals to solve, and returns how many. Left out are those that the filled boxes
 * cannot add up to, and those below *hopeless, which are as good as 0: the bonus is out of reach.
 */
static int list_uppers(int filled, int *uppers, int *hopeless)
{
    uint64_t sums = 1; /* a bit for each total */
    int most = 0;
    *hopeless = CARD_BONUS_AT;
    for (int face = 1; face <= YACHT_FACES; face++) {
        if (filled & 1 << (face - 1)) {
            most += face * YACHT_DICE;
            for (int i = 0; i < YACHT_DICE; i++)
                sums |= sums << face;
        } else {
            *hopeless -= face * YACHT_DICE;
        }
    }
    int count = 0;
    for (int upper = 0; upper < CARD_BONUS_AT; upper++)
        if (sums >> upper & 1 && (upper == 0 || upper >= *hopeless))
            uppers[count++] = upper;
    if (most >= CARD_BONUS_AT)
        uppers[count++] = CARD_BONUS_AT;
    return count;
}

static void solve_family(int filled, bool yacht)
{
    float *future = memo.future[yacht][filled];
    if (filled == CARD_FULL) {
        future[CARD_BONUS_AT] = CARD_BONUS;
        return;
    }
    Family family = family_of(&(Card){filled, .points[BOX_YACHT] = yacht * CARD_YACHT_POINTS});
    int uppers[UPPERS] = {0}, hopeless;
    int count = list_uppers(filled, uppers, &hopeless);
    for (int first = 0; first < count; first += LANES) {
        Lanes values[HANDS];
        value_holds(&family, uppers + first, YACHT_THROWS, values);
        for (int i = 0; i < LANES; i++)
            future[uppers[first + i]] = values[0][i];
    }
    for (int upper = 1; upper < hopeless; upper++)
        future[upper] = future[0];
}

int solver_prepare(void)
{
    if (!memo.solved)
        list_moves();
    for (int i = 0; i < FILLINGS / SLICES && !solver_ready(); i++) {
        int filled = CARD_FULL - memo.solved++;
        solve_family(filled, false);
        if (filled & 1 << BOX_YACHT)
            solve_family(filled, true);
    }
    return memo.solved * 100 / FILLINGS;
}

bool solver_ready(void)
{
    return memo.solved == FILLINGS;
}

static void finish(void)
{
    while (!solver_ready())
        solver_prepare();
}

static int upper_of(const Card *card)
{
    return min_int(card_upper(card), CARD_BONUS_AT);
}

/* The card's points that the table does not count. */
static double past_of(const Card *card)
{
    return card_total(card) - card_bonus(card);
}

double solver_card(const Card *card)
{
    finish();
    return past_of(card) + memo.future[card->points[BOX_YACHT] > 0][card->filled][upper_of(card)];
}

double solver_box(const Card *card, const int *dice, Box box)
{
    Card after = *card;
    card_score(&after, dice, box);
    return solver_card(&after);
}

static Advice best_box(const Card *card, const int *dice)
{
    Advice best = {.held = SOLVER_HOLD_ALL, .value = -1};
    for (Box box = BOX_ONES; box <= BOX_CHANCE; box++) {
        double value = card_allows(card, dice, box) ? solver_box(card, dice, box) : -1;
        if (value > best.value) {
            best.box = box;
            best.value = value;
        }
    }
    return best;
}

/* The value of each way to throw at least one die. */
void solver_throws(const Card *card, const int *dice, int throws_left,
                   double by_held[SOLVER_HOLD_ALL])
{
    finish();
    Family family = family_of(card);
    Lanes values[HANDS];
    value_holds(&family, (int[LANES]){upper_of(card)}, throws_left, values);
    for (int held = 0; held < SOLVER_HOLD_ALL; held++)
        by_held[held] = past_of(card) + values[hands_find(memo.hands, dice, held)][0];
}

double solver_hold(const Card *card, const int *dice, int held, int throws_left)
{
    if (held == SOLVER_HOLD_ALL)
        return best_box(card, dice).value;
    double by_held[SOLVER_HOLD_ALL];
    solver_throws(card, dice, throws_left, by_held);
    return by_held[held];
}

Advice solver_advise(const Card *card, const int *dice, int throws_left)
{
    Advice best = best_box(card, dice);
    if (!throws_left)
        return best;
    double by_held[SOLVER_HOLD_ALL];
    solver_throws(card, dice, throws_left, by_held);
    double to_beat = best.value + SOLVER_TOLERANCE;
    for (int held = 0; held < SOLVER_HOLD_ALL; held++)
        if (by_held[held] > to_beat) {
            best.held = held;
            best.value = to_beat = by_held[held];
        }
    return best;
}
