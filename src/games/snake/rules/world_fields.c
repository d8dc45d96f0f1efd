#include "world_fields.h"

#include <string.h>

#include "bars.h"
#include "boss.h"
#include "ttyarcade/time.h"
#include "weakness.h"

static const char *const direction_names[] = {"up", "down", "left", "right", NULL};

void field_direction(Fields *f, const char *name, Direction *direction)
{
    *direction = field_enum(f, name, *direction, direction_names);
}

void field_crash(Fields *f, SnakeCrash *crash)
{
    static const char *const crashes[] = {"none",    "wall", "bar",   "self",    "other",
                                          "head-on", "boss", "snare", "crushed", NULL};
    *crash = field_enum(f, "crash", *crash, crashes);
}

static void field_cell(Fields *f, const char *name, int *cell, const SnakeBoard *board)
{
    field_int(f, name, cell, 0, cell_at(0, board->height) - 1);
}

/* While loading, puts something in a cell that must be open and empty. */
static bool restore(Fields *f, SnakeWorld *world, int cell, uint8_t holds)
{
    if (!fields_loaded(f) ||
        !fields_require(f, board_is_open(&world->board, cell) && !world->holds[cell],
                        "something on the board is in a wall, or in something else"))
        return false;
    world->holds[cell] = holds;
    return true;
}

/* The way on from each segment, starting at the tail. */
static void body_fields(Fields *f, SnakeWorld *world, int who)
{
    Snake *snake = &world->snakes[who];
    uint8_t directions[BOARD_CELLS];
    memset(directions, 0, (size_t)snake->length);
    int cell = snake->tail;
    for (int i = 0; i < snake->length && segment_owner(world, cell) == who; i++) {
        directions[i] = (uint8_t)segment_direction(world, cell);
        cell = segment_next(world, cell);
    }
    field_bytes(f, "body", directions, snake->length, DIRECTIONS - 1);
    cell = snake->tail;
    for (int i = 0; i < snake->length && restore(f, world, cell, segment_of(who, directions[i]));
         i++) {
        snake->head = cell;
        cell = segment_next(world, cell);
    }
}

static void meal_fields(Fields *f, Meal *meal, const SnakeBoard *board)
{
    fields_enter(f, "meal", -1);
    field_cell(f, "cell", &meal->cell, board);
    field_int(f, "points", &meal->points, 0, TALLY_MAX);
    field_int(f, "age", &meal->age, 0, BOARD_CELLS);
    field_bool(f, "bonus", &meal->bonus);
    fields_leave(f);
}

static void field_set(Fields *f, const char *name, CellSet *set)
{
    for (int y = 0; y < SET_ROWS; y++) {
        fields_enter(f, "row", y);
        field_u64(f, name, &set->rows[y]);
        fields_leave(f);
    }
}

static void flash_fields(Fields *f, CoilFlash *flash)
{
    fields_enter(f, "flash", -1);
    field_int(f, "steps", &flash->steps, 0, FLASH_STEPS);
    if (flash->steps) {
        field_int(f, "points", &flash->points, 0, TALLY_MAX);
        field_set(f, "inside", &flash->inside);
    }
    fields_leave(f);
}

static void one_snake_fields(Fields *f, SnakeWorld *world, int who)
{
    Snake *snake = &world->snakes[who];
    field_cell(f, "tail", &snake->tail, &world->board);
    field_int(f, "length", &snake->length, 0, BOARD_CELLS);
    body_fields(f, world, who);
    field_int(f, "growth", &snake->growth, 0, GROWTH_MAX);
    field_direction(f, "heading", &snake->heading);
    field_crash(f, &snake->crash);
    field_int(f, "queued", &snake->queued, 0, QUEUE_MAX);
    for (int i = 0; i < snake->queued; i++) {
        fields_enter(f, "queue", i);
        field_direction(f, "way", &snake->queue[i]);
        fields_leave(f);
    }
    if (fields_since(f, 2)) {
        meal_fields(f, &snake->meal, &world->board);
        field_u64(f, "bulges", &snake->bulges);
    }
    if (fields_since(f, 3)) {
        field_int(f, "smarts", &snake->smarts, 0, SMART_STEPS);
        flash_fields(f, &snake->flash);
    }
}

static void food_fields(Fields *f, SnakeWorld *world)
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
    if (fields_since(f, 2)) {
        field_int(f, "coins", &world->coins, 0, TALLY_MAX);
        field_int(f, "spoilt", &world->spoilt, 0, TALLY_MAX);
    }
}

