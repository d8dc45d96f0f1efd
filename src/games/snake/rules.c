/* The course of a game in each mode: what is set up, and what follows when a world ends. */
#include <string.h>

#include "snake.h"

#define MAZE_GROWTH 3
#define MAZE_POINTS 50 /* for clearing one, times its number */
#define DUEL_FRUITS 2
#define DUEL_GROWTH 4
#define DUEL_CREEP 6
#define ROUND_POINTS 500

/* Ticks to a step, at each speed. */
static const int periods[SPEED_MAX] = {20, 15, 12, 10, 8, 7, 6, 5, 4, 3};

/* With the wall. The floor's sides are even, or no snake could be sure to fill it. */
static const struct {
    int width, height;
} sizes[] = {
    [SIZE_TINY] = {12, 10},
    [SIZE_SMALL] = {24, 16},
    [SIZE_FULL] = {FIELD_WIDTH / 2, FIELD_HEIGHT},
    [SIZE_LARGE] = {60, 34},
};

Terms snake_terms(const SnakeGame *game)
{
    const Maze *maze = maze_at(game->maze);
    switch (game->mode) {
    case MODE_CAMPAIGN:
        return (Terms){periods[maze->speed - 1], 1, MAZE_GROWTH, .quota = maze->quota};
    case MODE_DUEL:
        return (Terms){periods[game->speed - 1], DUEL_FRUITS, DUEL_GROWTH, .creep = DUEL_CREEP,
                       .rival = game->rival};
    default: return (Terms){periods[game->speed - 1], game->fruits, .growth = 1};
    }
}

bool snake_has_two_players(const SnakeGame *game)
{
    return game->timeline.now.snake_count > 1 && !game->rival;
}

bool snake_maze_is_unlocked(const SnakeGame *game, int maze)
{
    return maze == 0 || game->progress.marks[maze - 1] || game->progress.marks[maze];
}

/* Once the board and the snakes are in place. */
static void open_world(SnakeGame *game)
{
    World *world = &game->timeline.now;
    world->terms = snake_terms(game);
    world->multiplier = 1;
    food_sow(world);
    timeline_settle(&game->timeline);
    game->phase = PHASE_WAITING;
    game->interlude = 0;
}

static void open_maze(SnakeGame *game)
{
    World *world = &game->timeline.now;
    game->bells = min_int(game->bells + world->eaten, TALLY_MAX);
    *world = (World){.score = world->score, .rng = world->rng};
    maze_build(game->mode == MODE_DUEL ? &maze_arenas[game->arena] : maze_at(game->maze), world);
    open_world(game);
}

static void start_classic(SnakeGame *game, const int *options)
{
    World *world = &game->timeline.now;
    int width = sizes[options[CLASSIC_SIZE]].width, height = sizes[options[CLASSIC_SIZE]].height;
    int head = cell_at(width / 2, min_int(height * 2 / 3, height - 1 - START_LENGTH));
    board_plain(&world->board, width, height);
    if (options[CLASSIC_WALLS])
        board_scatter(&world->board, &world->rng, cell_x(head));
    if (options[CLASSIC_WRAP])
        board_wrap(&world->board);
    snake_hatch(world, head, WAY_UP);
    open_world(game);
}

static bool start_file(SnakeGame *game, const Setup *setup, Error *error)
{
    World *world = &game->timeline.now;
    LevelFile level;
    if (!level_file_read(&level, &world->board, setup->file, setup->file_size, error))
        return false;
    game->from_file = true;
    memcpy(game->name, level.name, sizeof game->name);
    if (setup->options[CLASSIC_WRAP])
        board_wrap(&world->board);
    board_prune(&world->board, level.start);
    snake_hatch(world, level.start, WAY_RIGHT);
    open_world(game);
    snake_scroll(game);
    return world->fruit_count ||
           fail(error, "line %d: the snake has no room to go round in", level.start_line);
}

