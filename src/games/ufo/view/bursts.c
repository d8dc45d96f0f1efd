#include "bursts.h"

#include <stdio.h>

#include "bosses.h"
#include "saucer.h"
#include "ttyarcade/solids.h"

#define CRACK_INK RGB(3, 0, 0) /* duller than any letter, by day or night */
#define MARK_TICKS 18
#define WRECK_PARTING 8 /* columns */
#define BLAST_STEPS (FIREBALL_TICKS / STEP_TICKS)
#define BLAST_LEAST 0.07 /* the radius of the smallest */
#define BLAST_MOST 0.11
#define BLAST_SQUASH 0.68
#define BREAKABLE_WIDTH 6 /* a narrower saucer leaves no halves */
#define SHARD_FALL 0.3    /* as a bearing, by the end of a burst */
#define CROWD 3
#define FLAME_YELLOW RGB(5, 5, 1)

/* Each colour of saucer goes up in a way of its own: in slime, in flame or in sparks. */
// clang-format off
static const struct {
    const char *word;
    char glyph;
    const char *remains[2]; /* in two sizes */
} blasts[DISC_COLOURS] = {
    [DISC_GREEN] = {"SPLAT", 'o', {
        "o  .oOo.  o\n"
        " (Oo@@@oO)\n"
        "  !  U  !",

        " o     .oOOo.     o\n"
        "   Oo.(oO@@Oo).oO\n"
        "o (oO@@@@@@@@@@Oo) o\n"
        "   `oO@@OooO@@Oo'\n"
        "    !  U    U  !\n"
        "    o  .    .  o"}},
    [DISC_RED] = {"BOOM!", '%', {
        " (%%###%%)\n"
        "   `)#('\n"
        "   ./#\\.",

        "     .(%%%%%%).\n"
        "  (%%%########%%%)\n"
        "   `(%%%####%%%)'\n"
        "        )##(\n"
        "     -=(####)=-\n"
        "       ./##\\."}},
    [DISC_MAGENTA] = {"ZZAP!", '$', {
        "  *\\ | /*\n"
        "*--=$*$=--*\n"
        "  */ | \\*",

        "   *.    ||    .*\n"
        "     `\\\\ || //'\n"
        "*---==$$$**$$$==---*\n"
        "     .// || \\\\.\n"
        "   *'    ||    `*\n"
        "         **"}}};
// clang-format on

/* The same effect always scatters the same way. */
static Rng scatter_of(const UfoEffect *effect)
{
    return rng_seeded((uint64_t)((effect->at.across + 1) * 1e6));
}

/* Above and below whatever was hit, which stays in sight for the next shot. */
static void draw_sparks(Pane *pane, const UfoEffect *effect)
{
    const Style style = pane->ink | BOLD;
    Point at = ufo_pane_point(pane, effect->at);
    int reach = 1 + nearest_int(effect->radius * pane->rows / 2);
    ufo_paint_sprite(pane, (Point){at.x, at.y - reach}, style, "\\ | /");
    ufo_paint_sprite(pane, (Point){at.x, at.y + reach}, style, "/ | \\");
}

/* A white flash, a ball of that colour with a hot core, and what is left of it. Each has few
 * colours, since a change of colour costs more bytes than a run of cells, and a small pane goes
 * without the flash. */
static void draw_fireball(Pane *pane, DiscColour colour, Bearing at, double radius, int age)
{
    const Style paint = DAY_INK | PAPER(ufo_saucer_paints[colour]);
    const struct {
        double reach, core; /* in radii; and the share of that which is the core */
        Cell inner, outer;
    } steps[BLAST_STEPS - 1] = {
        {1, 0, {0}, {'#', RGB(5, 3, 0) | PAPER(NIGHT_INK)}},
        {1.3, 0.6, {'#', DAY_INK | PAPER(FLAME_YELLOW)}, {blasts[colour].glyph, paint}}};
    int step = pane->plain ? 0 : pane->large ? age / STEP_TICKS : 1 + (age >= 2 * STEP_TICKS);
    if (age < 0 || age >= FIREBALL_TICKS)
        return;
    Point middle = ufo_pane_point(pane, at);
    if (step == BLAST_STEPS - 1) {
        ufo_paint_sprite(pane, (Point){middle.x, middle.y + 1 + 2 * pane->large}, paint | BOLD,
                         blasts[colour].remains[pane->large]);
        return;
    }
    double reach = clamp(radius, BLAST_LEAST, BLAST_MOST) * steps[step].reach;
    double wide = reach * pane->columns, tall = reach * pane->rows * BLAST_SQUASH;
    int x = nearest_int(middle.x), y = nearest_int(middle.y);
    for (int row = -(int)tall - 1; row <= tall + 1; row++)
        for (int column = -(int)wide; column <= wide; column++) {
            double across = column / wide, down = row / (tall + 0.3);
            double out = fmax(sqrt(across * across + down * down), 0.01);
            /* Its edge is ragged, by the direction from its middle. */
            out *= 1.15 + 0.15 * sine((9 * across + 5 * down) / out + 40 * at.across);
            Cell cell = out < steps[step].core ? steps[step].inner : steps[step].outer;
            if (out < 1 && cell.glyph)
                canvas_put(&pane->canvas, x + column, y + row, cell.style | BOLD, cell.glyph);
        }
    canvas_text(&pane->canvas, x - 2, y, DAY_INK | BOLD, blasts[colour].word);
}

