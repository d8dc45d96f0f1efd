/* Labels are placed from the oldest on, so that a new one never moves one that is being read.
 * All points are shown as one sum, at the latest kill, and a label takes the nearest free row.
 */
#include "labels.h"

#include <stdio.h>
#include <string.h>

#include "../rules/locks.h"
#include "bursts.h"

#define RISE_TICKS 36 /* a label climbs a row in this time */
#define DETOUR_MAX 3  /* rows */
#define GOOD_NEWS (DAY_INK | PAPER(RGB(1, 5, 5)) | BOLD)

typedef struct {
    UfoEffect effect;
    char text[40];
    Footprint place;
} FloatingLabel;

static bool is_points(const UfoEffect *effect)
{
    return effect->kind == EFFECT_BURST || effect->kind == EFFECT_WRECK;
}

static bool is_summed(const UfoEffect *effect)
{
    return is_points(effect) || effect->kind == EFFECT_SWEEP;
}

/* These give way to the game. */
static bool is_reward(const UfoEffect *effect)
{
    return is_points(effect) || effect->kind == EFFECT_BULLSEYE;
}

/* These are about the gun, and show above it, out of the way of the saucers. */
static bool is_advice(const UfoEffect *effect)
{
    return effect->kind == EFFECT_TYPO || effect->kind == EFFECT_NO_LOCK ||
           effect->kind == EFFECT_EMPTY || effect->kind == EFFECT_WARNING;
}

/* The text is empty if the effect has no label. */
static void write_text(FloatingLabel *label)
{
    static const char *const pickups[PICKUP_KINDS] = {" SHIELD +1 ", " BOMB! ", " SHOTGUN! "};
    static const char *const blunders[TRICK_COUNT] = {
        "", "", " WRONG ORDER! ", " TOO SOON! ", " A DECOY! ", " A HOSTAGE! ", "", " IT WAS SHUT! ",
        "", ""};
    int number = label->effect.number;
    char points[sizeof label->text];
    UfoEffectKind kind = label->effect.kind;
    snprintf(points, sizeof points,
             kind == EFFECT_FRIEND  ? " FRIEND! %+d "
             : kind == EFFECT_SWEEP ? " CLEAN SWEEP! %+d "
                                    : "%+d",
             number);
    const char *text = "";
    switch (kind) {
    case EFFECT_BURST:
    case EFFECT_WRECK:
    case EFFECT_SWEEP:
    case EFFECT_FRIEND: text = points; break;
    case EFFECT_BULLSEYE: text = "BULLSEYE"; break;
    case EFFECT_LOST: text = number ? points : " escaped "; break;
    case EFFECT_MISS: text = " miss "; break;
    case EFFECT_LOW: text = " too low for a bonus "; break;
    case EFFECT_IN_ORDER: text = number < NUMBERED_MAX ? " IN ORDER! " : " ALL IN ORDER! "; break;
    case EFFECT_DOUBLE: text = " DOUBLE! "; break;
    case EFFECT_FOOLED: text = blunders[clamp_int(number, 0, TRICK_COUNT - 1)]; break;
    case EFFECT_NO_LOCK: text = " type a letter to lock on "; break;
    case EFFECT_TYPO:
        snprintf(label->text, sizeof label->text, " no %c up there! ",
                 ufo_letters[clamp_int(number, 1, LETTER_COUNT) - 1]);
        return;
    case EFFECT_SPARK: text = number ? " BOUNCED! " : ""; break;
    case EFFECT_WARNING: text = " WARNING! The next costs a shield "; break;
    case EFFECT_EMPTY: text = " no shells "; break;
    case EFFECT_STRUCK: text = number ? " SHIELD HOLDS " : " SHIELD -1 "; break;
    case EFFECT_TAKEN: text = " TAKEN! "; break;
    case EFFECT_PICKUP: text = pickups[clamp_int(number, 0, PICKUP_KINDS - 1)]; break;
    default: break;
    }
    snprintf(label->text, sizeof label->text, "%s", text);
}

static Style style_of(const UfoEffect *effect)
{
    if (is_reward(effect))
        return PROMPT_STYLE;
    if (effect->kind == EFFECT_MISS || effect->kind == EFFECT_LOW || effect->kind == EFFECT_NO_LOCK)
        return DAY_INK | PAPER(GREY(22));
    bool good = effect->kind == EFFECT_PICKUP || effect->kind == EFFECT_DOUBLE ||
                effect->kind == EFFECT_SWEEP || effect->kind == EFFECT_IN_ORDER;
    return good ? GOOD_NEWS : GREY(23) | PAPER(RGB(3, 0, 0)) | BOLD;
}

