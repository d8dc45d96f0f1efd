#include "effects.h"

#include <string.h>

static void drop_oldest(Effects *effects)
{
    memmove(effects->list, effects->list + 1, (size_t)--effects->count * sizeof *effects->list);
}

void ufo_effects_add(Effects *effects, Effect effect)
{
    if (effects->count == EFFECT_MAX)
        drop_oldest(effects);
    effect.x = clamp_int(effect.x, 0, FIELD_WIDTH - 1);
    effect.y = clamp_int(effect.y, 0, FIELD_HEIGHT - 1);
    effect.number = clamp_int(effect.number, -POINTS_MAX, POINTS_MAX);
    effects->list[effects->count++] = effect;
}

void ufo_effects_miss(Effects *effects, int x, int y)
{
    Hole *holes = effects->holes;
    if (effects->hole_count == HOLE_MAX)
        memmove(holes, holes + 1, (size_t)--effects->hole_count * sizeof *holes);
    holes[effects->hole_count++] = (Hole){x, y};
    ufo_effects_add(effects, (Effect){.kind = EFFECT_FLASH, .x = x, .y = y});
}

void ufo_effects_tick(Effects *effects)
{
    int kept = 0;
    for (int i = 0; i < effects->count; i++)
        if (++effects->list[i].age < EFFECT_TICKS)
            effects->list[kept++] = effects->list[i];
    effects->count = kept;
}

static void cell_fields(int *x, int *y, Fields *fields)
{
    field_int(fields, "x", x, 0, FIELD_WIDTH - 1);
    field_int(fields, "y", y, 0, FIELD_HEIGHT - 1);
}

void ufo_effects_fields(Effects *effects, Fields *fields)
{
    static const char *const kinds[] = {"burst", "spark", "friend", "flash",
                                        "empty", "lost",  "round",  NULL};
    field_int(fields, "effects", &effects->count, 0, EFFECT_MAX);
    for (int i = 0; i < effects->count; i++) {
        Effect *effect = &effects->list[i];
        fields_enter(fields, "effect", i);
        effect->kind = field_enum(fields, "kind", effect->kind, kinds);
        effect->colour = field_enum(fields, "colour", effect->colour, ufo_colour_names);
        cell_fields(&effect->x, &effect->y, fields);
        field_int(fields, "number", &effect->number, -POINTS_MAX, POINTS_MAX);
        field_int(fields, "age", &effect->age, 0, EFFECT_TICKS - 1);
        fields_leave(fields);
    }
    field_int(fields, "holes", &effects->hole_count, 0, HOLE_MAX);
    for (int i = 0; i < effects->hole_count; i++) {
        fields_enter(fields, "hole", i);
        cell_fields(&effects->holes[i].x, &effects->holes[i].y, fields);
        fields_leave(fields);
    }
}
