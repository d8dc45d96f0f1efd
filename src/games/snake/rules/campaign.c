/* The campaign's stars, records and lairs. */
#include "boss.h"
#include "food.h"
#include "game.h"

BossKind snake_boss_after(int maze)
{
    return (maze + 1) % MAZES_A_BOSS ? BOSS_NONE : (BossKind)((maze + 1) / MAZES_A_BOSS);
}

bool snake_is_bound_for_lair(const SnakeGame *game)
{
    return game->timeline.now.ending == ENDING_EXIT && !game->in_lair &&
           snake_boss_after(game->maze);
}

int snake_level(const SnakeGame *game)
{
    return game->rival ? (int)game->rival - 1 : game->maze;
}

bool snake_level_is_unlocked(const Progress *progress, int level)
{
    return level == 0 || progress->marks[level - 1] || progress->marks[level];
}

int snake_level_reached(const Progress *progress, int levels)
{
    int level = 0;
    while (level < levels && progress->marks[level])
        level++;
    return level % levels;
}

int snake_next_unlocked(const SnakeGame *game, int stride)
{
    int level = snake_level(game), levels = game->mode == MODE_DUEL ? RUNGS : MAZE_COUNT;
    do
        level = (level + stride + levels) % levels;
    while (!snake_level_is_unlocked(&game->progress, level));
    return level;
}

int snake_par_left(const SnakeGame *game)
{
    const Maze *maze = maze_at(game->maze);
    return maze->par * TICK_RATE - game->timeline.now.age * snake_period(maze->speed);
}

int snake_par_seconds(const SnakeGame *game)
{
    return seconds_in(max_int(snake_par_left(game), 0));
}

bool snake_crashes_are_free(const SnakeGame *game)
{
    return game->mode == MODE_CAMPAIGN && game->maze == 0;
}

int snake_stars(const SnakeGame *game)
{
    return 1 + (game->timeline.now.coins > 0) + (snake_par_left(game) >= 0);
}

bool snake_duel_has_star(const SnakeGame *game, int star)
{
    const bool met[MAZE_STARS] = {true, !game->wins[1],
                                  game->timeline.now.eaten >= DUEL_STAR_FRUIT};
    return met[star];
}

int snake_best_age(const SnakeGame *game)
{
    return AGE_MAX - clamp_int(game->progress.feats[game->maze].score, 0, AGE_MAX);
}

void snake_furnish_lair(SnakeWorld *world, const SnakeWorld *last, BossKind kind)
{
    world->coins = last->coins;
    world->spoilt = last->spoilt;
    world->age = last->age;
    world->snakes[0].growth = boss_welcome_length(kind) - START_LENGTH;
    boss_enter(world, kind, last->boss.kind ? max_int(last->boss.health, 1) : lairs[kind].health);
}

void snake_resume_maze(SnakeWorld *world, const SnakeWorld *last)
{
    /* No more fruit comes while a hedgehog has the key, so a short snake could never ring it. */
    snake_grow(world->snakes, max_int(last->snakes->length + last->snakes->growth -
                                          world->snakes->length - world->snakes->growth,
                                      0));
    world->eaten = last->eaten;
    world->guard_caught = last->guard_caught;
    world->stalemate = last->stalemate;
    world->coins = last->coins;
    world->spoilt = last->spoilt;
    world->age = min_int(last->age + CRASH_SECONDS * TICK_RATE / last->terms.period, AGE_MAX);
}

bool snake_end_maze(SnakeGame *game, SnakeWorld *world)
{
    if (world->ending == ENDING_CRASH) {
        game->lives -= game->lives > 0 && !snake_crashes_are_free(game);
        return game->lives > 0;
    }
    if (snake_is_bound_for_lair(game))
        return true;
    food_score(world, MAZE_POINTS * (game->maze + 1));
    int stars = snake_stars(game);
    uint8_t *best = &game->progress.marks[game->maze];
    *best = (uint8_t)max_int(*best, stars);
    Feat *record = &game->progress.feats[game->maze];
    record->score = max_int(record->score, AGE_MAX - world->age);
    game->lives = min_int(game->lives + (stars == MAZE_STARS), LIVES_MAX);
    return game->maze + 1 < MAZE_COUNT;
}
