/* The arena's clock, its scores, and who is to blame for a crash. */
#include "food.h"
#include "melee.h"

bool melee_is_in(const Melee *melee, int who)
{
    int ahead = 0; /* people, and bots with a better claim */
    for (int i = 0, passed = 0; i < SNAKE_MAX; i++) {
        int other = (melee->first_bot + i) % SNAKE_MAX;
        passed |= other == who;
        ahead += melee->contenders[other].person || !passed;
    }
    return melee->contenders[who].person || ahead < melee->crowd;
}

int melee_snakes(const Melee *melee)
{
    int snakes = 0;
    for (int who = 0; who < SNAKE_MAX; who++)
        snakes += melee_is_in(melee, who);
    return snakes;
}

int melee_ticks_left(const Melee *melee)
{
    const Contest *contest = &contests[melee->twist];
    return max_int(contest->seconds * TICK_RATE - melee->step * contest->terms.period, 0);
}

int melee_seconds_left(const Melee *melee)
{
    return seconds_in(melee_ticks_left(melee));
}

bool melee_is_finale(const Melee *melee)
{
    return melee_ticks_left(melee) <= FINALE_SECONDS * TICK_RATE;
}

int melee_multiplier(const Melee *melee, int who)
{
    int most =
        melee->lenient && !melee->contenders[who].person ? LENIENT_MULTIPLIER : MULTIPLIER_MAX;
    return min_int(1 + melee->world.snakes[who].length / SEGMENTS_A_MULTIPLE, most);
}

int melee_trail_points(const Melee *melee, int who)
{
    return melee->world.snakes[who].length / SEGMENTS_A_POINT;
}

int melee_place(const Melee *melee, int who)
{
    int place = 1;
    for (int other = 0; other < SNAKE_MAX; other++)
        place += melee->contenders[other].posted > melee->contenders[who].posted &&
                 melee_is_in(melee, other);
    return place;
}

int melee_award(Melee *melee, int who, Earning earning, int points)
{
    Contender *contender = &melee->contenders[who];
    points *= melee_is_finale(melee) ? 2 : 1;
    contender->score = min_int(contender->score + points, TALLY_MAX);
    contender->earned[earning] = min_int(contender->earned[earning] + points, TALLY_MAX);
    return points;
}

int melee_take_food(Melee *melee, int who, int cell)
{
    SnakeWorld *world = &melee->world;
    bool bonus = world->holds[cell] == HOLDS_BONUS;
    if (!bonus && world->holds[cell] != HOLDS_FRUIT)
        return 0;
    Fruit *fruit = food_fruit_at(world, cell);
    bool scrap = fruit && fruit_is_scrap(fruit);
    int points = bonus   ? BONUS_POINTS * food_bonus_stage(world)
                 : scrap ? SCRAP_POINTS
                         : FRUIT_POINTS;
    snake_grow(&world->snakes[who], scrap ? 1 : world->terms.growth);
    if (fruit)
        food_remove_fruit(world, fruit);
    else
        food_remove_bonus(world);
    return points;
}

int melee_report(Melee *melee, MeleeReport report)
{
    report.step = melee->step;
    if (report.culprit != NOBODY) {
        int multiplier = melee_multiplier(melee, report.culprit);
        Earning earning = report.deed == DEED_COIL ? EARNED_COILING : EARNED_FIGHTING;
        report.points = melee_award(melee, report.culprit, earning, report.points * multiplier);
    }
    melee->report_count = min_int(melee->report_count + 1, REPORTS_KEPT);
    for (int i = melee->report_count - 1; i > 0; i--)
        melee->reports[i] = melee->reports[i - 1];
    melee->reports[0] = report;
    return report.points;
}

/* Only a snake that is under way gets the credit for being run into. */
void melee_wreck(Melee *melee, int who, SnakeCrash crash, int into)
{
    bool credit = into != NOBODY && into != who && melee->contenders[into].life == LIFE_MOVING;
    melee->world.snakes[who].crash = crash;
    melee->contenders[who].culprit = credit ? into : NOBODY;
    melee->contenders[who].bumped = crash == CRASH_HEAD_ON;
    contender_set_life(&melee->contenders[who], LIFE_WRECKED, WRECK_STEPS);
}
