/* Small battles of `defend`, set up by hand. */
#ifndef TURRET_SKIRMISH_H
#define TURRET_SKIRMISH_H

#include "games/turret/rules/course.h"
#include "games/turret/rules/orders.h"

/* Plots of the Plain. The first route passes all three. */
enum { FLAT = PLOT(2, 2), WEST_SLOPE = PLOT(4, 3), HILLTOP = PLOT(5, 3) };
#define NEAR_FLAT 14 /* steps along that route */

static Defend game;

static inline void give(OrderKind kind, int first, int second)
{
    Move move = order(kind, first, second);
    order_carry_out(&game, &move);
}

static inline void run(int ticks)
{
    while (ticks--)
        course_tick(&game, (Lag){0});
}

/* A raid whose own raiders have all been and gone, with one gun on the flat. */
static inline Tower *raid_with(WeaponId weapon, int branch)
{
    game = (Defend){0};
    course_start(&game, &(Setup){.seed = 1}, NULL);
    game.varied = false;
    defend_survey(&game);
    game.crews->scrap = 1000;
    give(ORDER_SELL, game.towers->plot, 0);
    give(ORDER_BUILD, FLAT, (int)weapon);
    if (branch >= 0)
        give(ORDER_UPGRADE, FLAT, branch);
    give(ORDER_CALL, 0, 0);
    game.clock = 60 * TICK_RATE;
    return game.towers;
}

/* It hangs still for ten seconds. */
static inline Raider *add(BreedId breed, int steps, int health)
{
    Raider *raider = &game.raiders[game.raider_count++];
    *raider = (Raider){.serial = ++game.serial,
                       .breed = breed,
                       .travelled = steps * TRAVEL_UNIT,
                       .health = health,
                       .full_health = health,
                       .stunned = 10 * TICK_RATE};
    raider->place = raider_place(raider, &game.land, raider->travelled);
    return raider;
}

static inline int harm_done(const Raider *raider)
{
    return raider->full_health - raider->health;
}

static inline int harm_in_six_seconds(WeaponId weapon, int branch, BreedId breed)
{
    raid_with(weapon, branch);
    Raider *raider = add(breed, NEAR_FLAT - 7, 9999);
    run(6 * TICK_RATE);
    return harm_done(raider);
}

#endif
