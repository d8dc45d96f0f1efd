#include "coach.h"

#include <stdio.h>

enum { PHRASE_SIZE = 24, LOOK_TICKS = COACH_PACE_MAX, HOLD_TICKS = 18, MOVE_TICKS = 10 };

static int throws_left(const Yacht *game)
{
    return YACHT_THROWS - game->throws;
}

static Advice best_choice(const Yacht *game)
{
    return solver_advise(yacht_card(game), game->dice, throws_left(game));
}

/* "hold 3 3 5", "throw all five" or "score Chance". */
static void phrase_of(const Yacht *game, Advice advice, char phrase[PHRASE_SIZE])
{
    if (advice.held == SOLVER_HOLD_ALL) {
        snprintf(phrase, PHRASE_SIZE, "score %s", card_box_names[advice.box]);
        return;
    }
    size_t length = (size_t)snprintf(phrase, PHRASE_SIZE, advice.held ? "hold" : "throw all five");
    for (int face = 1; face <= YACHT_FACES; face++)
        for (int die = 0; die < YACHT_DICE; die++)
            if (advice.held >> die & 1 && game->dice[die] == face)
                length += (size_t)snprintf(phrase + length, PHRASE_SIZE - length, " %d", face);
}

void coach_advise(Yacht *game)
{
    Advice advice = best_choice(game);
    char phrase[PHRASE_SIZE];
    phrase_of(game, advice, phrase);
    snprintf(game->coach, sizeof game->coach, "Coach: %s; expect %.1f", phrase, advice.value);
    bool scores = advice.held == SOLVER_HOLD_ALL;
    game->held = scores ? game->held : advice.held;
    game->cursor = scores ? (int)advice.box : YACHT_NO_BOX;
    game->hinted = true;
}

static void review(Yacht *game, double value, const char *choice)
{
    Advice best = best_choice(game);
    double cost = best.value - value;
    if (cost < SOLVER_TOLERANCE) {
        snprintf(game->coach, sizeof game->coach, "That was the best %s", choice);
        return;
    }
    char phrase[PHRASE_SIZE];
    phrase_of(game, best, phrase);
    snprintf(game->coach, sizeof game->coach, "That cost %.*f. Best: %s", cost < 1 ? 2 : 1,
             fmax(cost, 0.01), phrase);
    Seat *seat = &game->seats[game->turn];
    seat->lost = fmin(seat->lost + cost, YACHT_LOST_MAX);
}

void coach_review_hold(Yacht *game)
{
    review(game, solver_hold(yacht_card(game), game->dice, game->held, throws_left(game)), "hold");
}

void coach_review_box(Yacht *game, Box box)
{
    review(game, solver_box(yacht_card(game), game->dice, box), "box");
}

int coach_next_key(const Yacht *game)
{
    if (!game->throws)
        return K_ACT;
    Advice advice = best_choice(game);
    if (advice.held == SOLVER_HOLD_ALL)
        return game->cursor == (int)advice.box  ? K_ENTER
               : game->cursor < (int)advice.box ? K_DOWN
                                                : K_UP;
    for (int die = 0; die < YACHT_DICE; die++)
        if ((advice.held ^ game->held) >> die & 1)
            return '1' + die;
    return K_ACT;
}

int coach_pace(int key)
{
    if (key == K_ACT || key == K_ENTER)
        return LOOK_TICKS;
    return key == K_UP || key == K_DOWN ? MOVE_TICKS : HOLD_TICKS;
}
