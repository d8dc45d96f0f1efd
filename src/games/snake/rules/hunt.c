#include "hunt.h"

#include "boss.h"
#include "coil.h"
#include "food.h"
#include "hedgehog.h"
#include "weakness.h"

#define HEDGEHOG_EVERY 4 /* meals */

static void catch_hedgehog(SnakeWorld *world, int cell)
{
    hedgehog_remove(world, cell);
    food_score(world, HEDGEHOG_POINTS * world->multiplier);
    world->guard_caught |= world_is_at_guard(world);
    for (int i = 0; i < HEDGEHOG_MEALS && world->eaten < world->terms.quota; i++)
        food_count_meal(world);
}

/* True if the cell had anything that pays. */
static bool squeeze(SnakeWorld *world, int cell)
{
    switch (world->holds[cell]) {
    case HOLDS_HEDGEHOG: catch_hedgehog(world, cell); return true;
    case HOLDS_SNARE: snare_remove(world, cell); return false;
    default: return food_eat(world, 0, cell, COIL_FACTOR);
    }
}

bool hunt_squeeze(SnakeWorld *world)
{
    SnakeCoil coil;
    if (!world->terms.coils || !coil_find(world, 0, COIL_TOUCH, &coil))
        return false;
    Snake *snake = &world->snakes[0];
    Meal meal = snake->meal; /* the flash shows these points */
    int score = world->score;
    int pegs = world->boss.mark_count;
    bool caught = weakness_squeeze(world, &coil.inside);
    if (caught)
        boss_hurt(world);
    /* One wide ring may take several pegs. */
    while (lairs[world->boss.kind].weakness == WEAK_PEGS && --pegs > world->boss.mark_count &&
           world->boss.health)
        boss_hurt(world);
    for (int cell = NO_CELL; (cell = set_next(&coil.inside, cell)) != NO_CELL;)
        caught |= squeeze(world, cell);
    snake->meal = meal;
    coil_flash(snake, &coil, world->score - score);
    return caught;
}

/* Where a hedgehog guards the exit, it is the only one. None passes where bunches grow. */
void hunt_stock(SnakeWorld *world, bool meal)
{
    bool passing = meal && !world->terms.bunches && world->eaten % HEDGEHOG_EVERY == 0 &&
                   world->eaten < world->terms.quota;
    bool due = world->terms.guarded ? world_is_at_guard(world) : passing;
    if (due && world->terms.coils && !world->boss.kind && !world->hedgehog_count)
        hedgehog_add(world);
}