/* The effect's label, in the place that it would have if it were alone. */
static FloatingLabel label_of(const Pane *pane, UfoEffect effect)
{
    FloatingLabel label = {.effect = effect};
    write_text(&label);
    Point at = ufo_pane_point(pane, effect.at);
    int width = (int)strlen(label.text),
        risen = pane->large + pane->large * effect.age / RISE_TICKS;
    label.place = (Footprint){
        .left = clamp_int(nearest_int(at.x) - width / 2, 0, pane->canvas.width - width),
        .width = width,
        .row = clamp_int(nearest_int(at.y) - 2 - risen - (effect.kind == EFFECT_BULLSEYE), 1,
                         pane->canvas.height - 1)};
    return label;
}

/* Whether one row of text overlaps a place, or runs into it with no gap. */
static bool touches(Footprint text, Footprint place)
{
    return text.row >= place.row - place.above && text.row <= place.row + place.below &&
           text.left <= place.left + place.width && place.left <= text.left + text.width;
}

/* The first of the labels that the place touches, or -1. */
static int label_at(const FloatingLabel *labels, int count, Footprint place)
{
    for (int i = 0; i < count; i++)
        if (touches(place, labels[i].place))
            return i;
    return -1;
}

/* Adds a label to those placed, and returns how many there are then. */
static int place_label(const Pane *pane, FloatingLabel *labels, int count, FloatingLabel label)
{
    for (int i = 0; i < count && is_summed(&label.effect); i++)
        if (is_summed(&labels[i].effect)) {
            if (labels[i].effect.kind == EFFECT_SWEEP)
                label.effect.kind = EFFECT_SWEEP;
            label.effect.number += labels[i].effect.number;
            label = label_of(pane, label.effect);
            labels[i] = labels[--count];
        }
    for (int step = 1; step <= 2 * DETOUR_MAX + 1; step++) {
        int row = label.place.row;
        if (row >= 1 && row < pane->canvas.height && label_at(labels, count, label.place) < 0) {
            labels[count++] = label;
            break;
        }
        label.place.row += step % 2 ? -step : step;
    }
    return count;
}

void ufo_draw_labels(Pane *pane, const UfoEffects *effects, const Flock *flock)
{
    FloatingLabel labels[EFFECT_MAX];
    FloatingLabel advice = {0};
    int count = 0;
    for (int i = 0; i < effects->count; i++) {
        const UfoEffect *effect = &effects->list[i];
        /* Of each kind of remark only the latest is shown, or a run of them would cover the sky. */
        bool outdone = !is_points(effect) && effect != ufo_effects_latest(effects, effect->kind);
        outdone |= (effect->kind == EFFECT_BULLSEYE || effect->kind == EFFECT_LOW ||
                    effect->kind == EFFECT_IN_ORDER) &&
                   ufo_effects_latest(effects, EFFECT_SWEEP);
        bool waits = is_reward(effect) || effect->kind == EFFECT_LOW ||
                     effect->kind == EFFECT_IN_ORDER || effect->kind == EFFECT_SWEEP;
        FloatingLabel label = label_of(pane, *effect);
        if (flock->boss && (effect->kind == EFFECT_FOOLED || effect->kind == EFFECT_STRUCK))
            label.place.row = pane->foreground - 2; /* clear of its face */
        if (is_advice(effect))
            advice = label;
        else if (*label.text && !outdone && (!waits || effect->age >= FIREBALL_TICKS))
            count = place_label(pane, labels, count, label);
    }
    canvas_centre(&pane->canvas, pane->foreground, style_of(&advice.effect), "%s", advice.text);
    for (const FloatingLabel *label = labels; label < labels + count; label++) {
        bool in_the_way = flock->boss && is_reward(&label->effect);
        for (const Flyer *flyer = flock->list; flyer < flock->list + flock->count; flyer++)
            in_the_way |= flyer->visibility && touches(label->place, flyer->place) &&
                          (is_reward(&label->effect) || label->place.row == flyer->place.row);
        if (!in_the_way)
            canvas_text(&pane->canvas, label->place.left, label->place.row,
                        style_of(&label->effect), label->text);
    }
}
