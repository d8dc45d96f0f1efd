/* What the engine is told, and the words for how things ended. */
#include <stdio.h>
#include <string.h>

#include "game.h"

#define INTERLUDE_FRAME 5 /* ticks */

const char *snake_name(const SnakeGame *game, int seat, int who)
{
    if (snake_shares_keyboard(game))
        return who ? "Player 2" : "Player 1";
    return who == snake_of_seat(game, seat) ? "You" : duel_manners[game->rival].name;
}

void snake_describe_ending(const SnakeGame *game, const char *first, const char *second, char *out,
                           size_t size)
{
    const SnakeWorld *world = &game->timeline.now;
    int loser = world->snakes[0].crash ? 0 : 1;
    const char *name = loser ? second : first;
    bool is_you = !strcmp(name, "You");
    const char *missiles = lairs[world->boss.kind].missiles;
    char snared[24];
    snprintf(snared, sizeof snared, "ran into the %s", missiles ? missiles : "fire");
    const char *const deeds[] = {
        [CRASH_NONE] = "stopped",           [CRASH_WALL] = "hit the wall",
        [CRASH_BAR] = "hit a moving wall",  [CRASH_SELF] = is_you ? "bit yourself" : "tied a knot",
        [CRASH_OTHER] = "got trapped",      [CRASH_HEAD_ON] = "met a longer snake head on",
        [CRASH_BOSS] = "ran into the boss", [CRASH_SNARE] = snared,
        [CRASH_CRUSHED] = "got crushed",
    };
    if (world->ending == ENDING_FULL)
        snprintf(out, size, "You filled the whole board!");
    else if (world->ending == ENDING_EXIT)
        snprintf(out, size, "Maze %d cleared!", game->maze + 1);
    else if (world->snakes[0].crash && world->snakes[1].crash)
        snprintf(out, size, "Both crashed: a draw.");
    else
        snprintf(out, size, "%s %s.", name, deeds[world->snakes[loser].crash]);
}

static void describe_outcome(const SnakeGame *game, int seat, Status *status)
{
    int winner = game->timeline.now.snakes[0].crash ? 1 : 0;
    bool won = winner == snake_of_seat(game, seat) || snake_shares_keyboard(game);
    status->outcome = won ? OUTCOME_WON : OUTCOME_LOST;
    status->beaten = game->mode == MODE_DUEL && !won;
    char ending[40];
    snake_describe_ending(game, snake_name(game, seat, 0), snake_name(game, seat, 1), ending,
                          sizeof ending);
    char *out = status->reason;
    size_t size = sizeof status->reason;
    if (game->mode == MODE_DUEL && game->rival == RUNGS && game->chosen && won)
        snprintf(out, size, "%s You won %d-%d. Champion!", ending, game->wins[0], game->wins[1]);
    else if (game->mode == MODE_DUEL)
        snprintf(out, size, "%s %s won %d-%d.", ending, snake_name(game, seat, winner),
                 game->wins[winner], game->wins[!winner]);
    else if (game->mode == MODE_CAMPAIGN && winner == 0)
        snprintf(out, size, "You beat the Dragon and got out, with %d of its %d stars!",
                 snake_stars(game), MAZE_STARS);
    else if (game->mode == MODE_CAMPAIGN)
        snprintf(out, size, "%s No lives are left.", ending);
    else
        snprintf(out, size, "%s", ending);
}

static int ticks_to_wait(const SnakeGame *game)
{
    const SnakeWorld *world = &game->timeline.now;
    if (game->phase == PHASE_INTERLUDE)
        return INTERLUDE_FRAME - game->interlude % INTERLUDE_FRAME;
    if (game->phase == PHASE_WAITING && game->countdown)
        return (game->countdown - 1) % TICK_RATE + 1;
    if (game->phase != PHASE_RUNNING)
        return 0;
    /* While a crash is held, only frames can tell us that the player has seen it. */
    return world->ending ? 1 : max_int(world->terms.period - world->timer, 1);
}

void snake_status(const void *state, int seat, Status *status)
{
    const SnakeGame *game = state;
    const SnakeWorld *world = &game->timeline.now;
    status->score =
        game->shared ? ROUND_POINTS * game->wins[snake_of_seat(game, seat)] : world->score;
    status->level = game->mode == MODE_DUEL ? game->wins[0] + game->wins[1] : game->maze + 1;
    if (game->mode != MODE_DUEL)
        status->first_level = game->chosen;
    else if (game->chosen)
        text_copy(status->table, sizeof status->table, duel_manners[game->rival].name);
    status->bells = game->bells + world->eaten;
    status->unranked = game->mode == MODE_DUEL && !game->rival;
    status->wait = ticks_to_wait(game);
    if (game->phase == PHASE_OVER)
        describe_outcome(game, seat, status);
}
