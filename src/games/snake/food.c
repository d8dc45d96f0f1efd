/* Fruit, the bonus and the multiplier. Only a meal looks over the board; other steps do not. */
#include "world.h"

#define FRUIT_POINTS 10
#define BONUS_POINTS 10 /* for each stage that is left */
#define BONUS_EVERY 5
#define BONUS_SPAN 12  /* a stage lasts the board's width and height over this, in steps */
#define DETOUR_STEPS 4 /* a near-shortest route may be longer by this, */
#define DETOUR_SHARE 4 /* and by one step in so many */

static bool is_free(const World *world, int cell)
{
    return world->board.tiles[cell] == TILE_FLOOR && !world->holds[cell];
}

static int random_free_cell(World *world)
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

static int stage_steps(const World *world)
{
    return max_int((world->board.width + world->board.height) / BONUS_SPAN, 2);
}

int food_bonus_stage(const World *world)
{
    return min_int((world->bonus_steps - 1) / stage_steps(world) + 1, BONUS_STAGES);
}

static void remove_bonus(World *world)
{
    world->holds[world->bonus] = HOLDS_NOTHING;
    world->bonus = world->bonus_steps = 0;
}

static void add_bonus(World *world)
{
    int cell = random_free_cell(world);
    if (cell == NO_CELL)
        return;
    if (world->bonus_steps)
        remove_bonus(world);
    world->holds[cell] = HOLDS_BONUS;
    world->bonus = cell;
    world->bonus_steps = BONUS_STAGES * stage_steps(world);
}

static bool add_fruit(World *world)
{
    int cell = random_free_cell(world);
    if (cell == NO_CELL && world->bonus_steps) { /* the last free cell is the fruit's by right */
        cell = world->bonus;
        remove_bonus(world);
    }
    if (cell == NO_CELL)
        return false;
    world->holds[cell] = HOLDS_FRUIT;
    world->fruits[world->fruit_count++] = (Fruit){.cell = cell};
    return true;
}

void food_sow(World *world)
{
    while (!snake_exit_is_open(world) && world->fruit_count < world->terms.fruits)
        if (!add_fruit(world))
            break;
    Flood flood;
    snake_flood(world, &flood, 0);
    flood_from(&flood, world->snakes[0].head, 0);
    for (Fruit *fruit = world->fruits; fruit < world->fruits + world->fruit_count; fruit++) {
        int steps = flood.time[fruit->cell];
        if (steps == FLOOD_NEVER) /* shut in for now: allow for the body to pass */
            steps = world->snakes[0].length + world->board.width;
        fruit->fresh = min_int(steps + DETOUR_STEPS + steps / DETOUR_SHARE, BOARD_CELLS);
    }
}

void food_score(World *world, int points)
{
    world->score = min_int(world->score + points, TALLY_MAX);
}

static void eat_fruit(World *world, int who, Fruit *fruit)
{
    Snake *snake = &world->snakes[who];
    snake->growth = min_int(snake->growth + world->terms.growth, GROWTH_MAX);
    if (who == 0) {
        if (!fruit->fresh)
            world->multiplier = 1;
        food_score(world, FRUIT_POINTS * world->multiplier);
        world->multiplier = min_int(world->multiplier + (fruit->fresh > 0), MULTIPLIER_MAX);
        world->eaten = min_int(world->eaten + 1, TALLY_MAX);
        world->bonus_due = world->eaten % BONUS_EVERY == 0;
    }
    *fruit = world->fruits[--world->fruit_count];
}

bool food_eat(World *world, int who, int cell)
{
    if (world->holds[cell] == HOLDS_BONUS) {
        if (who == 0)
            food_score(world, BONUS_POINTS * food_bonus_stage(world) * world->multiplier);
        remove_bonus(world);
        return true;
    }
    for (int i = 0; i < world->fruit_count; i++)
        if (world->fruits[i].cell == cell) {
            eat_fruit(world, who, &world->fruits[i]);
            return true;
        }
    return false;
}

void food_step(World *world, bool meal)
{
    for (int i = 0; i < world->fruit_count; i++)
        world->fruits[i].fresh -= world->fruits[i].fresh > 0;
    if (world->bonus_steps && --world->bonus_steps == 0)
        remove_bonus(world);
    if (meal)
        food_sow(world);
    if (world->bonus_due)
        add_bonus(world);
    world->bonus_due = false;
}
