/* The course of a game in each mode: what is set up, and what follows when a world ends. */
#include "game.h"

#include <string.h>

#include "food.h"
#include "hunt.h"
#include "terrain.h"

#define MAZE_GROWTH 3
#define MAZE_FRUITS 3 /* so that there is always a route to choose */
#define MAZE_MICE 2
#define MAZE_LENGTH 10 /* to which a new snake grows, once the lessons are over */
#define RECORD_MIN 10  /* a shorter snake has its first skin to chase */
#define DUEL_FRUITS 2
#define DUEL_GROWTH 4
#define DUEL_CREEP 6

/* With the wall. The floor's sides are even, or no snake could be sure to fill it. */
static const struct {
    int width, height;
} sizes[] = {
    [SIZE_TINY] = {12, 10},
    [SIZE_SMALL] = {24, 16},
    [SIZE_FULL] = {40, 22},
    [SIZE_LARGE] = {60, 34},
};

const Maze *snake_maze(const SnakeGame *game)
{
    if (game->mode == MODE_DUEL)
        return &duel_courts[game->court];
    return game->in_lair ? &lairs[snake_boss_after(game->maze)].maze : maze_at(game->maze);
}

/* A gentle boss has none, or the snake could grow until it made rings by chance. */
static int maze_fruits(const SnakeGame *game)
{
    const Maze *maze = snake_maze(game);
    if (game->in_lair && lairs[snake_boss_after(game->maze)].gentle)
        return 0;
    if (game->in_lair || maze->spare_fruits)
        return 1 + maze->spare_fruits;
    return maze->mice ? MAZE_MICE : MAZE_FRUITS;
}

SnakeTerms snake_terms(const SnakeGame *game)
{
    const Maze *maze = snake_maze(game);
    switch (game->mode) {
    case MODE_CAMPAIGN:
        return (SnakeTerms){
            snake_period(maze->speed),
            maze_fruits(game),
            MAZE_GROWTH,
            .quota = maze->quota,
            .creep = maze->creep,
            .mice = maze->mice,
            .bunches = !maze->mice && !maze->spare_fruits && !game->in_lair,
            .coils = true,
            .guarded = maze->guarded,
            .strolls = game->maze > 0,
            .patience = max_int(PATIENCE_MAX - game->maze / MAZES_A_BOSS * PATIENCE_MAX / 2, 0)};
    case MODE_DUEL:
        return (SnakeTerms){snake_period(game->speed), DUEL_FRUITS, DUEL_GROWTH,
                            .creep = DUEL_CREEP, .rival = game->rival};
    default: return (SnakeTerms){snake_period(game->speed), game->fruits, .growth = 1};
    }
}

bool snake_shares_keyboard(const SnakeGame *game)
{
    return game->timeline.now.snake_count > 1 && !game->rival && !game->shared;
}

int snake_of_seat(const SnakeGame *game, int seat)
{
    return game->shared && seat == 1;
}

static bool keeps_record(const SnakeGame *game)
{
    const SnakeBoard *board = &game->timeline.now.board;
    CellPatch floor = {cell_at(1, 1), sizes[SIZE_FULL].width - 2, sizes[SIZE_FULL].height - 2};
    return game->mode == MODE_CLASSIC && !game->from_file && game->fruits == 1 &&
           board->width == sizes[SIZE_FULL].width && board->tiles[1] == TILE_WALL &&
           board_has_floor(board, floor, 0);
}

int snake_record(const SnakeGame *game)
{
    return keeps_record(game)
               ? clamp_int(game->progress.feats[game->speed - 1].score, 0, BOARD_CELLS)
               : 0;
}

bool snake_can_skip(const SnakeGame *game)
{
    return game->phase == PHASE_INTERLUDE && game->interlude >= INTERLUDE_TICKS;
}

/* Once the board and the snakes are in place. After a crash, a guard may be due at once. */
static void open_world(SnakeGame *game)
{
    SnakeWorld *world = &game->timeline.now;
    world->terms = snake_terms(game);
    world->multiplier = 1;
    food_sow(world);
    hunt_stock(world, false);
    timeline_settle(&game->timeline);
    game->phase = PHASE_WAITING;
    game->interlude = 0;
}