/* A burst among other discs keeps within the saucer's own outline, so that they stay in sight. */
static void draw_pop(Pane *pane, const UfoEffect *burst)
{
    if (burst->age >= FIREBALL_TICKS)
        return;
    Point at = ufo_pane_point(pane, burst->at);
    char core[24];
    snprintf(core, sizeof core, pane->large ? "-=##%s##=-" : "=%s=", blasts[burst->colour].word);
    ufo_paint_sprite(pane, (Point){at.x, at.y + 1}, pane->ink | BOLD,
                     pane->large ? "`. \\ | / .'\n\n.' / | \\ `." : "\\ | /\n\n/ | \\");
    ufo_paint_sprite(pane, at, DAY_INK | PAPER(ufo_saucer_paints[burst->colour]) | BOLD, core);
}

/* Where a piece that was thrown from a burst has got to, at that age. */
static Point thrown_to(const Pane *pane, const UfoEffect *burst, Bearing kick, int age)
{
    double time = (double)age / EFFECT_TICKS;
    return ufo_pane_point(pane, (Bearing){burst->at.across + kick.across * time,
                                          burst->at.up + (kick.up - SHARD_FALL * time) * time});
}

static void draw_shards(Pane *pane, const UfoEffect *burst, int age)
{
    Rng rng = scatter_of(burst);
    int count = pane->large ? 8 : 4;
    for (int i = 0; i < count; i++) {
        double angle = PI * (i + rng_real(&rng, 0, 1)) / count, speed = rng_real(&rng, 0.26, 0.42);
        Point at =
            thrown_to(pane, burst, (Bearing){speed * cosine(angle), speed * sine(angle)}, age);
        canvas_put(&pane->canvas, nearest_int(at.x), nearest_int(at.y), pane->ink | BOLD,
                   "/-\\|"[(i + age / STEP_TICKS) % 4]);
    }
}

/* After the flame, shards fly and the two halves fall, burning. A small pane has the bytes for
 * fewer steps, and no room for wreckage to linger among the targets. */
static void draw_pieces(Pane *pane, const UfoEffect *burst)
{
    int beat = pane->large ? 9 : 12, since = burst->age - FIREBALL_TICKS;
    if (since < 0 || pane->plain || (!pane->large && since >= beat))
        return;
    int age = FIREBALL_TICKS + since - since % beat + beat / 2;
    int width = ufo_pane_footprint(pane, (Silhouette){burst->at, burst->radius}).width;
    if (since < 3 * beat && (pane->large || width < BREAKABLE_WIDTH))
        draw_shards(pane, burst, age);
    for (int side = -1; side <= 1 && width >= BREAKABLE_WIDTH; side += 2) {
        Point at = thrown_to(pane, burst, (Bearing){side * 0.08, 0}, age);
        int half = width / 2 - 1, x = nearest_int(at.x) - (side < 0) * half, y = nearest_int(at.y);
        Style style =
            FLAME_YELLOW | PAPER(colour_shade(ufo_saucer_paints[burst->colour], 2)) | BOLD;
        ufo_paint_span(pane, x, y, half, style, side < 0 ? "(" : "/", '=', side < 0 ? "/" : ")");
        if (pane->large)
            ufo_paint_sprite(pane, (Point){x + half / 2.0, y - 1},
                             FLAME_YELLOW | PAPER(DANGER_ORANGE) | BOLD, " ) \n(,()");
    }
}

static void draw_cracks(Pane *pane, const UfoEffect *effect)
{
    Canvas *canvas = &pane->canvas;
    Rng rng = scatter_of(effect);
    for (int i = 0; i < 9; i++) {
        double angle = 2 * PI * i / 9;
        Bearing at = effect->at;
        for (int bend = 0; bend < 3; bend++) {
            angle += rng_real(&rng, -0.4, 0.4);
            double length = rng_real(&rng, 0.05, 0.12);
            Bearing next = {at.across + length * cosine(angle), at.up + length * sine(angle) * 0.7};
            sketch_line(canvas, ufo_pane_point(pane, at), ufo_pane_point(pane, next), CRACK_INK);
            at = next;
        }
    }
    draw_fireball(pane, DISC_RED, effect->at, 0.14, effect->age);
}

/* The glass cracks, unless that would hide a boss, and the edge of the picture burns a moment. */
static void draw_strike(Pane *pane, const UfoEffect *effect, const Flock *flock)
{
    Canvas *canvas = &pane->canvas;
    if (!flock->boss)
        draw_cracks(pane, effect);
    if (effect->age >= MARK_TICKS || pane->plain)
        return;
    for (int side = 0; side < 2; side++) {
        canvas_wash(canvas, 0, side * (canvas->height - 1), canvas->width, 1, RGB(2, 0, 0));
        canvas_wash(canvas, side * (canvas->width - 2), 0, 2, canvas->height, RGB(2, 0, 0));
    }
}

