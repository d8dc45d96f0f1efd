#include "clinch.h"

#include "coil.h"
#include "food.h"
#include "hedgehog.h"

/* It grows by turns as a cross and as a square, which makes it roughly round. */
CellSet clinch_shock(const CellSet *inside, int reach)
{
    CellSet shock = *inside;
    for (int i = 0; i < reach; i++) {
        CellSet was = shock;
        for (int y = 0; y < SET_ROWS; y++) {
            uint64_t upright =
                was.rows[max_int(y - 1, 0)] | was.rows[y] | was.rows[min_int(y + 1, SET_ROWS - 1)];
            uint64_t level = i % 2 ? was.rows[y] : upright;
            shock.rows[y] = upright | level << 1 | level >> 1;
        }
    }
    return shock;
}

/* Takes the tail off at the foremost segment in the shock, but leaves most of the snake. */
static void snip(Melee *melee, int who, int victim, const CellSet *shock)
{
    SnakeWorld *world = &melee->world;
    Snake *snake = &world->snakes[victim];
    int most = min_int(snake->length / SNIP_SHARE, snake->length - START_LENGTH);
    int lost = 0, cell = snake->tail;
    for (int i = 1; i <= snake->length; i++, cell = segment_next(world, cell))
        if (set_has(shock, cell))
            lost = min_int(i, most);
    if (lost <= 0 || melee->contenders[victim].shield)
        return;
    melee->contenders[victim].shield = SHIELD_STEPS;
    for (int i = 0; i < lost; i++) {
        cell = snake->tail;
        snake_cut(world, victim, cell);
        if (i % REMAINS_EVERY && world->terms.fruits && world->fruit_count < FRUIT_MAX)
            food_put_fruit(world, cell, REMAINS_STEPS);
    }
    melee_report(melee, (MeleeReport){victim, who, SNIP_POINTS, .cell = cell, .deed = DEED_SNIP});
}

/* The worth of what a cell had in it. A crushed snake pays more when its crash is settled. */
static int squeeze(Melee *melee, int who, int cell)
{
    SnakeWorld *world = &melee->world;
    int owner = segment_owner(world, cell);
    if (world->holds[cell] == HOLDS_HEDGEHOG) {
        hedgehog_remove(world, cell);
        return PRIZE_HEDGEHOG_POINTS;
    }
    if (owner >= 0 && world->snakes[owner].head == cell &&
        melee->contenders[owner].life == LIFE_MOVING) {
        melee_wreck(melee, owner, CRASH_CRUSHED, who);
        return CUT_POINTS;
    }
    const Fruit *fruit = food_fruit_at(world, cell);
    return fruit && fruit_is_scrap(fruit) ? 0 : COIL_FACTOR * melee_take_food(melee, who, cell);
}

void clinch(Melee *melee, int who)
{
    SnakeCoil coil;
    if (!coil_find(&melee->world, who, COIL_TOUCH, &coil))
        return;
    int points = 0;
    for (int cell = NO_CELL; (cell = set_next(&coil.inside, cell)) != NO_CELL;)
        points += squeeze(melee, who, cell);
    if (points)
        points = melee_report(melee, (MeleeReport){who, who, points, .deed = DEED_COIL});
    coil_flash(&melee->world.snakes[who], &coil, points);
    if (!points)
        return;
    CellSet shock = clinch_shock(&coil.inside, SHOCK_REACH);
    for (int victim = 0; victim < SNAKE_MAX; victim++)
        if (victim != who && melee->contenders[victim].life == LIFE_MOVING)
            snip(melee, who, victim, &shock);
}