static void open_maze(SnakeGame *game)
{
    SnakeWorld *world = &game->timeline.now, last = *world;
    *world = (SnakeWorld){.score = last.score, .rng = last.rng};
    maze_build(snake_maze(game), world);
    if (game->rival)
        snake_grow(&world->snakes[1], duel_manners[game->rival].head_start);
    else if (game->mode == MODE_CAMPAIGN && !snake_maze(game)->guarded)
        snake_grow(world->snakes, MAZE_LENGTH - START_LENGTH);
    if (game->mode == MODE_DUEL)
        world->eaten = last.eaten;
    else if (game->in_lair)
        snake_furnish_lair(world, &last, snake_boss_after(game->maze));
    else if (last.ending == ENDING_CRASH)
        snake_resume_maze(world, &last);
    game->bells = min_int(game->bells + last.eaten - world->eaten, TALLY_MAX);
    open_world(game);
}

static void start_classic(SnakeGame *game, const int *options)
{
    SnakeWorld *world = &game->timeline.now;
    int width = sizes[options[CLASSIC_SIZE]].width, height = sizes[options[CLASSIC_SIZE]].height;
    int head = cell_at(width / 2, min_int(height * 2 / 3, height - 1 - START_LENGTH));
    board_plain(&world->board, width, height);
    if (options[CLASSIC_WALLS])
        board_scatter(&world->board, &world->rng, cell_x(head));
    if (options[CLASSIC_WRAP])
        board_wrap(&world->board);
    snake_hatch(world, head, DIR_UP);
    open_world(game);
}

static void lay_grid(SnakeBoard *board, const Grid *grid)
{
    _Static_assert(GRID_COLUMNS_MAX <= BOARD_WIDTH_MAX && GRID_ROWS_MAX <= BOARD_HEIGHT_MAX,
                   "any grid fits");
    board->width = grid->width;
    board->height = grid->height;
    for (int y = 0; y < board->height; y++)
        memcpy(&board->tiles[cell_at(0, y)], grid->tiles[y], (size_t)board->width);
    board_index(board);
}

static bool start_file(SnakeGame *game, const Setup *setup, Error *error)
{
    SnakeWorld *world = &game->timeline.now;
    LevelFile level;
    if (!level_file_read(&level, setup->file, setup->file_size, error))
        return false;
    game->from_file = true;
    memcpy(game->name, level.name, sizeof game->name);
    lay_grid(&world->board, &level.grid);
    int head = cell_at(level.head.x, level.head.y);
    if (setup->options[CLASSIC_WRAP])
        board_wrap(&world->board);
    board_prune(&world->board, head);
    snake_hatch(world, head, DIR_RIGHT);
    open_world(game);
    return world->fruit_count ||
           fail(error, "line %d: the snake has no room to go round in", level.head.line);
}

/* Each rival opens on another court. */
static void take_rung(SnakeGame *game, int rung)
{
    game->rival = (DuelRival)(rung + 1);
    game->court = rung % COURT_COUNT;
    game->chosen = rung + 1;
}

static void start_duel(SnakeGame *game, const Setup *setup)
{
    static const DuelRival by_skill[RIVALS_RISING] = {RIVAL_DOZY, RIVAL_FANG, RIVAL_VIPER};
    const int *options = setup->options;
    game->speed = options[DUEL_SPEED];
    game->shared = setup->seats > 1;
    bool alone = !game->shared && options[DUEL_PLAYERS] == 1;
    game->choosing = alone && options[DUEL_RIVAL] == RIVALS_RISING;
    if (game->choosing)
        take_rung(game, snake_level_reached(&game->progress, RUNGS));
    else if (alone)
        game->rival = by_skill[options[DUEL_RIVAL]];
    open_maze(game);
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
        game->maze =
            setup->level ? setup->level - 1 : snake_level_reached(&game->progress, MAZE_COUNT);
        game->chosen = !setup->level && game->maze ? game->maze + 1 : 0;
        game->choosing = true;
        open_maze(game);
    } else if (game->mode == MODE_DUEL) {
        start_duel(game, setup);
    } else {
        game->speed = options[CLASSIC_SPEED];
        game->fruits = options[CLASSIC_FRUITS];
        if (setup->file)
            return start_file(game, setup, error);
        start_classic(game, options);
    }
    return true;
}

