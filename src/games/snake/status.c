/* What the play loop is told, and the words for how things ended. */
#include <stdio.h>

#include "snake.h"

#define INTERLUDE_FRAME 5 /* ticks */

static const char *name_of(const SnakeGame *game, int who)
{
    if (snake_has_two_players(game))
        return who ? "Player 2" : "Player 1";
    return who ? "The rival" : "You";
}

void snake_describe_ending(const SnakeGame *game, char *out, size_t size)
{
    const World *world = &game->timeline.now;
    int loser = world->snakes[0].crash ? 0 : 1;
    const char *const deeds[] = {
        [CRASH_NONE] = "stopped",
        [CRASH_WALL] = "hit the wall",
        [CRASH_BAR] = "hit a moving wall",
        [CRASH_SELF] = loser || snake_has_two_players(game) ? "tied a knot" : "bit yourself",
        [CRASH_OTHER] = "got cut off",
        [CRASH_HEAD_ON] = "met a longer snake head on",
    };
    if (world->ending == ENDING_FULL)
        snprintf(out, size, "You filled the whole board!");
    else if (world->ending == ENDING_EXIT)
        snprintf(out, size, "Maze %d cleared!", game->maze + 1);
    else if (world->snakes[0].crash && world->snakes[1].crash)
        snprintf(out, size, "Both crashed: a draw.");
    else
        snprintf(out, size, "%s %s.", name_of(game, loser), deeds[world->snakes[loser].crash]);
}

static void describe_outcome(const SnakeGame *game, Status *status)
{
    const World *world = &game->timeline.now;
    int winner = world->snakes[0].crash ? 1 : 0;
    bool two = snake_has_two_players(game);
    status->outcome = winner == 0 || two ? OUTCOME_WON : OUTCOME_LOST;
    char ending[40];
    snake_describe_ending(game, ending, sizeof ending);
    char *out = status->reason;
    size_t size = sizeof status->reason;
    if (game->mode == MODE_DUEL)
        snprintf(out, size, "%s %s won %d-%d.", ending, name_of(game, winner), game->wins[winner],
                 game->wins[!winner]);
    else if (game->mode == MODE_CAMPAIGN && winner == 0)
        snprintf(out, size, "You found your way out of the last maze!");
    else if (game->mode == MODE_CAMPAIGN)
        snprintf(out, size, "%s No lives are left.", ending);
    else
        snprintf(out, size, "%s", ending);
}

static void describe_play(const SnakeGame *game, Status *status)
{
    const World *world = &game->timeline.now;
    char *out = status->line;
    size_t size = sizeof status->line;
    if (game->mode == MODE_CLASSIC)
        snprintf(out, size, "x%d  Length %d", world->multiplier, world->snakes[0].length);
    else if (game->mode == MODE_DUEL)
        snprintf(out, size, "x%d  Rounds %d-%d", world->multiplier, game->wins[0], game->wins[1]);
    else if (snake_exit_is_open(world))
        snprintf(out, size, "x%d  Lives %d  Exit open!", world->multiplier, game->lives);
    else
        snprintf(out, size, "x%d  Lives %d  Fruit %d/%d", world->multiplier, game->lives,
                 world->eaten, world->terms.quota);
}

static bool has_a_choice_of_mazes(const SnakeGame *game)
{
    for (int maze = 0; game->choosing && maze < MAZE_COUNT; maze++)
        if (maze != game->maze && snake_maze_is_unlocked(game, maze))
            return true;
    return false;
}

static const char *keys_of(const SnakeGame *game)
{
    bool waiting = game->phase == PHASE_WAITING;
    if (snake_has_two_players(game))
        return waiting ? "{act} begin" : "Player 1 letters  Player 2 arrows";
    if (waiting && has_a_choice_of_mazes(game))
        return "{act} begin  {move} turn  {tab} {erase} choose maze";
    return waiting ? "{act} begin  {move} turn" : "{move} turn";
}

static int ticks_to_wait(const SnakeGame *game)
{
    const World *world = &game->timeline.now;
    if (game->phase == PHASE_INTERLUDE)
        return world->ending == ENDING_EXIT ? INTERLUDE_FRAME : INTERLUDE_TICKS - game->interlude;
    if (game->phase != PHASE_RUNNING)
        return 0;
    /* While a crash is held, only frames can tell us that the player has seen it. */
    return world->ending ? 1 : max_int(world->terms.period - world->timer, 1);
}

void snake_status(const void *state, Status *status)
{
    const SnakeGame *game = state;
    const World *world = &game->timeline.now;
    Frame frame = snake_frame(game);
    status->width = frame.width;
    status->height = frame.height;
    status->focus_x = frame.left + frame.scale * cell_x(world->snakes[0].head);
    status->focus_y = frame.top + cell_y(world->snakes[0].head);
    status->score = world->score;
    status->level = game->mode == MODE_DUEL ? game->wins[0] + game->wins[1] : game->maze + 1;
    status->bells = game->bells + world->eaten;
    status->unranked = snake_has_two_players(game);
    status->keys = keys_of(game);
    status->wait = ticks_to_wait(game);
    describe_play(game, status);
    if (game->phase == PHASE_OVER)
        describe_outcome(game, status);
}
