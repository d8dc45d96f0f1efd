/* A voyage for a test to play, and the ways to bring it to a port or a hazard. */
#ifndef TESTS_VOYAGE_KIT_H
#define TESTS_VOYAGE_KIT_H

#include "games/dice/helpers.h"
#include "games/dice/rules/voyage/voyage.h"

extern const Game dice_game;

static Match match;

static inline Voyage *begin(uint64_t seed)
{
    match_free(&match);
    match = play_start(&dice_game, "voyage", seed);
    return match.state;
}

static inline bool shows(const char *text)
{
    return strstr(play_screen(&match), text);
}

static inline void wait_for_rest(void)
{
    while (match.status.wait && !match.status.outcome)
        match_run(&match, 1);
}

/* Throws, and then turns the dice to these faces. */
static inline void throw_as(Voyage *voyage, const char *faces)
{
    play_key(&match, K_ACT);
    wait_for_rest();
    for (int die = 0; die < SHIP_DICE; die++)
        voyage->dice[die] = faces[die] - '0';
}

static inline void sail_hand(Voyage *voyage, const char *faces)
{
    throw_as(voyage, faces);
    play_key(&match, K_ENTER);
    play_key(&match, K_ENTER);
}

static inline Voyage *begin_in_port(void)
{
    Voyage *voyage = begin(1);
    sail_hand(voyage, "66666");
    play_key(&match, K_ACT);
    EXPECT(voyage->phase == VOYAGE_IN_PORT);
    return voyage;
}

static inline Voyage *begin_before(SeaHazard hazard)
{
    Voyage *voyage = begin_in_port();
    voyage->hazards[1] = (int)hazard;
    match_move(&match, &(Move){.kind = VOYAGE_GO_ON});
    play_key(&match, K_UP);
    return voyage;
}

#endif
