/* On a slow link, or in a hurry, an effect keeps one shape, since every step is paid for in bytes.
 */
#include "blasts.h"

#include <stdlib.h>

#include "../rules/damage.h"
#include "emplacement.h"
#include "livery.h"
#include "ttyarcade/solids.h"

#define STEP_TICKS 5
#define PRIZE_SCRAP 30
#define TRACER_STYLE (RGB(5, 5, 0) | BOLD)
#define ROUND_STYLE (RGB(5, 5, 5) | BOLD)
#define BOLT_STYLE (RGB(4, 5, 5) | BOLD)
#define FLASH_STYLE (RGB(5, 1, 0) | PAPER(RGB(5, 5, 2)) | BOLD)
#define BOON_STYLE (RGB(5, 5, 1) | BOLD | PAPER(GREY(2)))
#define COUP_STYLE (RGB(2, 5, 2) | PAPER(GREY(2)) | BOLD)
#define FIRE_STYLE (RGB(5, 5, 3) | PAPER(RGB(5, 2, 0)) | BOLD)
#define SMOKE_STYLE (GREY(23) | BOLD)
#define SHOCK_STYLE (RGB(2, 0, 4) | PAPER(RGB(5, 4, 5)) | BOLD)
#define LOSS_STYLE (RGB(5, 5, 5) | PAPER(RGB(4, 0, 0)) | BOLD)

/* How far through its life it is, in that many steps: the middle of the step. */
static double stepped_share(const Blast *blast, int steps)
{
    int step = blast->age * steps / blast->life;
    return (step + 0.5) / steps;
}

static double share_of(const Blast *blast, bool slow)
{
    return stepped_share(blast, slow ? 1 : blast->life / STEP_TICKS);
}

static Point between(Point from, Point to, double share)
{
    return (Point){lerp(from.x, to.x, share), lerp(from.y, to.y, share)};
}

static void draw_ray(Canvas *canvas, Point from, Point to, Style style, char glyph)
{
    for (Stroke s = stroke_begin(canvas, from, to); stroke_next(&s);)
        canvas_put(canvas, s.x, s.y, style, glyph ? glyph : s.glyph);
}

static void put_at(Canvas *canvas, Point at, Style style, char glyph)
{
    canvas_put(canvas, nearest_int(at.x), nearest_int(at.y), style, glyph);
}

static void draw_arc(Canvas *canvas, Point from, Point to)
{
    Style style = RGB(5, 4, 5) | BOLD;
    Point first = between(from, to, 0.5), second = first;
    first.x -= 2;
    second.x += 2;
    draw_ray(canvas, from, first, style, 0);
    draw_ray(canvas, first, second, style, 0);
    draw_ray(canvas, second, to, style, 0);
}

/* A Prism's goes on from its raider to the rest. */
static void draw_beam(Canvas *canvas, const Chart *chart, const Defend *defend, const Tower *tower)
{
    Point from = emplacement_muzzle(chart, tower);
    for (int ray = 0; ray < PRISM_RAYS; ray++) {
        int index = defend_raider(defend, tower->rays[ray]);
        if (index < 0)
            return;
        Point held = chart_point(chart, defend->raiders[index].place);
        held = (Point){round(held.x), round(held.y)};
        draw_ray(canvas, from, held, tower_colour(tower) | BOLD, '~');
        from = ray ? from : held;
    }
}

/* It falls behind guns and raiders, so that they stay whole. */
static void put_spark(Canvas *canvas, Point at, Style style, char glyph)
{
    if (sprite_has_room(canvas, nearest_int(at.x), nearest_int(at.y), 1))
        put_at(canvas, at, style, glyph);
}

/* Sparks that fly out to a radius in rows: as streaks at first, then as stars, and at last as
 * embers that sink. Those three take the inks in turn. */
static void draw_sparks(Canvas *canvas, Point centre, double radius, double share,
                        const Colour inks[3])
{
    int count = radius < 4 ? 8 : radius < 7 ? 16 : 32, stage = min_int((int)(share * 3), 2);
    double out = radius * (0.35 + 0.65 * sqrt(share));
    centre = (Point){round(centre.x), round(centre.y) + (stage == 2 ? radius * (share - 0.6) : 0)};
    for (int i = 0; i < count; i++) {
        double east = 2 * cosine(2 * PI * i / count), south = sine(2 * PI * i / count);
        char streak = "-\\|/"[(i * 8 + count / 2) / count % 4];
        if (radius >= 3.2 && stage == 1)
            put_spark(canvas, (Point){centre.x + 0.75 * out * east, centre.y + 0.75 * out * south},
                      inks[2], streak);
        put_spark(canvas, (Point){centre.x + out * east, centre.y + out * south},
                  inks[stage] | BOLD, stage ? "*."[stage - 1] : streak);
    }
}