bool snake_start(void *state, const Setup *setup, Error *error)
{
    SnakeGame *game = state;
    const int *options = setup->options;
    game->mode = (SnakeMode)setup->mode;
    game->timeline.now.rng = rng_seeded(setup->seed);
    game->speed = game->fruits = 1;
    game->lives = LIVES;
    if (game->mode == MODE_CAMPAIGN) {
        game->maze = max_int(setup->level - 1, 0);
        game->choosing = true;
        open_maze(game);
    } else if (game->mode == MODE_DUEL) {
        game->speed = options[DUEL_SPEED];
        game->rival =
            options[DUEL_PLAYERS] > 1 ? SKILL_NONE : (Skill)(SKILL_EASY + options[DUEL_RIVAL]);
        open_maze(game);
    } else {
        game->speed = options[CLASSIC_SPEED];
        game->fruits = options[CLASSIC_FRUITS];
        if (setup->file)
            return start_file(game, setup, error);
        start_classic(game, options);
    }
    return true;
}

/* Each of these two settles the accounts, and returns whether the game goes on. */
static bool end_maze(SnakeGame *game, World *world)
{
    if (world->ending == ENDING_CRASH) {
        game->lives -= game->lives > 0;
        return game->lives > 0;
    }
    food_score(world, MAZE_POINTS * (game->maze + 1));
    game->progress.marks[game->maze] = 1;
    return game->maze + 1 < MAZE_COUNT;
}

static bool end_round(SnakeGame *game, World *world)
{
    if (world->snakes[0].crash && world->snakes[1].crash)
        return true;
    int winner = world->snakes[0].crash ? 1 : 0;
    if (winner == 0)
        food_score(world, ROUND_POINTS);
    game->wins[winner] = min_int(game->wins[winner] + 1, ROUNDS_TO_WIN);
    return game->wins[winner] < ROUNDS_TO_WIN;
}

static void end_world(SnakeGame *game)
{
    World *world = &game->timeline.now;
    bool goes_on = game->mode == MODE_CAMPAIGN ? end_maze(game, world)
                                               : game->mode == MODE_DUEL && end_round(game, world);
    game->phase = goes_on ? PHASE_INTERLUDE : PHASE_OVER;
    game->bells = min_int(game->bells + 1, TALLY_MAX);
    timeline_settle(&game->timeline);
}

static void end_interlude(SnakeGame *game)
{
    if (game->mode == MODE_DUEL)
        game->arena = (game->arena + 1) % ARENA_COUNT;
    else if (game->timeline.now.ending == ENDING_EXIT)
        game->maze = min_int(game->maze + 1, MAZE_COUNT - 1);
    open_maze(game);
}

static void choose_maze(SnakeGame *game, int stride)
{
    int maze = game->maze;
    do
        maze = (maze + stride + MAZE_COUNT) % MAZE_COUNT;
    while (!snake_maze_is_unlocked(game, maze));
    if (maze != game->maze) {
        game->maze = maze;
        open_maze(game);
    }
}

static void on_key(SnakeGame *game, const Input *input)
{
    bool steers = key_is_direction(input->key), two = snake_has_two_players(game);
    if (game->phase == PHASE_WAITING) {
        if (game->choosing && (input->key == K_TAB || input->key == K_ERASE))
            choose_maze(game, input->key == K_TAB && !input->shift ? 1 : -1);
        /* Neither of two players gets to start before the other is ready. */
        if (input->key == K_ACT || (steers && !two)) {
            game->phase = PHASE_RUNNING;
            game->choosing = false;
        }
    }
    if (game->phase == PHASE_RUNNING && steers)
        timeline_turn(&game->timeline, two && !input->typed, (Way)(input->key - K_UP), input);
}

static void on_tick(SnakeGame *game, const Input *input)
{
    if (game->phase == PHASE_RUNNING && timeline_tick(&game->timeline, input))
        end_world(game);
    else if (game->phase == PHASE_INTERLUDE && ++game->interlude >= INTERLUDE_TICKS)
        end_interlude(game);
}

void snake_step(void *state, const Input *input)
{
    SnakeGame *game = state;
    if (input->kind == INPUT_KEY)
        on_key(game, input);
    else if (input->kind == INPUT_TICK)
        on_tick(game, input);
    if (game->phase == PHASE_RUNNING)
        snake_scroll(game);
}
