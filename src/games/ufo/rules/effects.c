#include "effects.h"

#include <string.h>

#define DEBRIS_FALL 0.4

static int lifetime(UfoEffectKind kind)
{
    return kind == EFFECT_WRECK ? WRECK_TICKS : kind == EFFECT_SHOT ? SHOT_TICKS : EFFECT_TICKS;
}

void ufo_effects_add(UfoEffects *effects, UfoEffect effect)
{
    if (effects->count == EFFECT_MAX)
        memmove(effects->list, effects->list + 1, (size_t)--effects->count * sizeof effect);
    effect.at = bearing_in_range(effect.at);
    effect.from = bearing_in_range(effect.from);
    effect.radius = fmin(effect.radius, 1);
    effect.number = clamp_int(effect.number, -POINTS_MAX, POINTS_MAX);
    effects->list[effects->count++] = effect;
}

void ufo_effects_tick(UfoEffects *effects)
{
    int kept = 0;
    for (int i = 0; i < effects->count; i++)
        if (++effects->list[i].age < lifetime(effects->list[i].kind))
            effects->list[kept++] = effects->list[i];
    effects->count = kept;
}

const UfoEffect *ufo_effects_latest(const UfoEffects *effects, UfoEffectKind kind)
{
    for (int i = effects->count - 1; i >= 0; i--)
        if (effects->list[i].kind == kind)
            return &effects->list[i];
    return NULL;
}

bool ufo_effects_recent(const UfoEffects *effects, UfoEffectKind kind, int ago, int ticks)
{
    for (const UfoEffect *effect = effects->list; effect < effects->list + effects->count; effect++)
        if (effect->kind == kind && effect->age >= ago && effect->age - ago < ticks)
            return true;
    return false;
}

Bearing ufo_debris_place(const UfoEffect *debris)
{
    double share = (double)debris->age / EFFECT_TICKS;
    return (Bearing){debris->at.across, debris->at.up - DEBRIS_FALL * share * share};
}

void ufo_effects_fields(UfoEffects *effects, Fields *fields)
{
    static const char *const kinds[] = {
        "burst",  "bullseye", "spark",  "friend",  "miss",  "empty", "lost",    "round",
        "struck", "rescue",   "taken",  "pickup",  "wreck", "shot",  "ray",     "ring",
        "debris", "run",      "double", "sweep",   "wound", "hot",   "fooled",  "return",
        "low",    "in_order", "typo",   "no_lock", "salvo", "help",  "warning", NULL};
    field_int(fields, "effects", &effects->count, 0, EFFECT_MAX);
    for (int i = 0; i < effects->count; i++) {
        UfoEffect *effect = &effects->list[i];
        fields_enter(fields, "effect", i);
        effect->kind = field_enum(fields, "kind", effect->kind, kinds);
        effect->colour = field_enum(fields, "colour", effect->colour, ufo_colour_names);
        ufo_bearing_fields(&effect->at, fields);
        field_real(fields, "radius", &effect->radius, 0, 1);
        field_int(fields, "number", &effect->number, -POINTS_MAX, POINTS_MAX);
        field_int(fields, "age", &effect->age, 0, lifetime(effect->kind) - 1);
        if (fields_since(fields, 3) &&
            (effect->kind == EFFECT_RAY || effect->kind == EFFECT_RETURN)) {
            fields_enter(fields, "from", -1);
            ufo_bearing_fields(&effect->from, fields);
            fields_leave(fields);
        }
        fields_leave(fields);
    }
}