/* Several are open from the first tick, which is all that a game that has ended shows. */
static void draw_fireworks(Canvas *canvas, const Chart *chart, int age)
{
    enum { SHELLS = 5, STAGES = 7, STAGE_TICKS = 9 };
    static const Colour inks[SHELLS][3] = {{RGB(5, 5, 4), RGB(5, 5, 0), RGB(4, 3, 0)},
                                           {RGB(5, 4, 5), RGB(5, 1, 4), RGB(3, 0, 3)},
                                           {RGB(4, 5, 5), RGB(1, 5, 5), RGB(0, 3, 4)},
                                           {RGB(5, 4, 3), RGB(5, 2, 0), RGB(4, 1, 0)},
                                           {RGB(4, 5, 4), RGB(2, 5, 1), RGB(1, 3, 0)}};
    for (int i = 0; i < SHELLS; i++) {
        int step = age / STAGE_TICKS + 3 * i, stage = step % STAGES, round = step / STAGES;
        Point at = {canvas->width * (i + 0.5) / SHELLS,
                    canvas->height * (0.3 + 0.1 * ((i + round) % 3))};
        draw_sparks(canvas, at, 8 * chart->up, (stage + 0.8) / STAGES, inks[(i + round) % SHELLS]);
        draw_sparks(canvas, at, 4 * chart->up, (stage + 0.8) / STAGES,
                    inks[(i + round + 2) % SHELLS]);
    }
}

/* The muzzle of the gun that fired it; or where it began, if it glanced off a raider. */
static Point source_of(const Chart *chart, const Defend *defend, const Blast *shot)
{
    for (const Tower *tower = defend->towers; tower < defend->towers + defend->tower_count; tower++)
        if (vec_distance(tower_rating(tower, &defend->land).pivot, shot->from) < 0.1)
            return emplacement_muzzle(chart, tower);
    return chart_point(chart, shot->from);
}

/* One bold stroke for a whole line, by its slope. */
static char streak_of(Point from, Point to)
{
    return "|/=\\"[angle_eighth(arctan2(to.x - from.x, 2 * (from.y - to.y))) % 4];
}

/* Two rounds, which run out along the line of fire. */
static void draw_tracer(Canvas *canvas, Point from, Point to, const Blast *tracer)
{
    for (int round = 0; round < 2; round++)
        put_at(canvas, between(from, to, (round + stepped_share(tracer, 3)) / 2), ROUND_STYLE,
               streak_of(from, to));
}

/* A bar of light, whose tail then runs after its head. */
static void draw_bolt(Canvas *canvas, Point from, Point to, double share)
{
    if (share < 0.25)
        draw_ray(canvas, from, to, BOLT_STYLE | PAPER(RGB(1, 3, 4)), streak_of(from, to));
    else if (share < 0.7)
        draw_ray(canvas, between(from, to, (share - 0.25) / 0.45), to, BOLT_STYLE,
                 streak_of(from, to));
}

void blasts_draw_fire(Canvas *canvas, const Chart *chart, const Defend *defend, bool slow)
{
    for (int i = 0; i < defend->tower_count && !slow; i++)
        draw_beam(canvas, chart, defend, &defend->towers[i]);
    for (const Blast *blast = defend->blasts; blast < defend->blasts + defend->blast_count;
         blast++) {
        Point from = source_of(chart, defend, blast), to = chart_point(chart, blast->to);
        if (blast->kind == BLAST_TRACER && !slow) {
            draw_tracer(canvas, from, to, blast);
        } else if (blast->kind == BLAST_SHELL && !slow) {
            put_at(canvas, between(from, to, share_of(blast, slow)), RGB(0, 0, 0) | BOLD, '@');
        } else if (blast->kind == BLAST_RAIL) {
            draw_bolt(canvas, from, to, share_of(blast, slow));
        } else if (blast->kind == BLAST_FIREWORKS) {
            draw_fireworks(canvas, chart, slow ? 0 : blast->age);
        } else if (blast->kind == BLAST_ARC) {
            draw_arc(canvas, from, to);
        }
    }
}

/* A fireball of a radius in rows, at a share of its life. */
static void draw_fireball(Canvas *canvas, Point centre, double radius, double share)
{
    static const Style flames[] = {RGB(5, 3, 0) | PAPER(RGB(5, 5, 2)), FIRE_STYLE,
                                   RGB(5, 3, 0) | PAPER(RGB(3, 0, 0))};
    int middle_x = nearest_int(centre.x), middle_y = nearest_int(centre.y);
    double core = 0.6 * radius * fmin(0.7 + share, 1);
    for (int y = -(int)core; y <= (int)core; y++)
        for (int x = -(int)(2 * core); x <= (int)(2 * core); x++) {
            double out = (sqrt(x * x / 4.0 + y * y) + 0.3 * fmin(abs(x) / 2.0, abs(y))) / core;
            int heat = (int)(2 * share + 1.6 * out - 0.4);
            if (out <= 1 && heat < COUNT(flames))
                canvas_put(canvas, middle_x + x, middle_y + y, flames[heat] | BOLD, "@#*"[heat]);
        }
}

