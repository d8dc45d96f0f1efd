#include "food.h"

#include <assert.h>

#include "terrain.h"

#define BONUS_EVERY 5
#define BONUS_SPAN 12  /* a stage lasts the board's width and height over this, in steps */
#define DETOUR_STEPS 4 /* a near-shortest route may be longer by this, */
#define DETOUR_SHARE 4 /* and by one step in so many */
#define BUNCH_TRIES 64
#define BUNCH_ROOM 2   /* cells of floor on every side */
#define BUNCH_STEPS 16 /* for which it stays fresh longer, to be gone round */
#define MOUSE_STEPS 2  /* of the snake, to one of a mouse */
#define MOUSE_SIGHT 8  /* cells from the head within which it runs, */
#define MOUSE_FROZEN 3 /* and within which it is too frightened to */

static bool is_free(const SnakeWorld *world, int cell)
{
    return world->board.tiles[cell] == TILE_FLOOR && !world->holds[cell];
}

int food_free_cell(SnakeWorld *world)
{
    int count = 0;
    for (int cell = 0; cell < cell_at(0, world->board.height); cell++)
        count += is_free(world, cell);
    if (!count)
        return NO_CELL;
    int cell = 0;
    for (int skip = rng_int(&world->rng, 0, count - 1); !is_free(world, cell) || skip--;)
        cell++;
    return cell;
}

static int stage_steps(const SnakeWorld *world)
{
    return max_int((world->board.width + world->board.height) / BONUS_SPAN, 2);
}

int food_bonus_stage(const SnakeWorld *world)
{
    return min_int((world->bonus_steps - 1) / stage_steps(world) + 1, BONUS_STAGES);
}

void food_remove_bonus(SnakeWorld *world)
{
    world->holds[world->bonus] = HOLDS_NOTHING;
    world->bonus = world->bonus_steps = 0;
}

void food_add_bonus(SnakeWorld *world)
{
    int cell = food_free_cell(world);
    if (cell == NO_CELL)
        return;
    if (world->bonus_steps)
        food_remove_bonus(world);
    world->holds[cell] = HOLDS_BONUS;
    world->bonus = cell;
    world->bonus_steps = BONUS_STAGES * stage_steps(world);
}

void food_put_fruit(SnakeWorld *world, int cell, int fresh)
{
    assert(!world->holds[cell] && world->fruit_count < FRUIT_MAX);
    world->holds[cell] = HOLDS_FRUIT;
    world->fruits[world->fruit_count++] = (Fruit){cell, fresh};
}

void food_remove_fruit(SnakeWorld *world, Fruit *fruit)
{
    world->holds[fruit->cell] = HOLDS_NOTHING;
    *fruit = world->fruits[--world->fruit_count];
}

Fruit *food_fruit_at(SnakeWorld *world, int cell)
{
    for (int i = 0; i < world->fruit_count; i++)
        if (world->fruits[i].cell == cell)
            return &world->fruits[i];
    return NULL;
}

static bool add_fruit(SnakeWorld *world)
{
    int cell = food_free_cell(world);
    if (cell == NO_CELL && world->bonus_steps) { /* the last free cell is the fruit's by right */
        cell = world->bonus;
        food_remove_bonus(world);
    }
    if (cell == NO_CELL)
        return false;
    food_put_fruit(world, cell, 0);
    return true;
}

static CellPatch bunch_patch(int cell)
{
    return (CellPatch){cell, 3, 2};
}

const Fruit *food_bunch(const SnakeWorld *world, CellPatch *patch)
{
    for (int first = 0; world->terms.bunches && first < world->fruit_count; first++) {
        int count = 0;
        *patch = bunch_patch(world->fruits[first].cell);
        for (int i = 0; i < world->fruit_count; i++)
            count += bunch_has(*patch, world->fruits[i].cell);
        if (count == BUNCH_FRUITS)
            return &world->fruits[first];
    }
    return NULL;
}

void food_drop_bunch(SnakeWorld *world, CellPatch bunch)
{
    for (int i = world->fruit_count - 1; i >= 0; i--)
        if (bunch_has(bunch, world->fruits[i].cell))
            food_remove_fruit(world, &world->fruits[i]);
}

/* Two above and one below, so that no straight run bites them all. */
static void add_bunch(SnakeWorld *world)
{
    const Snake *snake = &world->snakes[0];
    CellPatch out;
    if (snake->length + snake->growth < BUNCH_LENGTH || world->fruit_count >= world->terms.fruits ||
        world->eaten + BUNCH_FRUITS > world->terms.quota)
        return;
    for (int tries = 0; tries < BUNCH_TRIES && !food_bunch(world, &out); tries++) {
        CellPatch patch = bunch_patch(food_free_cell(world));
        bool fits = patch.cell != NO_CELL && board_has_floor(&world->board, patch, BUNCH_ROOM);
        for (int i = 0; fits && i < patch.width * patch.height; i++)
            fits = !world->holds[patch_cell(patch, i)];
        for (int i = 0; fits && i < BUNCH_FRUITS; i++)
            food_put_fruit(world, patch_cell(patch, 2 * i), 0);
    }
}