static void bar_fields(Fields *f, SnakeWorld *world)
{
    field_int(f, "bars", &world->bar_count, 0, BAR_MAX);
    for (int i = 0; i < world->bar_count; i++) {
        MovingBar *bar = &world->bars[i];
        fields_enter(f, "bar", i);
        field_cell(f, "cell", &bar->cell, &world->board);
        field_int(f, "size", &bar->size, 1, BOARD_HEIGHT_MAX);
        field_direction(f, "way", &bar->direction);
        if (fields_loaded(f))
            fields_require(f, bar_place(world, bar), "a moving wall is off its track");
        fields_leave(f);
    }
}

static void weakness_fields(Fields *f, SnakeWorld *world)
{
    SnakeBoss *boss = &world->boss;
    field_int(f, "marks", &boss->mark_count, 0, MARK_MAX);
    field_ints(f, "mark", boss->marks, boss->mark_count, 0, cell_at(0, world->board.height) - 1);
    field_int(f, "fuse", &boss->fuse, 0, EMBER_STEPS);
    if (lairs[boss->kind].weakness == WEAK_ICE)
        field_set(f, "hole", &boss->hole);
}

static void boss_fields(Fields *f, SnakeWorld *world)
{
    static const char *const kinds[] = {"none",   "toad", "mole",   "spider",
                                        "walrus", "crab", "dragon", NULL};
    SnakeBoss *boss = &world->boss;
    boss->kind = field_enum(f, "kind", boss->kind, kinds);
    if (!boss->kind)
        return;
    /* Before format 5 the Toad took one wound more. */
    field_int(f, "health", &boss->health, 0, lairs[boss->kind].health + !fields_since(f, 5));
    boss->health = min_int(boss->health, lairs[boss->kind].health);
    field_cell(f, "cell", &boss->cell, &world->board);
    field_cell(f, "target", &boss->target, &world->board);
    field_int(f, "act", &boss->act, 0, SCRIPT_MAX - 1);
    field_int(f, "clock", &boss->clock, 0, BOSS_CLOCK_MAX);
    field_bool(f, "hurt", &boss->hurt);
    if (fields_since(f, 4)) {
        weakness_fields(f, world);
        field_int(f, "temper", &boss->temper, 0, BOSS_CLOCK_MAX);
    }
    fields_require(f,
                   boss_turn(boss).steps && boss_has_room(world) &&
                       boss_may_stand(&world->board, boss->cell) &&
                       boss_may_stand(&world->board, boss->target),
                   "the boss is out of its place");
    for (int i = 0; i < BOSS_WIDTH * BOSS_HEIGHT && boss_is_solid(boss); i++)
        restore(f, world, patch_cell(boss_patch(boss->cell), i), HOLDS_BOSS);
}

static void creature_fields(Fields *f, SnakeWorld *world)
{
    field_bool(f, "guard_caught", &world->guard_caught);
    field_int(f, "hedgehogs", &world->hedgehog_count, 0, HEDGEHOG_MAX);
    for (int i = 0; i < world->hedgehog_count; i++) {
        fields_enter(f, "hedgehog", i);
        field_cell(f, "cell", &world->hedgehogs[i], &world->board);
        restore(f, world, world->hedgehogs[i], HOLDS_HEDGEHOG);
        fields_leave(f);
    }
    fields_enter(f, "boss", -1);
    boss_fields(f, world);
    fields_leave(f);
    field_int(f, "snares", &world->snare_count, 0, world->boss.kind ? SNARE_MAX : 0);
    for (int i = 0; i < world->snare_count; i++) {
        fields_enter(f, "snare", i);
        field_cell(f, "cell", &world->snares[i].cell, &world->board);
        field_int(f, "steps", &world->snares[i].steps, 1, SNARE_STEPS_MAX);
        restore(f, world, world->snares[i].cell, HOLDS_SNARE);
        fields_leave(f);
    }
}

void world_fields(Fields *f, SnakeWorld *world)
{
    static const char *const endings[] = {"none", "crash", "exit", "full", NULL};
    field_int(f, "snakes", &world->snake_count, 1, SNAKE_MAX);
    for (int who = 0; who < world->snake_count; who++) {
        fields_enter(f, "snake", who);
        one_snake_fields(f, world, who);
        fields_leave(f);
    }
    food_fields(f, world);
    bar_fields(f, world);
    if (fields_since(f, 3))
        creature_fields(f, world);
    if (fields_since(f, 4))
        field_int(f, "balks", &world->balks, 0, PATIENCE_MAX);
    field_int(f, "timer", &world->timer, 0, TICK_RATE);
    field_int(f, "steps", &world->steps, 0, STEP_CYCLE - 1);
    world->ending = field_enum(f, "ending", world->ending, endings);
    field_rng(f, "rng", &world->rng);
}
