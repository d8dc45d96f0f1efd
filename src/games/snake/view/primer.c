#include "primer.h"

#include "../rules/coil.h"
#include "../rules/terrain.h"

#define ADVICE_STEPS 48
#define TRAP_ADVICE_STEP 360
#define LAST_LESSON_SECONDS 80 /* left, so that none runs into the last minute */

static bool suits(const SnakeWorld *world, const Fruit *fruit, int margin)
{
    return !fruit_is_scrap(fruit) && board_has_floor(&world->board, patch_of(fruit->cell), margin);
}

/* The nearest with room for the path, unless the one in use still has. */
static CoilLesson lesson_at(const SnakeWorld *world, int head, int margin, CoilLesson last)
{
    CoilLesson best = {0};
    for (const Fruit *fruit = world->fruits; fruit < world->fruits + world->fruit_count; fruit++) {
        if (last.margin && fruit->cell == last.fruit && last.margin <= margin &&
            suits(world, fruit, last.margin))
            return last;
        if (suits(world, fruit, margin) &&
            (!best.margin || cell_distance(head, fruit->cell) < cell_distance(head, best.fruit)))
            best = (CoilLesson){fruit->cell, margin};
    }
    return best;
}

static bool is_due(const CoilLesson *lesson, const Melee *melee)
{
    int age = melee->step - lesson->began;
    if (lesson->margin)
        return age < LESSON_STEPS;
    return lesson->given < LESSONS_MAX && (!lesson->given || age >= 2 * LESSON_STEPS) &&
           melee_seconds_left(melee) > LAST_LESSON_SECONDS;
}

void lesson_follow(CoilLesson *lesson, const SnakeArena *arena, int seat)
{
    const Melee *melee = &arena->now;
    const Snake *snake = &melee->world.snakes[seat];
    if (!arena->begun)
        *lesson = (CoilLesson){0};
    CoilLesson last = *lesson, next = {0};
    int margin = LESSON_MARGIN; /* the widest for which it is long enough, or soon will be */
    while (margin && snake->length + snake->growth < coil_lap(patch_of(0), margin))
        margin--;
    if (arena->rivals == SKILL_EASY && !melee->contenders[seat].earned[EARNED_COILING] && margin &&
        snake->length >= coil_lap(patch_of(0), last.margin ? 1 : margin) && is_due(&last, melee))
        next = lesson_at(&melee->world, snake->head, margin, last);
    bool begins = next.margin && !last.margin;
    *lesson = (CoilLesson){next.fruit, next.margin, last.given + begins,
                           begins ? melee->step : last.began};
}

static bool has_just_coiled(const Melee *melee, int seat)
{
    for (int i = 0; i < melee->report_count; i++)
        if (melee->reports[i].deed == DEED_COIL && melee->reports[i].culprit == seat)
            return melee->step - melee->reports[i].step < ADVICE_STEPS;
    return false;
}

bool paint_advice(const BoardPainter *painter, const Melee *melee, int seat,
                  const CoilLesson *lesson)
{
    const Contender *own = &melee->contenders[seat];
    bool untried =
        own->person && melee_snakes(melee) > 1 && own->earned[EARNED_FIGHTING] < CUT_POINTS;
    const char *advice = NULL;
    if (lesson->margin)
        advice = "Follow the path right round the fruit: a COIL pays triple";
    else if (untried && has_just_coiled(melee, seat))
        advice = "Now coil near a rival: the shock SNIPS its tail";
    else if (untried && melee->step >= TRAP_ADVICE_STEP &&
             melee->step < TRAP_ADVICE_STEP + ADVICE_STEPS)
        advice = "TRAP a rival: cut in just ahead of its nose";
    if (advice)
        paint_caption(painter, true, GOLD | BOLD, "%s", advice);
    return advice;
}
