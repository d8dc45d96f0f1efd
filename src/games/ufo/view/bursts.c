#include "bursts.h"

#include "saucer.h"

#define DEBRIS_STEP 12
#define DEBRIS_LOOKS 3
#define MARK_TICKS 18
#define RING_TICKS 24
#define RING_STEPS 2
#define DEBRIS_FALL 0.75 /* bearings a second, each second */

/* The same effect always scatters the same way. */
static Rng scatter_of(const UfoEffect *effect)
{
    return rng_seeded((uint64_t)((effect->at.across + 1) * 1e6));
}

static void put_at(Pane *pane, Bearing at, Style style, const char *sprite)
{
    ufo_paint_sprite(pane, ufo_pane_point(pane, at), style, sprite);
}

/* Above and below whatever was hit, which stays in sight for the next shot. */
static void draw_sparks(Pane *pane, const UfoEffect *effect)
{
    const Style style = RGB(5, 5, 3) | BOLD;
    Point at = ufo_pane_point(pane, effect->at);
    int reach = 1 + nearest_int(effect->radius * pane->rows / 2);
    ufo_paint_sprite(pane, (Point){at.x, at.y - reach}, style, "*\\ | /*");
    ufo_paint_sprite(pane, (Point){at.x, at.y + reach}, style, "*/ | \\*");
}

/* A flash, and then a ball of flame that flies apart. Only the core of the flash has a paper. */
static void draw_fireball(Pane *pane, Bearing at, double radius, int age)
{
    // clang-format off
    static const char *const frames[][FIREBALL_STEPS] = {
        {" \\|/\n"
         "-###-\n"
         " /|\\",

         "\\ ' /\n"
         "-*@*-\n"
         "/ . \\"},

        {"  \\ | /\n"
         "-=#####=-\n"
         "  / | \\",

         " \\ .-'-. /\n"
         "-=( *@* )=-\n"
         " / `-.-' \\"},

        {"   \\   |   /\n"
         "    \\#####/\n"
         "--=#########=--\n"
         "    /#####\\\n"
         "   /   |   \\",

         "  \\   .-'-.   /\n"
         "   .-( * * )-.\n"
         "-=( * *@@@* * )=-\n"
         "   `-( * * )-'\n"
         "  /   `-.-'   \\"}};
    // clang-format on
    if (age < 0 || age >= DEBRIS_DELAY)
        return;
    double width = 2 * radius * pane->columns;
    int size = (width > 6) + (width > 14), step = pane->plain ? 0 : age / STEP_TICKS;
    Point foot = ufo_pane_point(pane, at);
    foot.y += size < 2 ? 1 : 2;
    const char *rows = frames[size][step];
    ufo_paint_prop(pane, foot,
                   &(Prop){(step ? RGB(5, 2, 0) : RGB(5, 5, 2)) | BOLD, "#",
                           RGB(5, 5, 2) | PAPER(GREY(23)) | BOLD, rows, rows});
}

/* Two halves of the rim, the dome, and shards, each tumbling through its own list of looks. */
static void draw_debris(Pane *pane, const UfoEffect *effect, Colour colour, int age)
{
    static const char *const pieces[][2][DEBRIS_LOOKS] = {
        {{"(==", "\\\\", "=/"}, {"(=====", "`-.\n  `=.", "\\\\\n \\\\"}},
        {{"==)", "//", "\\="}, {"=====)", "  .-'\n.='", " //\n//"}},
        {{"/o\\", "(o", "\\o/"}, {" __\n/oo\\", "(8", "\\oo/"}},
        {{"*", "+", "."}, {"#", "*", "+"}}};
    if (age < DEBRIS_DELAY || age >= DEBRIS_DELAY + DEBRIS_LOOKS * DEBRIS_STEP)
        return;
    Rng rng = scatter_of(effect);
    int step = (age - DEBRIS_DELAY) / DEBRIS_STEP;
    double time = (DEBRIS_DELAY + step * DEBRIS_STEP) * TICK_SECONDS;
    bool small = effect->radius < 2.5 * NOTCH;
    bool large = effect->radius * pane->columns > 7;
    int count = pane->plain ? 2 : 3 + 3 * pane->large;
    for (int i = 0; i < count; i++) {
        double aside =
            i < 2 ? (2 * i - 1) * rng_real(&rng, 0.6, 1) : rng_real(&rng, -1, 1) / (1 + (i == 2));
        double lift = rng_real(&rng, 0, 0.14) + (i >= 2) * 0.1;
        Bearing at = {effect->at.across + aside * (effect->radius / 2 + 0.17 * time),
                      effect->at.up + (lift - DEBRIS_FALL * time / 2) * time};
        put_at(pane, at, colour | BOLD, pieces[small ? 3 : min_int(i, 3)][large][step]);
    }
}