/* It breaks in two and sinks, burning, and then goes up all at once. */
static void draw_wreck(Pane *pane, const UfoEffect *effect, UfoBoss boss)
{
    const int last_blast = WRECK_TICKS - EFFECT_TICKS, beat = 2 * STEP_TICKS;
    double fallen = fmin((double)(effect->age - effect->age % beat) / last_blast, 1);
    Bearing at = {effect->at.across, lerp(effect->at.up, 0.05, fallen * fallen)};
    double radius = effect->radius;
    if (effect->age < last_blast)
        ufo_draw_boss_halves(pane, boss, ufo_pane_footprint(pane, (Silhouette){at, radius}),
                             (int)(WRECK_PARTING * fallen * fallen) * (1 + pane->large), 0);
    else if (effect->age < last_blast + STEP_TICKS && !pane->plain)
        canvas_wash(&pane->canvas, 0, 0, pane->canvas.width, pane->horizon, RGB(2, 0, 1));
    Rng rng = scatter_of(effect);
    for (int start = 0; start < last_blast + 5 * beat; start += beat) {
        Bearing part = at;
        part.across += radius * rng_real(&rng, -0.8, 0.8);
        part.up += radius * rng_real(&rng, -0.15, 0.25);
        int age = effect->age - min_int(start, last_blast);
        draw_fireball(pane, DISC_RED, part, start < last_blast ? 0.07 : 0.14, age);
    }
}

/* Whether a disc that is still flying would be in the flames, or a small pane has too much else to
 * show. */
static bool is_crowded(const Pane *pane, const UfoEffect *burst, const Flock *flock)
{
    for (const Flyer *flyer = flock->list; flyer < flock->list + flock->count; flyer++)
        if (flyer->visibility &&
            bearing_gap(flyer->seen.at, burst->at) < flyer->seen.radius + BLAST_MOST)
            return true;
    return flock->boss || (!pane->large && flock->count >= CROWD);
}

static void draw_shapes(Pane *pane, const UfoEffect *effect)
{
    switch (effect->kind) {
    case EFFECT_BURST:
        draw_fireball(pane, effect->colour, effect->at, effect->radius, effect->age);
        draw_pieces(pane, effect);
        break;
    case EFFECT_FRIEND:
        draw_fireball(pane, DISC_RED, effect->at, effect->radius, effect->age);
        break;
    case EFFECT_SPARK:
    case EFFECT_PICKUP:
        if (effect->age < MARK_TICKS)
            draw_sparks(pane, effect);
        break;
    default: break;
    }
}

/* They open one after another, and stay open, in the sky that the closing panel leaves. */
void ufo_draw_fireworks(Pane *pane, int age)
{
    static const Bearing places[] = {
        {-0.35, 0.22}, {0.5, 0.36}, {0.35, 0.22}, {-0.5, 0.36}, {0, 0.22}};
    static const Colour colours[] = {RGB(5, 2, 5), RGB(5, 5, 1), RGB(2, 5, 1), RGB(5, 2, 1),
                                     RGB(1, 5, 5)};
    // clang-format off
    static const char *const frames[] = {
        "*\n\n",

        "\\|/\n"
        "-*-\n"
        "/|\\\n",

        "  * . | . *\n"
        " .  \\ ' /  .\n"
        "* -- -*- -- *\n"
        " '  / . \\  '\n"
        "  * ' | ' *"};
    // clang-format on
    for (int i = 0; i < COUNT(places); i++) {
        int step = min_int(age / STEP_TICKS - 2 * i, COUNT(frames) - 1);
        Point at = ufo_pane_point(pane, places[i]);
        if (step >= 0)
            ufo_paint_sprite(pane, (Point){at.x, at.y + 2}, colours[i] | BOLD, frames[step]);
    }
}

static bool is_mark(const UfoEffect *effect)
{
    return effect->kind == EFFECT_SPARK || effect->kind == EFFECT_STRUCK;
}

void ufo_draw_effects(Pane *pane, const UfoEffects *effects, const Flock *flock)
{
    for (const UfoEffect *effect = effects->list; effect < effects->list + effects->count; effect++)
        if (effect->kind == EFFECT_BURST && (flock->thrifty || is_crowded(pane, effect, flock)))
            draw_pop(pane, effect);
        else if (!is_mark(effect))
            draw_shapes(pane, effect);
}

void ufo_draw_marks(Pane *pane, const UfoEffects *effects, const Flock *flock, UfoBoss boss)
{
    for (int i = 0; i < effects->count; i++)
        if (effects->list[i].kind == EFFECT_WRECK)
            draw_wreck(pane, &effects->list[i], boss);
        else if (effects->list[i].kind == EFFECT_STRUCK)
            draw_strike(pane, &effects->list[i], flock);
        else if (is_mark(&effects->list[i]))
            draw_shapes(pane, &effects->list[i]);
}
