/* Perfect Yacht at a person's pace: half that of the opponent, whom someone is waiting for. */
#include "../rules/coach.h"
#include "bots.h"

enum { KEY_TICKS = 20 };

/* The keys that bring the cursor from the richest box to this one. */
static int keys_to(const Yacht *game, int box)
{
    int from = (int)card_richest(yacht_card(game), game->dice), keys = 1;
    for (int i = min_int(from, box); i < max_int(from, box); i++)
        keys += yacht_may_score(game, i);
    return keys;
}

static bool play_perfectly(const void *state, int seat, void *memory, Move *move)
{
    const Yacht *game = state;
    DiceMind *mind = memory;
    if (scene_rolling(&game->scene) || !yacht_may_move(game, seat) || --mind->rest > 0)
        return false;
    *move = coach_next_move(game);
    if (move->kind == YACHT_SCORE && !mind->next++) {
        mind->rest = KEY_TICKS * keys_to(game, move->args[0]);
        return false;
    }
    mind->next = 0;
    mind->rest = 2 * coach_pace(move);
    return true;
}

const Bot yacht_bots[] = {
    {.name = "perfect", .about = "makes the best choice every time", .play = play_perfectly}, {0}};