/* A burst that keeps one shape while it lasts, with a heart of that style. */
static void draw_puff(Canvas *canvas, Point at, const char *rows, Style heart)
{
    Sprite puff = sprite_of(rows);
    puff.body = heart;
    sprite_draw(canvas, &puff, nearest_int(at.x), nearest_int(at.y) + puff.height / 2, RAIDER_LINES,
                false);
}

static void draw_burst(Canvas *canvas, const Chart *chart, Point at, Style heart)
{
    draw_puff(canvas, at, chart->large ? " .-~-.\n(* * *)\n `-~-'" : ">*<", heart);
}

/* Pieces that are thrown up and out, and fall. */
static void draw_debris(Canvas *canvas, Point at, double reach, double share)
{
    static const Point throws[] = {{-2, -1.6}, {2.1, -1.9}, {-1, -2.5}, {1.1, -2.7}};
    for (int i = 0; i < COUNT(throws); i++)
        put_spark(canvas,
                  (Point){at.x + reach * share * throws[i].x,
                          at.y + reach * share * (throws[i].y + 2.2 * share)},
                  share < 0.6 ? TRACER_STYLE : RGB(5, 2, 0), share < 0.6 ? '*' : '.');
}

/* At this size a computed ball would be a square. */
static void draw_small_fire(Canvas *canvas, int x, int y, double share)
{
    static const PaintBox box = {['w'] = RGB(5, 3, 0) | PAPER(RGB(5, 5, 2)) | BOLD,
                                 ['o'] = FIRE_STYLE,
                                 ['r'] = RGB(5, 3, 0) | PAPER(RGB(3, 0, 0)) | BOLD};
    // clang-format off
    static const char *const stages[][2] = {
        {"  (##).\n(#@@@#)\n `(#)",   "  oooo\noowwwoo\n  ooo"},
        {" (*#*)\n(*#@#*)\n  ' '",    " rrorr\nrrooorr"},
        {" (*:*)\n  ):(",              "  rrr"}};
    // clang-format on
    const char *const *stage = stages[(int)(share * COUNT(stages))];
    canvas_painted(canvas, x - 3, y - 1, stage[0], stage[1], box, RGB(5, 2, 0) | BOLD);
}

/* A white-hot star, a ball of fire that cools as it rises, and then any rich prize. */
static void draw_kill(Canvas *canvas, const Chart *chart, const Blast *kill, bool slow)
{
    Point at = chart_point(chart, kill->from);
    double share = stepped_share(kill, slow ? 2 : 12), burnt = (share - 0.12) / 0.43;
    int x = nearest_int(at.x), y = nearest_int(at.y);
    if (kill->value <= 2) { /* a wasp only pops */
        if (share < 0.3)
            draw_puff(canvas, at, share < 0.15 ? "<*>" : "- * -", FLASH_STYLE);
        return;
    }
    if (share < 0.12) {
        draw_puff(canvas, at,
                  chart->large ? "  `.  ^  .'\n    <@@@>\n--<@@@@@@@>--\n    <@@@>\n  .'  v  `."
                               : "  . ^ ,\n-<@@@@@>-\n  ' v `",
                  RGB(5, 4, 0) | PAPER(RGB(5, 5, 5)) | BOLD);
    } else if (burnt < 1 && chart->large) {
        draw_fireball(canvas, at, 4.8, burnt);
    } else if (burnt < 1) {
        draw_small_fire(canvas, x, y, burnt);
    } else if (kill->value >= PRIZE_SCRAP) {
        canvas_print(canvas, x - 4, y - (int)(4 * (share - 0.55)), BOON_STYLE, " +%d scrap ",
                     kill->value);
    }
    if (!slow && share > 0.17 && share < 0.8)
        draw_debris(canvas, at, chart->large ? 6 : 3.5, stepped_share(kill, 6) / 0.8);
}

void blasts_draw_kills(Canvas *canvas, const Chart *chart, const Defend *defend, bool slow)
{
    for (const Blast *blast = defend->blasts; blast < defend->blasts + defend->blast_count; blast++)
        if (blast->kind == BLAST_KILL)
            draw_kill(canvas, chart, blast, slow);
        else if (blast->kind == BLAST_FIREBALL)
            draw_fireball(canvas, chart_point(chart, blast->to),
                          ROCKET_RADIUS * chart->up * (slow ? 1 : 2.4),
                          stepped_share(blast, slow ? 1 : 4));
}

