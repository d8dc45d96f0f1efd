/* The arena as fields. The board is not among them, since the seed gives it. */
#include "arena.h"
#include "world_fields.h"

#define STEPS_MAX BOARD_CELLS /* more than any round has */

static void contender_fields(Fields *f, Contender *contender, const Snake *snake)
{
    static const char *const lives[] = {"away", "hatching", "moving", "wrecked", NULL};
    field_bool(f, "person", &contender->person);
    contender->life = field_enum(f, "life", contender->life, lives);
    field_int(f, "pause", &contender->pause, 0, HATCH_STEPS);
    field_int(f, "dash", &contender->dash, 0, DASH_STEPS);
    field_int(f, "culprit", &contender->culprit, NOBODY, SNAKE_MAX - 1);
    field_int(f, "score", &contender->score, 0, TALLY_MAX);
    field_int(f, "posted", &contender->posted, 0, TALLY_MAX);
    field_int(f, "cuts", &contender->cuts, 0, TALLY_MAX);
    field_int(f, "crashes", &contender->crashes, 0, TALLY_MAX);
    if (fields_since(f, 3)) {
        field_bool(f, "bumped", &contender->bumped);
        field_int(f, "shield", &contender->shield, 0, SHIELD_STEPS);
        field_ints(f, "earned", contender->earned, EARNINGS, 0, TALLY_MAX);
    }
    fields_require(f, (contender->life == LIFE_AWAY) == !snake->length,
                   "only a snake that is away has no length");
}

static void melee_fields(Fields *f, const char *name, const SnakeArena *arena, Melee *melee)
{
    static const char *const deeds[] = {"trap", "crush", "snip", "bump", "coil", NULL};
    fields_enter(f, name, -1);
    melee->twist = field_enum(f, "twist", melee->twist, twist_names);
    if (fields_since(f, 4)) {
        field_int(f, "crowd", &melee->crowd, 0, SNAKE_MAX);
        field_int(f, "first_bot", &melee->first_bot, 0, SNAKE_MAX - 1);
        field_bool(f, "lenient", &melee->lenient);
    } else {
        static const int crowds[TWISTS] = {8, 1, 4, 4, 6, 3, 5};
        melee->crowd = crowds[melee->twist];
    }
    if (!melee->world.board.width)
        arena_build(arena, melee);
    world_fields(f, &melee->world);
    fields_require(f, melee->world.snake_count == SNAKE_MAX, "every seat must have a snake");
    fields_require(f, !melee->world.boss.kind, "the arena has no boss");
    field_int(f, "step", &melee->step, 0, STEPS_MAX);
    for (int who = 0; who < SNAKE_MAX; who++) {
        fields_enter(f, "seat", who);
        contender_fields(f, &melee->contenders[who], &melee->world.snakes[who]);
        fields_leave(f);
    }
    field_int(f, "reports", &melee->report_count, 0, REPORTS_KEPT);
    for (int i = 0; i < melee->report_count; i++) {
        MeleeReport *report = &melee->reports[i];
        fields_enter(f, "report", i);
        field_int(f, "victim", &report->victim, 0, SNAKE_MAX - 1);
        field_int(f, "culprit", &report->culprit, NOBODY, SNAKE_MAX - 1);
        field_int(f, "points", &report->points, 0, TALLY_MAX);
        field_int(f, "cell", &report->cell, 0, BOARD_CELLS - 1);
        field_int(f, "step", &report->step, 0, melee->step);
        if (fields_since(f, 3))
            report->deed = field_enum(f, "deed", report->deed, deeds);
        if (fields_since(f, 4))
            field_crash(f, &report->crash);
        fields_leave(f);
    }
    fields_leave(f);
}

void arena_fields(void *state, Fields *f)
{
    SnakeArena *arena = state;
    field_u64(f, "seed", &arena->seed);
    field_bool(f, "shared", &arena->shared);
    arena->rivals = field_enum(f, "rivals", arena->rivals, skill_names);
    field_bool(f, "begun", &arena->begun);
    if (fields_since(f, 3)) {
        field_bool(f, "open_choice", &arena->open_choice);
        field_int(f, "countdown", &arena->countdown, 0, COUNTDOWN_TICKS);
    }
    field_int(f, "timer", &arena->timer, 0, TICK_RATE);
    for (int who = 0; who < SNAKE_MAX; who++) {
        fields_enter(f, "seat", who);
        field_int(f, "turns", &arena->turns[who], 0, TALLY_MAX);
        field_bool(f, "dashes", &arena->dashes[who]);
        fields_leave(f);
    }
    melee_fields(f, "now", arena, &arena->now);
    melee_fields(f, "before", arena, &arena->before);
}
