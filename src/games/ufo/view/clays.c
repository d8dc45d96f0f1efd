#include "clays.h"

#include <stdio.h>
#include <string.h>

#include "saucer.h"

#define TRAIL_DOTS 40    /* in a flight, and twice as many in a large pane */
#define WARNING_TICKS 96 /* before a landing, in which its mark closes */
#define WARNING_STEPS 4
#define BURST_BEATS 6
#define BEAT_TICKS (BURST_TICKS / BURST_BEATS)
#define BURST_REACH 0.13
#define CHAIN_REACH 0.025  /* more, for each hit before it */
#define FLEETING_TICKS 130 /* a small pane shows no shadow for a shorter flight */
#define CROWD 16           /* discs in a launch, from which a small pane saves bytes */
#define CHAIN_MOST 5
#define MISS_TICKS 14
#define FLAME_INK RGB(5, 5, 1)
#define LOSS_STYLE (NIGHT_INK | PAPER(RGB(4, 0, 0)) | BOLD)

static bool is_crowded(const Pane *pane, int thrown)
{
    return !pane->large && thrown >= CROWD;
}

static bool is_fleeting(const Pane *pane, const Disc *disc)
{
    return !pane->large && disc->life < FLEETING_TICKS;
}

static void plot(Pane *pane, Bearing at, Style style, int glyph)
{
    Point cell = ufo_pane_point(pane, at);
    canvas_put(&pane->canvas, nearest_int(cell.x), nearest_int(cell.y), style, glyph);
}

/* Each dot stays where it fell, so that only the two ends cost bytes. */
static void draw_trail(Pane *pane, const Flyer *flyer)
{
    const Disc *disc = flyer->disc;
    int step = disc->life / (TRAIL_DOTS << pane->large) + 1;
    for (int age = max_int(disc->age - disc->life / 3, 0) / step * step; age < disc->age;
         age += step) {
        Bearing at = ufo_disc_silhouette(disc, age).at;
        double y = ufo_pane_point(pane, at).y;
        if (at.up > 0 && bearing_gap(at, flyer->seen.at) > flyer->seen.radius)
            plot(pane, at, ufo_saucer_paints[disc->colour] | BOLD, y < round(y) ? '\'' : '.');
    }
}

static Footprint ground_under(const Pane *pane, const Disc *disc, int age)
{
    Silhouette seen = ufo_disc_silhouette(disc, age);
    seen.at.up = -EYE_HEIGHT / seen.depth;
    return ufo_pane_footprint(pane, seen);
}

static void draw_landing_mark(Pane *pane, const Disc *disc)
{
    Footprint mark = ground_under(pane, disc, disc->life);
    int warning = min_int(WARNING_TICKS, disc->life / 2 + 1);
    int gap = (disc->life - disc->age) * WARNING_STEPS / warning, x = mark.left + mark.width / 2;
    Style style = gap < WARNING_STEPS ? PLAYER_GOLD | BOLD : pane->ink | BOLD;
    canvas_text(&pane->canvas, x - 2 * pane->large, mark.row, style, pane->large ? "-=x=-" : "x");
    for (int side = -1; side <= 1 && gap < WARNING_STEPS; side += 2)
        canvas_put(&pane->canvas,
                   x + side * (max_int(mark.width / 2, 2 * pane->large) + 1 + (gap << pane->large)),
                   mark.row, style, "()"[side > 0]);
}

void ufo_draw_flights(Pane *pane, const Flock *flock, int thrown)
{
    for (const Flyer *flyer = flock->list; flyer < flock->list + flock->count; flyer++) {
        if (is_fleeting(pane, flyer->disc))
            continue;
        Footprint shadow = ground_under(pane, flyer->disc, flyer->disc->age);
        canvas_fill(&pane->canvas, flyer->place.left, shadow.row, flyer->place.width, 1, GREY(10),
                    ':');
        if (!pane->plain && !is_crowded(pane, thrown))
            draw_trail(pane, flyer);
    }
    for (int i = 0; i < flock->count; i++)
        if (!is_fleeting(pane, flock->list[i].disc))
            draw_landing_mark(pane, flock->list[i].disc);
}

/* A jagged star of fire: white, and then of its colour round a hot core. */
static void draw_flame(Pane *pane, Bearing at, double radius, bool cooling, Colour paint)
{
    Point middle = ufo_pane_point(pane, at);
    double wide = radius * pane->columns, tall = 0.8 * radius * pane->rows;
    for (int row = -(int)tall; row <= tall; row++)
        for (int column = -(int)wide; column <= wide; column++) {
            double across = column / wide, down = row / tall;
            double square = fmax(across * across + down * down, 0.01);
            double slant = 2 * across * down / square; /* the sine of twice the angle */
            double out = sqrt(square) * (1 + 2.2 * slant * slant * (1 - slant * slant));
            bool core = !cooling || out < 0.5;
            if (out < 1)
                canvas_put(&pane->canvas, nearest_int(middle.x) + column,
                           nearest_int(middle.y) + row,
                           FLAME_INK | PAPER(core ? RGB(5, 5, 4) : paint) | BOLD, core ? '#' : '%');
        }
}