void food_sow(SnakeWorld *world)
{
    bool sated = world_exit_is_open(world) || (world_is_at_guard(world) && !world->boss.kind);
    while (sated && world_is_at_guard(world) && world->fruit_count) /* the lesson has the floor */
        food_remove_fruit(world, world->fruits);
    if (world->terms.bunches)
        add_bunch(world);
    CellPatch bunch;
    bool bunched = food_bunch(world, &bunch);
    while (!sated && world->fruit_count < world->terms.fruits + bunched * (BUNCH_FRUITS - 1))
        if (!add_fruit(world))
            break;
    Flood flood;
    world_flood(world, &flood, 0);
    flood_from(&flood, world->snakes[0].head, 0);
    for (Fruit *fruit = world->fruits; fruit < world->fruits + world->fruit_count; fruit++) {
        int steps = flood.time[fruit->cell];
        if (steps == FLOOD_NEVER) /* shut in for now: allow for the body to pass */
            steps = world->snakes[0].length + world->board.width;
        int detour = DETOUR_STEPS + (bunched && bunch_has(bunch, fruit->cell) ? BUNCH_STEPS : 0);
        fruit->fresh = min_int(steps + detour + steps / DETOUR_SHARE, BOARD_CELLS);
    }
}

void food_score(SnakeWorld *world, int points)
{
    world->score = min_int(world->score + points, TALLY_MAX);
}

void food_count_meal(SnakeWorld *world)
{
    world->eaten = min_int(world->eaten + 1, TALLY_MAX);
    world->bonus_due |= world->eaten % BONUS_EVERY == 0;
}

static int eat_fruit(SnakeWorld *world, int who, Fruit *fruit)
{
    bool fresh = fruit->fresh > 0;
    food_remove_fruit(world, fruit);
    snake_grow(&world->snakes[who], world->terms.growth);
    if (who != 0)
        return 0;
    int multiplier = fresh ? world->multiplier : 1;
    world->multiplier = min_int(multiplier + fresh, MULTIPLIER_MAX);
    world->spoilt = min_int(world->spoilt + !fresh, TALLY_MAX);
    if (world_is_at_guard(world)) /* a fight that is put off must not be a way to score */
        return 0;
    food_count_meal(world);
    return FRUIT_POINTS * multiplier;
}

static int eat_bonus(SnakeWorld *world, int who)
{
    int points = BONUS_POINTS * food_bonus_stage(world) * world->multiplier;
    food_remove_bonus(world);
    world->coins = min_int(world->coins + (who == 0), TALLY_MAX);
    return who == 0 ? points : 0;
}

bool food_eat(SnakeWorld *world, int who, int cell, int factor)
{
    bool bonus = world->holds[cell] == HOLDS_BONUS;
    if (!bonus && world->holds[cell] != HOLDS_FRUIT)
        return false;
    int points = bonus ? eat_bonus(world, who) : eat_fruit(world, who, food_fruit_at(world, cell));
    points *= factor;
    food_score(world, points);
    world->snakes[who].meal = (Meal){cell, points, .bonus = bonus};
    return true;
}

void food_age(SnakeWorld *world)
{
    bool keeps = world->terms.guarded && world->eaten >= world->terms.quota;
    for (int i = 0; i < world->fruit_count && !keeps; i++)
        world->fruits[i].fresh -= world->fruits[i].fresh > 0;
    if (world->bonus_steps && --world->bonus_steps == 0)
        food_remove_bonus(world);
}

/* It runs the way that the snake is going if it can, so that it is overtaken and does not dodge. */
static void scurry(SnakeWorld *world, Fruit *mouse)
{
    const Snake *snake = &world->snakes[0];
    int distance = cell_distance(mouse->cell, snake->head), worth[DIRECTIONS];
    for (Direction way = 0; way < DIRECTIONS; way++) {
        int cell = board_beside(&world->board, mouse->cell, way);
        worth[way] = is_free(world, cell) && cell_distance(cell, snake->head) == distance + 1;
    }
    Direction way = direction_of_most_worth(worth, snake->heading);
    if (distance > MOUSE_SIGHT || distance < MOUSE_FROZEN || !worth[way])
        return;
    world->holds[mouse->cell] = HOLDS_NOTHING;
    mouse->cell = board_beside(&world->board, mouse->cell, way);
    world->holds[mouse->cell] = HOLDS_FRUIT;
    if (mouse->fresh)
        mouse->fresh = min_int(mouse->fresh + MOUSE_STEPS, BOARD_CELLS);
}

void food_step(SnakeWorld *world, bool meal)
{
    food_age(world);
    for (int i = 0; world->terms.mice && world->steps % MOUSE_STEPS == 0 && i < world->fruit_count;
         i++)
        scurry(world, &world->fruits[i]);
    if (meal || (world->boss.health && world->fruit_count < world->terms.fruits))
        food_sow(world);
    if (world->bonus_due)
        food_add_bonus(world);
    world->bonus_due = false;
}
