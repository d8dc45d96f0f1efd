#include "bursts.h"

#include "bosses.h"
#include "prop.h"
#include "saucer.h"

#define MARK_TICKS 18
#define WRECK_PARTING 8 /* columns */
#define FALL_TICKS 18
#define LARGE_FIREBALL 14 /* the columns of a disc that makes one */

// clang-format off
static const Prop flash = {
    (const PropRow[]){
        {"  \\  |  /",  ""},
        {"-=#######=-", "  SSSSSSS"},
        {"  /  |  \\",  ""},
        {0}},
    (const PropRow[]){
        {"    \\    |    /",    ""},
        {"     \\#######/",     "      SSSSSSS"},
        {"--=#############=--", "   SSSSSSSSSSSSS"},
        {"     /#######\\",     "      SSSSSSS"},
        {"    /    |    \\",    ""},
        {0}}};

static const Prop fireball = {
    (const PropRow[]){
        {" `. \\/ .'",  ""},
        {"=- BOOM -=",  "  rrrrrr"},
        {" .' /\\ `.",  ""},
        {0}},
    (const PropRow[]){
        {"  `.   /\\  /|  .'",   "       rr  rr"},
        {"   _\\\\/  \\/ |/_",   "    rrroooorrr"},
        {"-==_   BOOM   _==-",   " rrrooyyyyyyoorrr"},
        {"    /|/\\  /\\\\",     "    rrrroorrr"},
        {"  .'    \\/    `.",    "        rr"},
        {0}}};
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

/* A flash, and then a ball of flame, as large as what it was. */
static void draw_fireball(Pane *pane, Bearing at, double radius, int age)
{
    if (age < 0 || age >= FIREBALL_TICKS)
        return;
    Pane sized = *pane;
    sized.large = 2 * radius * pane->columns > LARGE_FIREBALL;
    Point foot = ufo_pane_point(pane, at);
    foot.y += 1 + sized.large;
    ufo_paint_prop(&sized, foot,
                   age < STEP_TICKS && pane->large && !pane->plain ? &flash : &fireball);
}

/* After the flame, the two halves fall apart. A small pane has the bytes for only a glimpse. */
static void draw_halves(Pane *pane, const UfoEffect *effect)
{
    int step = (effect->age - FIREBALL_TICKS) / FALL_TICKS;
    if (effect->age < FIREBALL_TICKS || pane->plain || (step && !pane->large))
        return;
    Footprint place = ufo_pane_footprint(pane, (Silhouette){effect->at, effect->radius});
    place.row += (1 + pane->large) * (1 + 2 * step);
    ufo_draw_broken_saucer(pane, place, (1 + pane->large) * (1 + step));
}

/* The glass cracks, and the edge of the picture burns for a moment. */
static void draw_strike(Pane *pane, const UfoEffect *effect)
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
            sketch_line(canvas, ufo_pane_point(pane, at), ufo_pane_point(pane, next),
                        pane->ink | BOLD);
            at = next;
        }
    }
    draw_fireball(pane, effect->at, 0.14, effect->age);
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
                             (int)(WRECK_PARTING * fallen * fallen) * (1 + pane->large));
    else if (effect->age < last_blast + STEP_TICKS && !pane->plain)
        canvas_wash(&pane->canvas, 0, 0, pane->canvas.width, pane->horizon, RGB(2, 0, 1));
    Rng rng = scatter_of(effect);
    for (int start = 0; start < last_blast + 5 * beat; start += beat) {
        Bearing part = at;
        part.across += radius * rng_real(&rng, -0.8, 0.8);
        part.up += radius * rng_real(&rng, -0.15, 0.25);
        int age = effect->age - min_int(start, last_blast);
        draw_fireball(pane, part, start < last_blast ? 0.07 : 0.14, age);
    }
}

static void draw_shapes(Pane *pane, const UfoEffect *effect)
{
    switch (effect->kind) {
    case EFFECT_BURST:
        draw_fireball(pane, effect->at, effect->radius, effect->age);
        draw_halves(pane, effect);
        break;
    case EFFECT_FRIEND: draw_fireball(pane, effect->at, effect->radius, effect->age); break;
    case EFFECT_SPARK:
    case EFFECT_PICKUP:
        if (effect->age < MARK_TICKS)
            draw_sparks(pane, effect);
        break;
    case EFFECT_STRUCK: draw_strike(pane, effect); break;
    default: break;
    }
}

/* They open one after another, and stay open, in the sky that the closing panel leaves. */
void ufo_draw_fireworks(Pane *pane, int age)
{
    static const Bearing places[] = {
        {-0.47, 0.3}, {0.25, 0.33}, {0.48, 0.13}, {-0.2, 0.34}, {-0.45, 0.1}};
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

void ufo_draw_effects(Pane *pane, const UfoEffects *effects)
{
    for (int i = 0; i < effects->count; i++)
        if (!is_mark(&effects->list[i]))
            draw_shapes(pane, &effects->list[i]);
}

void ufo_draw_marks(Pane *pane, const UfoEffects *effects, UfoBoss boss)
{
    for (int i = 0; i < effects->count; i++)
        if (effects->list[i].kind == EFFECT_WRECK)
            draw_wreck(pane, &effects->list[i], boss);
        else if (is_mark(&effects->list[i]))
            draw_shapes(pane, &effects->list[i]);
}
