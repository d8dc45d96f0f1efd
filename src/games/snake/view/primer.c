#include "primer.h"

#include "../rules/coil.h"
#include "../rules/terrain.h"

#define ADVICE_STEPS 48
#define TRAP_ADVICE_STEP 360
#define LESSON_STEPS 90 /* after which its words show only on the path */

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

void lesson_follow(CoilLesson *lesson, const SnakeArena *arena, int seat)
{
    const Contender *own = &arena->now.contenders[seat];
    const Snake *snake = &arena->now.world.snakes[seat];
    CoilLesson last = *lesson;
    *lesson = (CoilLesson){0};
    if (arena->rivals != SKILL_EASY || own->earned[EARNED_COILING] ||
        !melee_ticks_left(&arena->now))
        return;
    int length = arena->begun ? snake->length + snake->growth : NOVICE_LENGTH;
    for (int margin = LESSON_MARGIN; margin && !lesson->margin; margin--)
        if (length >= coil_lap(patch_of(0), margin))
            *lesson = lesson_at(&arena->now.world, snake->head, margin, last);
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
    int away = patch_distance(patch_of(lesson->fruit), melee->world.snakes[seat].head);
    bool untried =
        own->person && melee_snakes(melee) > 1 && own->earned[EARNED_FIGHTING] < CUT_POINTS;
    const char *advice = NULL;
    if (lesson->margin && (melee->step < LESSON_STEPS || away <= lesson->margin))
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
