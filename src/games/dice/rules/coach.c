#include "coach.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "rival.h"

/* In points. A slip that costs less than a trifle is counted, but not scolded outside a
 * challenge. */
#define TRIFLE 2.0
#define BLUNDER 5.0

enum { LOOK_TICKS = 75, SCORE_TICKS = 120, HOLD_TICKS = 18, STREAK = 3 };

const CoachRank coach_ranks[] = {{"a grandmaster", 2}, {"a master", 6},
                                 {"an expert", 15},    {"a club player", 30},
                                 {"an improver", 60},  {"a beginner", YACHT_LOST_MAX}};

static int throws_left(const Yacht *game)
{
    return YACHT_THROWS - game->throws;
}

static Advice best_choice(const Yacht *game)
{
    return solver_advise(yacht_card(game), game->dice, throws_left(game));
}

/* "hold two 3s and a 5", "hold a 2, 3 and 4", "throw all five" or "score Chance". Bare numbers
 * would be taken for the keys that hold dice. */
static void phrase_of(const Yacht *game, Advice advice, char phrase[YACHT_PHRASE_SIZE])
{
    static const char *const amounts[YACHT_DICE] = {"", "a ", "two ", "three ", "four "};
    if (advice.held == SOLVER_HOLD_ALL) {
        bool earns = card_points(yacht_card(game), game->dice, advice.box);
        snprintf(phrase, YACHT_PHRASE_SIZE, earns ? "score %s" : "put 0 in %s",
                 card_box_names[advice.box]);
        return;
    }
    int counts[YACHT_FACES + 1] = {0}, kinds = 0;
    for (int die = 0; die < YACHT_DICE; die++)
        if (advice.held >> die & 1)
            kinds += !counts[game->dice[die]]++;
    int length = snprintf(phrase, YACHT_PHRASE_SIZE, kinds ? "hold" : "throw all five");
    for (int face = 1, before = 0; face <= YACHT_FACES; face++) {
        int count = counts[face];
        if (!count)
            continue;
        kinds--;
        const char *joint = !before ? " " : kinds ? ", " : " and ";
        length += snprintf(phrase + length, (size_t)(YACHT_PHRASE_SIZE - length), "%s%s%d%s", joint,
                           count == 1 && before == 1 ? "" : amounts[count], face, plural(count));
        before = count;
    }
}

void coach_advise(Yacht *game)
{
    Advice advice = best_choice(game);
    char phrase[YACHT_PHRASE_SIZE];
    phrase_of(game, advice, phrase);
    bool scores = advice.held == SOLVER_HOLD_ALL;
    game->remark =
        (CoachRemark){.kind = REMARK_ADVICE, .box = scores ? (int)advice.box : YACHT_NO_BOX};
    if (scores || !advice.held)
        snprintf(game->remark.text, sizeof game->remark.text, "Coach: %s", phrase);
    else
        snprintf(game->remark.text, sizeof game->remark.text, "The coach has held%s for you",
                 strchr(phrase, ' '));
    game->held = scores ? game->held : advice.held;
    game->hinted = true;
}

/* Puts the slip in its place among the costliest, if it has one. */
static void keep_slip(Yacht *game, double cost, const char *best)
{
    YachtSlip slip = {.turn = 1 + (game->day ? game->round : card_turns(yacht_card(game))),
                      .throws = game->throws,
                      .cost = cost};
    memcpy(slip.dice, game->dice, sizeof slip.dice);
    snprintf(slip.best, sizeof slip.best, "%s", best);
    for (YachtSlip *kept = game->slips; kept < game->slips + YACHT_SLIPS; kept++)
        if (slip.cost > kept->cost) {
            YachtSlip lesser = *kept;
            *kept = slip;
            slip = lesser;
        }
}

