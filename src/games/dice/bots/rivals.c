/* Yacht's rivals as bots, at the pace of a person who takes a moment over each throw. */
#include "../rules/coach.h"
#include "../rules/rival.h"
#include "bots.h"

static bool play_as(YachtRivalKind kind, const void *state, int seat, void *memory, Move *move)
{
    const Yacht *game = state;
    DiceMind *mind = memory;
    if (scene_rolling(&game->scene) || !yacht_may_move(game, seat) || --mind->wait > 0)
        return false;
    *move = rival_next_move(game, kind);
    mind->wait = coach_pace(move) * (game->shared ? 1 : 2); /* in a room, others are waiting */
    return true;
}

static bool play_perfectly(const void *state, int seat, void *memory, Move *move)
{
    return play_as(RIVAL_PERFECT, state, seat, memory, move);
}

static bool play_as_mate(const void *state, int seat, void *memory, Move *move)
{
    return play_as(RIVAL_MATE, state, seat, memory, move);
}

static bool play_as_cook(const void *state, int seat, void *memory, Move *move)
{
    return play_as(RIVAL_COOK, state, seat, memory, move);
}

const Bot yacht_bots[] = {
    {.name = "perfect", .about = "makes the best choice every time", .play = play_perfectly},
    {.name = "mate", .about = "knows the odds, but hates to let a die go", .play = play_as_mate},
    {.name = "cook", .about = "holds whatever is alike", .play = play_as_cook},
    {0},
};