/* It blows up piece by piece, and then all at once. */
static void draw_wreck(Canvas *canvas, const Chart *chart, Point at, double share)
{
    enum { PIECES = 5 };
    for (int i = 0; i < PIECES; i++) {
        double own = 3 * share - 0.25 * i;
        Point piece = {at.x + (i * 3 % PIECES - 2) * 3 * chart->across,
                       at.y + (i % 3 - 1) * 3 * chart->up};
        if (own > 0 && own < 1)
            draw_fireball(canvas, piece, 7 * chart->up, own);
    }
    if (share > 0.45)
        draw_fireball(canvas, at, 22 * chart->up, (share - 0.45) / 0.55);
}

/* It is lobbed, and trails fire and then smoke. */
static void draw_rocket(Canvas *canvas, const Chart *chart, const Blast *rocket, bool slow)
{
    static const Style trail[] = {RGB(5, 5, 5) | PAPER(RGB(5, 1, 0)) | BOLD, RGB(5, 4, 0) | BOLD,
                                  RGB(5, 2, 0) | BOLD};
    for (int i = slow ? 0 : COUNT(trail) - 1; i >= 0; i--) {
        double share = fmax(stepped_share(rocket, slow ? 4 : 16) - 0.05 * i, 0);
        Point at = between(chart_point(chart, rocket->from), chart_point(chart, rocket->to), share);
        at.y -= canvas->height * share * (1 - share);
        put_at(canvas, at, trail[i], "@*+"[i]);
    }
}

/* A Gatling's burns for as long as it fires. */
static void draw_flash(Canvas *canvas, const Chart *chart, const Defend *defend, const Blast *shot)
{
    Point at = source_of(chart, defend, shot);
    if (shot->age >= blast_life(BLAST_TRACER))
        return;
    if (chart->large)
        draw_puff(canvas, at, "  .\n-(*)-\n  '", TRACER_STYLE);
    else
        put_at(canvas, at, TRACER_STYLE, '*');
}

/* They go over all the sparks, so that they can be read. */
static void draw_words(Canvas *canvas, const Chart *chart, const Defend *defend, const Blast *blast)
{
    Point at = chart_point(chart, blast->to);
    int x = clamp_int(nearest_int(at.x) - 5, 0, canvas->width - 12), y = nearest_int(at.y);
    int roof = max_int(y - (chart->large ? 6 : 4), 1);
    if (blast->kind == BLAST_STRIKE)
        canvas_print(canvas, x, roof, LOSS_STYLE, " -%d hull ", blast->value);
    else if (blast->kind == BLAST_PAY)
        canvas_print(canvas, x, roof - 1, BOON_STYLE, " +%d scrap ", blast->value);
    else if (blast->kind == BLAST_COUP && !defend_find_blast(defend, BLAST_FURY))
        canvas_text(canvas, x + 2, max_int(y - 2, 0), COUP_STYLE, "Lock x2");
}

void blasts_draw_bursts(Canvas *canvas, const Chart *chart, const Defend *defend, bool slow)
{
    static const Colour glitter[] = {RGB(5, 5, 5), RGB(5, 5, 2), RGB(5, 5, 2)};
    for (const Blast *blast = defend->blasts; blast < defend->blasts + defend->blast_count;
         blast++) {
        Point at = chart_point(chart, blast->to);
        switch (blast->kind) {
        case BLAST_BURST:
            draw_burst(canvas, chart, at, blast->value == KNACK_FIRE ? TRACER_STYLE : SMOKE_STYLE);
            break;
        case BLAST_TRACER:
        case BLAST_SHELL:
        case BLAST_RAIL: draw_flash(canvas, chart, defend, blast); break;
        case BLAST_SHOCK: draw_burst(canvas, chart, at, SHOCK_STYLE); break;
        case BLAST_BUILT:
            draw_sparks(canvas, at, 7 * chart->up, share_of(blast, slow), glitter);
            break;
        case BLAST_FURY: /* its banner outlasts the fire */
            if (3 * blast->age < blast->life && !slow)
                draw_fireball(canvas, at, 14 * chart->up, 3 * stepped_share(blast, 9));
            break;
        case BLAST_ROCKET: draw_rocket(canvas, chart, blast, slow); break;
        case BLAST_WRECK:
            draw_wreck(canvas, chart, chart_point(chart, blast->from),
                       stepped_share(blast, slow ? 3 : 12));
            break;
        case BLAST_STRIKE:
            draw_fireball(canvas, at, (slow ? 5 : 10) * chart->up, share_of(blast, slow));
            break;
        default: break;
        }
    }
    for (int i = 0; i < defend->blast_count; i++)
        draw_words(canvas, chart, defend, &defend->blasts[i]);
}