static void review(Yacht *game, double value, const char *choice)
{
    Advice best = best_choice(game);
    double cost = best.value - value;
    CoachRemark *remark = &game->remark;
    *remark = (CoachRemark){.kind = REMARK_PRAISE, .box = YACHT_NO_BOX};
    YachtSeat *seat = &game->seats[game->turn];
    seat->streak = cost < SOLVER_TOLERANCE ? min_int(seat->streak + 1, YACHT_CHOICES_MAX) : 0;
    if (seat->streak) {
        snprintf(remark->text, sizeof remark->text,
                 seat->streak < STREAK ? "That was the best %s"
                                       : "That was the best %s: a streak of %d!",
                 choice, seat->streak);
        return;
    }
    char phrase[YACHT_PHRASE_SIZE];
    phrase_of(game, best, phrase);
    if (cost < TRIFLE && !game->day) {
        snprintf(remark->text, sizeof remark->text, "Close (-%.1f pts). Best: %s", fmax(cost, 0.1),
                 phrase);
    } else {
        remark->kind = cost < BLUNDER ? REMARK_SLIP : REMARK_BLUNDER;
        snprintf(remark->text, sizeof remark->text, "Cost %.*f points. Best: %s",
                 cost < 1    ? 2
                 : cost < 10 ? 1
                             : 0,
                 fmax(cost, 0.01), phrase);
    }
    if (game->turn == 0)
        keep_slip(game, cost, phrase);
    seat->lost = fmin(seat->lost + cost, YACHT_LOST_MAX);
    if (game->day)
        game->costs[game->round] = fmin(game->costs[game->round] + cost, YACHT_LOST_MAX);
}

void coach_review_hold(Yacht *game)
{
    review(game, solver_hold(yacht_card(game), game->dice, game->held, throws_left(game)), "hold");
}

void coach_review_box(Yacht *game, Box box)
{
    review(game, solver_box(yacht_card(game), game->dice, box), "box");
}

bool coach_forecasts(const Yacht *game)
{
    return game->reviews && !game->day && solver_ready();
}

/* The dice that the throw left aside are the same before it and after. */
static double course_before_throw(const Yacht *game)
{
    return game->throws == 1
               ? solver_card(yacht_card(game))
               : solver_hold(yacht_card(game), game->dice, game->aside, throws_left(game) + 1);
}

static double perfect_course(const Yacht *game, int seat)
{
    if (seat != game->turn || !game->throws)
        return solver_card(&game->seats[seat].card);
    return yacht_choosing(game) ? best_choice(game).value : course_before_throw(game);
}

/* A forecast counts this many faultless turns, so that one early slip is not taken for a habit. */
enum { TURNS_ON_TRUST = 6 };

/* The points that a seat's choices are likely to cost in each turn to come. */
static double usual_cost(const Yacht *game, int seat)
{
    if (game->versus && seat)
        return (double)yacht_rivals[game->rival].cost / CARD_BOXES;
    return game->seats[seat].lost / (card_turns(&game->seats[seat].card) + TURNS_ON_TRUST);
}

double coach_course(const Yacht *game, int seat)
{
    const Card *card = &game->seats[seat].card;
    double slips = usual_cost(game, seat) * (CARD_BOXES - card_turns(card));
    return fmax(perfect_course(game, seat) - slips, card_total(card));
}

double coach_luck(const Yacht *game)
{
    assert(yacht_choosing(game));
    return best_choice(game).value - course_before_throw(game);
}

const CoachRank *coach_rank(const YachtSeat *seat)
{
    const CoachRank *rank = coach_ranks;
    while (rank + 1 < coach_ranks + COUNT(coach_ranks) &&
           seat->lost * CARD_BOXES > rank->cost * card_turns(&seat->card))
        rank++;
    return rank;
}

int coach_pace(const Move *move)
{
    return move->kind == YACHT_HOLD    ? HOLD_TICKS
           : move->kind == YACHT_SCORE ? SCORE_TICKS
                                       : LOOK_TICKS;
}
