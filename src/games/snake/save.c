/* Only the past and the turns since are saved. What each cell holds is rebuilt from the lists of
 * things, which proves that they fit together, and the present is then played again. */
#include <string.h>

#include "snake.h"

static const char *const way_names[] = {"up", "down", "left", "right", NULL};

static void field_way(Fields *f, const char *name, Way *way)
{
    *way = field_enum(f, name, *way, way_names);
}

static void field_cell(Fields *f, const char *name, int *cell, const Board *board)
{
    field_int(f, name, cell, 0, cell_at(0, board->height) - 1);
}

/* While loading, puts something in a cell that must be open and empty. */
static bool restore(Fields *f, World *world, int cell, uint8_t holds)
{
    if (!fields_loaded(f) ||
        !fields_require(f, board_is_open(&world->board, cell) && !world->holds[cell],
                        "something on the board is in a wall, or in something else"))
        return false;
    world->holds[cell] = holds;
    return true;
}

static void board_fields(Fields *f, Board *board)
{
    field_int(f, "width", &board->width, 1, BOARD_WIDTH_MAX);
    field_int(f, "height", &board->height, 1, BOARD_HEIGHT_MAX);
    for (int y = 0; y < board->height; y++) {
        char row[BOARD_WIDTH_MAX + 1] = "";
        memcpy(row, &board->tiles[cell_at(0, y)], (size_t)board->width);
        fields_enter(f, "row", y);
        field_text(f, "tiles", row, sizeof row);
        fields_leave(f);
        memcpy(&board->tiles[cell_at(0, y)], row, (size_t)board->width);
    }
    if (fields_loaded(f))
        fields_require(f, board_index(board), "the board has a short row or a stray tile");
}

/* The way on from each segment, starting at the tail. */
static void body_fields(Fields *f, World *world, int who)
{
    Snake *snake = &world->snakes[who];
    uint8_t ways[BOARD_CELLS] = {0};
    int cell = snake->tail;
    for (int i = 0; i < snake->length && segment_owner(world, cell) == who; i++) {
        ways[i] = (uint8_t)segment_way(world, cell);
        cell = segment_next(world, cell);
    }
    field_bytes(f, "body", ways, snake->length, WAY_COUNT - 1);
    cell = snake->tail;
    for (int i = 0; i < snake->length && restore(f, world, cell, segment_of(who, ways[i])); i++) {
        snake->head = cell;
        cell = segment_next(world, cell);
    }
}

static void one_snake_fields(Fields *f, World *world, int who)
{
    static const char *const crashes[] = {"none", "wall", "bar", "self", "other", "head-on", NULL};
    Snake *snake = &world->snakes[who];
    field_cell(f, "tail", &snake->tail, &world->board);
    field_int(f, "length", &snake->length, 1, BOARD_CELLS);
    body_fields(f, world, who);
    field_int(f, "growth", &snake->growth, 0, GROWTH_MAX);
    field_way(f, "heading", &snake->heading);
    snake->crash = field_enum(f, "crash", snake->crash, crashes);
    field_int(f, "queued", &snake->queued, 0, QUEUE_MAX);
    for (int i = 0; i < snake->queued; i++) {
        fields_enter(f, "queue", i);
        field_way(f, "way", &snake->queue[i]);
        fields_leave(f);
    }
}

static void food_fields(Fields *f, World *world)
{
    field_int(f, "fruits", &world->fruit_count, 0, FRUIT_MAX);
    for (int i = 0; i < world->fruit_count; i++) {
        fields_enter(f, "fruit", i);
        field_cell(f, "cell", &world->fruits[i].cell, &world->board);
        field_int(f, "fresh", &world->fruits[i].fresh, 0, BOARD_CELLS);
        restore(f, world, world->fruits[i].cell, HOLDS_FRUIT);
        fields_leave(f);
    }
    field_cell(f, "bonus", &world->bonus, &world->board);
    field_int(f, "bonus_steps", &world->bonus_steps, 0, BOARD_CELLS);
    if (world->bonus_steps)
        restore(f, world, world->bonus, HOLDS_BONUS);
    field_int(f, "eaten", &world->eaten, 0, TALLY_MAX);
    field_int(f, "score", &world->score, 0, TALLY_MAX);
    field_int(f, "multiplier", &world->multiplier, 1, MULTIPLIER_MAX);
}