/* A flame, and then rays that break into sparks and sink. A small pane has the bytes for every
 * other beat, and in a crowd for one small star. */
static void draw_burst(Pane *pane, const UfoEffect *burst, int chain, bool crowded)
{
    static const double spreads[BURST_BEATS] = {0.5, 0.8, 0.85, 1, 1.08, 1.12};
    int beat = burst->age / BEAT_TICKS;
    if (!pane->large || pane->plain)
        beat = (int[]){1, 2, 4, BURST_BEATS}[min_int(beat / 2, 3)];
    if (beat >= (crowded || pane->plain ? 2 : BURST_BEATS))
        return;
    Colour paint = chain > 1 ? RGB(5, 3, 0) : ufo_saucer_paints[burst->colour];
    double reach = (BURST_REACH + CHAIN_REACH * (chain - 1) + burst->radius / 2) * spreads[beat];
    if (crowded) {
        Point at = ufo_pane_point(pane, burst->at);
        ufo_paint_sprite(pane, (Point){at.x, at.y + 1}, FLAME_INK | BOLD,
                         " *\\ | /*\n*--   --*\n */ | \\*");
        ufo_paint_sprite(pane, at, FLAME_INK | PAPER(RGB(5, 5, 4)) | BOLD, "#####");
        return;
    }
    if (beat < 2) {
        draw_flame(pane, burst->at, reach, beat, paint);
        return;
    }
    int rays = 8 << pane->large, length = beat < 4 ? 3 + 2 * pane->large : 1;
    for (int ray = 0; ray < rays; ray++) {
        double across = cosine(2 * PI * ray / rays), up = sine(2 * PI * ray / rays);
        int line = fabs(up) < 0.4 ? '-' : fabs(across) < 0.4 ? '|' : across * up > 0 ? '/' : '\\';
        for (int i = length - 1; i >= 0; i--) {
            double out = reach * (1 - 0.55 * i / length);
            plot(pane,
                 (Bearing){burst->at.across + out * across,
                           burst->at.up + 0.8 * out * up - 0.002 * beat * beat},
                 FLAME_INK | BOLD,
                 i          ? line
                 : beat < 5 ? '*'
                            : '.');
        }
    }
}

static void draw_points(Pane *pane, Bearing place, int rise, Style style, const char *word,
                        int points)
{
    Point at = ufo_pane_point(pane, place);
    char text[32];
    snprintf(text, sizeof text, "%s%+d", word, points);
    int width = (int)strlen(text);
    canvas_text(&pane->canvas,
                clamp_int(nearest_int(at.x) - width / 2, 0, pane->canvas.width - width),
                nearest_int(at.y) - rise, style, text);
}

static void draw_landing(Pane *pane, const UfoEffect *landing, bool crowded)
{
    static const char *const dust[] = {" \\  |  /\n-.\\\\|//.-", " .:'   ':.\n(::.___.::)"};
    if (!crowded)
        ufo_paint_sprite(pane, ufo_pane_point(pane, landing->at), RGB(5, 3, 1) | BOLD,
                         dust[landing->age >= 2 * BEAT_TICKS]);
    draw_points(pane, landing->at, crowded ? 0 : 2, LOSS_STYLE, "", landing->number);
}

void ufo_draw_breaks(Pane *pane, const UfoEffects *effects, int thrown)
{
    static const char *const words[CHAIN_MOST] = {"", "DOUBLE ", "TRIPLE! ", "FOUR!! ",
                                                  "BLAZING!!! "};
    const UfoEffect *end = effects->list + effects->count,
                    *hit = ufo_effects_latest(effects, EFFECT_BURST);
    int chain = 0, sum = 0;
    for (const UfoEffect *effect = effects->list; effect < end; effect++) {
        if (effect->kind == EFFECT_BURST) {
            chain = min_int(chain + 1, CHAIN_MOST);
            sum += effect->number;
            draw_burst(pane, effect, chain, is_crowded(pane, thrown));
        } else if (effect->kind == EFFECT_LOST) {
            draw_landing(pane, effect, is_crowded(pane, thrown));
        } else if (effect->kind == EFFECT_MISS && effect->age < MISS_TICKS) {
            ufo_paint_sprite(pane, ufo_pane_point(pane, effect->at), GREY(16), "(.)");
        }
    }
    if (chain && hit->age >= 2 * BEAT_TICKS && hit->age < BURST_TICKS)
        draw_points(pane, hit->at, 0, chain > 1 ? PROMPT_STYLE | BOLD : NIGHT_INK | BOLD,
                    words[chain - 1], sum);
}