/* A shock wave. A small pane has room only for its sides. */
static void draw_ring(Pane *pane, const UfoEffect *effect)
{
    int step = effect->age * RING_STEPS / RING_TICKS + 1, dots = pane->large ? 24 : 2;
    double radius = fmin(effect->radius, RANGE_SIDE) * (step + 1) / (RING_STEPS + 1);
    for (int i = 0; effect->age < RING_TICKS && i < dots; i++) {
        double across = cosine(2 * PI * i / dots), up = sine(2 * PI * i / dots);
        put_at(pane, (Bearing){effect->at.across + radius * across, effect->at.up + radius * up},
               RGB(3, 5, 5) | BOLD,
               pane->large  ? "+"
               : across < 0 ? "(("
                            : "))");
    }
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
                        GREY(23) | BOLD);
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

/* It sinks, burning, and then goes up all at once. */
static void draw_wreck(Pane *pane, const UfoEffect *effect)
{
    const int last_blast = WRECK_TICKS - EFFECT_TICKS, beat = 2 * STEP_TICKS;
    double fallen = fmin((double)effect->age / last_blast, 1);
    Bearing at = {effect->at.across, lerp(effect->at.up, 0.05, fallen * fallen)};
    double radius = effect->radius;
    if (effect->age < last_blast)
        ufo_draw_hulk(pane, ufo_pane_footprint(
                                pane, (Silhouette){at, radius, radius * 0.38, radius * 0.28, 0}));
    else if (effect->age < last_blast + STEP_TICKS && !pane->plain)
        canvas_wash(&pane->canvas, 0, 0, pane->canvas.width, pane->horizon, RGB(2, 0, 1));
    Rng rng = scatter_of(effect);
    for (int start = 0; start < last_blast + 5 * beat; start += beat) {
        UfoEffect part = {.at = at, .radius = start < last_blast ? 0.07 : 0.14};
        part.at.across += radius * rng_real(&rng, -0.8, 0.8);
        part.at.up += radius * rng_real(&rng, -0.15, 0.25);
        int age = effect->age - min_int(start, last_blast);
        draw_fireball(pane, part.at, part.radius, age);
        if (start >= last_blast && age >= 0)
            draw_debris(pane, &part, ufo_disc_colour(effect->colour), age);
    }
}

static void draw_shapes(Pane *pane, const UfoEffect *effect)
{
    bool fresh = effect->age < MARK_TICKS;
    Point at = ufo_pane_point(pane, effect->at);
    switch (effect->kind) {
    case EFFECT_BURST:
    case EFFECT_FRIEND:
        draw_debris(pane, effect,
                    effect->kind == EFFECT_BURST ? ufo_disc_colour(effect->colour) : GREY(22),
                    effect->age);
        draw_fireball(pane, effect->at, effect->radius, effect->age);
        break;
    case EFFECT_SPARK:
    case EFFECT_PICKUP:
        if (fresh)
            draw_sparks(pane, effect);
        break;
    case EFFECT_MISS:
        ufo_paint_sprite(pane, (Point){at.x, at.y + fresh}, GREY(17),
                         fresh ? " .-.\n(   )\n `-'" : ".:.");
        break;
    case EFFECT_LOST:
        ufo_paint_sprite(pane, at, GREY(17), fresh ? ".:::." : " . : .\n.:   :.");
        break;
    case EFFECT_STRUCK: draw_strike(pane, effect); break;
    case EFFECT_BLAST: draw_ring(pane, effect); break;
    case EFFECT_WRECK: draw_wreck(pane, effect); break;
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
    return effect->kind == EFFECT_MISS || effect->kind == EFFECT_SPARK ||
           effect->kind == EFFECT_STRUCK || effect->kind == EFFECT_WRECK;
}

void ufo_draw_effects(Pane *pane, const UfoEffects *effects)
{
    for (int i = 0; i < effects->count; i++)
        if (!is_mark(&effects->list[i]))
            draw_shapes(pane, &effects->list[i]);
}

void ufo_draw_marks(Pane *pane, const UfoEffects *effects)
{
    for (int i = 0; i < effects->count; i++)
        if (is_mark(&effects->list[i]))
            draw_shapes(pane, &effects->list[i]);
}