/* Settles the accounts, and returns whether the duel goes on. */
static bool end_round(SnakeGame *game, SnakeWorld *world)
{
    if (world->snakes[0].crash && world->snakes[1].crash)
        return true;
    int winner = world->snakes[0].crash ? 1 : 0;
    if (winner == 0)
        food_score(world, ROUND_POINTS);
    game->wins[winner] = min_int(game->wins[winner] + 1, ROUNDS_TO_WIN);
    if (game->rival && game->wins[0] == ROUNDS_TO_WIN) {
        int stars = 0;
        for (int star = 0; star < MAZE_STARS; star++)
            stars += snake_duel_has_star(game, star);
        uint8_t *best = &game->progress.marks[snake_level(game)];
        *best = (uint8_t)max_int(*best, stars);
    }
    return game->wins[winner] < ROUNDS_TO_WIN;
}

static void end_world(SnakeGame *game)
{
    SnakeWorld *world = &game->timeline.now;
    bool goes_on = game->mode == MODE_CAMPAIGN ? snake_end_maze(game, world)
                                               : game->mode == MODE_DUEL && end_round(game, world);
    if (keeps_record(game) && world->snakes[0].length >= RECORD_MIN)
        game->progress.feats[game->speed - 1].score =
            max_int(snake_record(game), world->snakes[0].length);
    game->phase = goes_on ? PHASE_INTERLUDE : PHASE_OVER;
    game->bells = min_int(game->bells + 1, TALLY_MAX);
    timeline_settle(&game->timeline);
}

static void end_interlude(SnakeGame *game)
{
    if (game->mode == MODE_DUEL) {
        game->court = (game->court + 1) % COURT_COUNT;
    } else if (game->timeline.now.ending == ENDING_EXIT) {
        game->in_lair = snake_is_bound_for_lair(game);
        game->maze = min_int(game->maze + !game->in_lair, MAZE_COUNT - 1);
    }
    open_maze(game);
    game->countdown = game->shared ? COUNTDOWN_TICKS : 0;
}

static void choose_level(SnakeGame *game, int stride)
{
    int level = snake_next_unlocked(game, stride);
    if (level == snake_level(game))
        return;
    if (game->mode == MODE_DUEL) {
        take_rung(game, level);
    } else {
        game->maze = level;
        game->chosen = level + 1;
    }
    open_maze(game);
}

/* In a room, a rewind of more than a step would rewrite the other player's screen. */
static Lag allowed_lag(const SnakeGame *game, Lag lag)
{
    if (!game->shared)
        return lag;
    int step = game->timeline.now.terms.period, ticks = min_int(lag.ticks, step);
    return (Lag){ticks, min_int(lag.slack, step - ticks)};
}

/* Neither of two players gets to start before the other is ready. */
static void move_while_waiting(SnakeGame *game, const Move *move)
{
    bool begins = move->kind == SNAKE_BEGIN || (move_is_turn(move) && !snake_shares_keyboard(game));
    if (move->kind == SNAKE_CHOOSE && game->choosing) {
        choose_level(game, move->args[0] < 0 ? -1 : 1);
    } else if (begins && game->shared) {
        game->countdown = game->countdown ? game->countdown : COUNTDOWN_TICKS;
    } else if (begins) {
        game->phase = PHASE_RUNNING;
        game->choosing = false;
    }
}

void snake_move(void *state, const Move *move)
{
    SnakeGame *game = state;
    if (game->phase == PHASE_WAITING)
        move_while_waiting(game, move);
    else if (move->kind == SNAKE_BEGIN && snake_can_skip(game))
        end_interlude(game);
    int who = snake_shares_keyboard(game) ? move->args[1] == 1 : snake_of_seat(game, move->seat);
    if (game->phase == PHASE_RUNNING && move_is_turn(move))
        timeline_turn(&game->timeline, who, (Direction)move->args[0], allowed_lag(game, move->lag));
}

static int interlude_ticks(const SnakeGame *game)
{
    bool cleared = game->timeline.now.ending == ENDING_EXIT && !snake_is_bound_for_lair(game);
    return cleared ? CELEBRATION_TICKS : INTERLUDE_TICKS;
}

void snake_tick(void *state, Lag lag)
{
    SnakeGame *game = state;
    if (game->phase == PHASE_WAITING && game->countdown && --game->countdown == 0)
        game->phase = PHASE_RUNNING;
    else if (game->phase == PHASE_RUNNING && timeline_tick(&game->timeline, allowed_lag(game, lag)))
        end_world(game);
    else if (game->phase == PHASE_INTERLUDE && ++game->interlude >= interlude_ticks(game))
        end_interlude(game);
}