static void bar_fields(Fields *f, World *world)
{
    field_int(f, "bars", &world->bar_count, 0, BAR_MAX);
    for (int i = 0; i < world->bar_count; i++) {
        Bar *bar = &world->bars[i];
        fields_enter(f, "bar", i);
        field_cell(f, "cell", &bar->cell, &world->board);
        field_int(f, "size", &bar->size, 1, BOARD_HEIGHT_MAX);
        field_way(f, "way", &bar->way);
        if (fields_loaded(f))
            fields_require(f, bar_place(world, bar), "a moving wall is off its track");
        fields_leave(f);
    }
}

static void world_fields(Fields *f, World *world)
{
    static const char *const endings[] = {"none", "crash", "exit", "full", NULL};
    board_fields(f, &world->board);
    field_int(f, "snakes", &world->snake_count, 1, SNAKE_MAX);
    for (int who = 0; who < world->snake_count; who++) {
        fields_enter(f, "snake", who);
        one_snake_fields(f, world, who);
        fields_leave(f);
    }
    food_fields(f, world);
    bar_fields(f, world);
    field_int(f, "timer", &world->timer, 0, TICK_RATE);
    field_int(f, "steps", &world->steps, 0, STEP_CYCLE - 1);
    world->ending = field_enum(f, "ending", world->ending, endings);
    field_rng(f, "rng", &world->rng);
}

static void timeline_fields(Fields *f, Timeline *timeline)
{
    fields_enter(f, "world", -1);
    world_fields(f, &timeline->past);
    fields_leave(f);
    field_int(f, "span", &timeline->span, 0, SPAN_MAX - 1);
    field_int(f, "grace", &timeline->grace, 0, SPAN_MAX + TICK_RATE);
    field_int(f, "turns", &timeline->log.count, 0, TURN_MAX);
    for (int i = 0; i < timeline->log.count; i++) {
        Turn *turn = &timeline->log.turns[i];
        fields_enter(f, "turn", i);
        field_int(f, "who", &turn->who, 0, timeline->past.snake_count - 1);
        field_way(f, "way", &turn->way);
        field_int(f, "seen", &turn->seen, 0, SPAN_MAX);
        field_int(f, "at", &turn->at, 0, SPAN_MAX);
        fields_leave(f);
    }
}

void snake_fields(void *state, Fields *f)
{
    static const char *const modes[] = {"classic", "campaign", "duel", NULL};
    static const char *const phases[] = {"waiting", "running", "interlude", "over", NULL};
    static const char *const skills[] = {"none", "easy", "normal", "hard", NULL};
    SnakeGame *game = state;
    game->mode = field_enum(f, "mode", game->mode, modes);
    game->phase = field_enum(f, "phase", game->phase, phases);
    field_int(f, "interlude", &game->interlude, 0, INTERLUDE_TICKS - 1);
    field_int(f, "speed", &game->speed, 1, SPEED_MAX);
    field_int(f, "fruits", &game->fruits, 1, FRUIT_MAX);
    field_int(f, "bells", &game->bells, 0, TALLY_MAX);
    field_bool(f, "from_file", &game->from_file);
    field_text(f, "name", game->name, sizeof game->name);
    field_int(f, "scroll_x", &game->scroll_x, 0, BOARD_WIDTH_MAX);
    field_int(f, "scroll_y", &game->scroll_y, 0, BOARD_HEIGHT_MAX);
    field_int(f, "maze", &game->maze, 0, MAZE_COUNT - 1);
    field_int(f, "lives", &game->lives, 0, LIVES);
    field_bool(f, "choosing", &game->choosing);
    game->rival = field_enum(f, "rival", game->rival, skills);
    field_int(f, "arena", &game->arena, 0, ARENA_COUNT - 1);
    field_ints(f, "wins", game->wins, SNAKE_MAX, 0, ROUNDS_TO_WIN);
    timeline_fields(f, &game->timeline);
    if (fields_loaded(f)) {
        game->timeline.past.terms = snake_terms(game);
        timeline_replay(&game->timeline);
    }
}
