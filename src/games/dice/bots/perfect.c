/* Perfect Yacht, at the pace of a person who takes a moment over each throw. */
#include "../rules/coach.h"
#include "bots.h"

static bool play_perfectly(const void *state, int seat, void *memory, Move *move)
{
    const Yacht *game = state;
    DiceMind *mind = memory;
    if (scene_rolling(&game->scene) || !yacht_may_move(game, seat) || --mind->wait > 0)
        return false;
    *move = coach_next_move(game);
    mind->wait = coach_pace(move) * (game->shared ? 1 : 2); /* in a room, others are waiting */
    return true;
}

const Bot yacht_bots[] = {
    {.name = "perfect", .about = "makes the best choice every time", .play = play_perfectly}, {0}};
