/* Each effect moves in a few steps and not at every frame, since every step is paid for in bytes.
 */
#include "blasts.h"

#include "../rules/damage.h"
#include "forces.h"

#define SCRAP_STYLE (RGB(5, 5, 1) | BOLD)
#define RAIL_STYLE (RGB(5, 5, 5) | PAPER(RGB(3, 1, 5)) | BOLD)
#define STREAK_STYLE (RGB(0, 0, 0) | PAPER(RGB(5, 5, 1)))
#define LOSS_STYLE (RGB(5, 5, 5) | PAPER(RGB(4, 0, 0)) | BOLD)

/* How far through its life it is, in that many steps: the middle of the step. */
static double stepped_share(const Blast *blast, int steps)
{
    int step = blast->age * steps / blast->life;
    return (step + 0.5) / steps;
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

static void draw_beams(Canvas *canvas, const Chart *chart, const Defend *defend, const Tower *tower)
{
    ChartCell pivot = forces_pivot(chart, &defend->land, tower->plot);
    Point from = {pivot.x, pivot.y};
    for (int ray = 0; ray < PRISM_RAYS; ray++) {
        int index = defend_raider(defend, tower->rays[ray]);
        if (index < 0)
            continue;
        ChartCell held = chart_cell(chart, defend->raiders[index].place);
        Point to = {held.x - held.x % 2, held.y};
        draw_ray(canvas, from, to, RGB(1, 5, 5), tower_knack(tower) == KNACK_TRACTOR ? ':' : '.');
        if (!ray)
            from = to;
    }
}

static void draw_ring(Canvas *canvas, Point centre, double radius, Style style, char glyph)
{
    int points = radius < 2 ? 6 : 12;
    for (int i = 0; i < points; i++) {
        double angle = 2 * PI * i / points;
        put_at(canvas,
               (Point){centre.x + 2 * radius * cosine(angle), centre.y + radius * sine(angle)},
               style, glyph);
    }
}

/* Several are open from the first tick, which is all that a game that has ended shows. */
static void draw_fireworks(Canvas *canvas, const Chart *chart, int age)
{
    enum { SHELLS = 5, STAGES = 5, STAGE_TICKS = 10 };
    static const Style inks[SHELLS] = {RGB(5, 5, 1), RGB(5, 2, 4), RGB(2, 5, 5), RGB(5, 5, 5),
                                       RGB(5, 3, 1)};
    canvas_wash(canvas, 0, 0, canvas->width, canvas->height, NIGHT); /* the lights go down */
    for (int i = 0; i < SHELLS; i++) {
        int step = age / STAGE_TICKS + 2 * i, stage = step % STAGES, round = step / STAGES;
        Point at = {canvas->width * (i + 0.5) / SHELLS,
                    canvas->height * (0.12 + 0.07 * ((i + round) % 3))};
        Style ink = inks[(i + round) % SHELLS] | BOLD;
        double radius = chart->up * (2.5 + stage);
        draw_ring(canvas, at, radius, ink, "@**+."[stage]);
        draw_ring(canvas, at, radius / 2, ink, '.');
    }
}

void blasts_draw_fire(Canvas *canvas, const Chart *chart, const Defend *defend, bool slow)
{
    for (int i = 0; i < defend->tower_count && !slow; i++)
        draw_beams(canvas, chart, defend, &defend->towers[i]);
    for (const Blast *blast = defend->blasts; blast < defend->blasts + defend->blast_count;
         blast++) {
        Point from = chart_point(chart, blast->from), to = chart_point(chart, blast->to);
        if (blast->kind == BLAST_TRACER && !slow) {
            double share = lerp(0.3, 1.1, stepped_share(blast, chart->large ? 4 : 2));
            draw_ray(canvas, between(from, to, share - (chart->large ? 0.2 : 0.25)),
                     between(from, to, share), SCRAP_STYLE, 0);
        } else if (blast->kind == BLAST_SHELL && !slow) {
            put_at(canvas, between(from, to, stepped_share(blast, chart->large ? 10 : 4)),
                   GREY(23) | BOLD, 'o');
        } else if (blast->kind == BLAST_RAIL) {
            draw_ray(canvas, from, to, RAIL_STYLE, 0);
        } else if (blast->kind == BLAST_FIREWORKS) {
            draw_fireworks(canvas, chart, slow ? 0 : blast->age);
        } else if (blast->kind == BLAST_ARC) {
            draw_arc(canvas, from, to);
        }
    }
}

void blasts_fireball(Canvas *canvas, Point centre, double radius, double share)
{
    static const Style flames[] = {RGB(5, 5, 5) | PAPER(RGB(5, 4, 0)),
                                   RGB(5, 5, 0) | PAPER(RGB(5, 2, 0)),
                                   RGB(5, 3, 0) | PAPER(RGB(3, 0, 0)), RGB(5, 2, 0), GREY(14)};
    int middle_x = nearest_int(centre.x), middle_y = nearest_int(centre.y);
    radius *= fmin(0.55 + share, 1);
    for (int y = -(int)radius; y <= (int)radius; y++)
        for (int x = -(int)(2 * radius); x <= (int)(2 * radius); x++) {
            double out = sqrt(x * x / 4.0 + y * y) / radius;
            int heat = (int)(4.6 * share + 2.2 * out - 0.6);
            /* Flames are solid, and smoke is thin. */
            if (out <= 1 && heat < COUNT(flames) && (heat < 3 || (x + y) % 2 == 0))
                canvas_put(canvas, middle_x + x, middle_y + y, flames[heat] | BOLD, "@#*+."[heat]);
        }
}

static void draw_sum(Canvas *canvas, Point at, Style style, int value, const char *unit)
{
    canvas_print(canvas, clamp_int(nearest_int(at.x) - 1, 0, canvas->width - 10),
                 max_int(nearest_int(at.y), 0), style, "%+d %s", value, unit);
}

/* A fireball, and then the wreck drops to the ground while the scrap that it paid shows. */
static void draw_kill(Canvas *canvas, const Chart *chart, const Blast *kill, bool slow)
{
    Point at = chart_point(chart, kill->from);
    int step = kill->age * 6 / kill->life;
    double size = chart->large ? 2 : 1;
    if (kill->value <= 1) {
        if (step < 2)
            put_at(canvas, at, RGB(5, 3, 0) | BOLD, '*');
    } else if (step < 2) {
        blasts_fireball(canvas, at, size * (kill->value > 5 ? 1.7 : 1.2),
                        slow ? 0.2 : 0.15 + 0.35 * step);
    } else {
        if (!slow && step < 4 && (chart->large || kill->value > 5))
            draw_ring(canvas, at, size * (0.3 + 0.5 * step),
                      (step == 2 ? RGB(5, 4, 0) : RGB(5, 2, 0)) | BOLD, step == 2 ? '*' : '.');
        if (!slow && chart->large)
            put_at(canvas, between(at, chart_point(chart, kill->to), (step - 1) / 4.0),
                   RGB(5, 2, 0), '%');
        canvas_print(canvas, nearest_int(at.x) - 1, nearest_int(at.y), SCRAP_STYLE, "+%d",
                     kill->value);
    }
}

/* It is lobbed, and trails fire and then smoke. */
static void draw_rocket(Canvas *canvas, const Chart *chart, const Blast *rocket, bool slow)
{
    static const Style trail[] = {RGB(5, 5, 5) | PAPER(RGB(5, 1, 0)) | BOLD, RGB(5, 4, 0) | BOLD,
                                  RGB(5, 2, 0) | BOLD, GREY(20), GREY(15)};
    for (int i = slow ? 0 : COUNT(trail) - 1; i >= 0; i--) {
        double share = fmax(stepped_share(rocket, slow ? 4 : 20) - 0.05 * i, 0);
        Point at = between(chart_point(chart, rocket->from), chart_point(chart, rocket->to), share);
        at.y -= canvas->height * share * (1 - share);
        put_at(canvas, at, trail[i], "@*+:."[i]);
    }
}

void blasts_draw_bursts(Canvas *canvas, const Chart *chart, const Defend *defend, bool slow)
{
    for (const Blast *blast = defend->blasts; blast < defend->blasts + defend->blast_count;
         blast++) {
        Point at = chart_point(chart, blast->to), above = {at.x - 3, at.y - (chart->large ? 6 : 4)};
        switch (blast->kind) {
        case BLAST_BURST:
            draw_ring(canvas, at,
                      BURST_RADIUS * chart->up * (blast->value == KNACK_MORTAR ? 1.3 : 1),
                      (blast->value == KNACK_FIRE ? RGB(5, 3, 0) : GREY(22)) | BOLD, '*');
            break;
        case BLAST_SHOCK:
            draw_ring(canvas, at, SHOCK_RADIUS * chart->up, RGB(4, 4, 5) | BOLD, 'z');
            break;
        case BLAST_KILL: draw_kill(canvas, chart, blast, slow); break;
        case BLAST_ROCKET: draw_rocket(canvas, chart, blast, slow); break;
        case BLAST_FIREBALL:
            blasts_fireball(canvas, at, ROCKET_RADIUS * chart->up * 1.2,
                            stepped_share(blast, slow ? 1 : 4));
            break;
        case BLAST_WRECK:
            blasts_fireball(canvas, chart_point(chart, blast->from), 11 * chart->up,
                            stepped_share(blast, slow ? 2 : 8));
            break;
        case BLAST_STRIKE:
            blasts_fireball(canvas, at, 6 * chart->up, stepped_share(blast, slow ? 1 : 3));
            draw_sum(canvas, above, LOSS_STYLE, -blast->value, "hull");
            break;
        case BLAST_STREAK:
            canvas_print(canvas, clamp_int(nearest_int(at.x) - 5, 0, canvas->width - 11),
                         max_int(nearest_int(at.y) - 2, 0), STREAK_STYLE, " Score x%d! ",
                         blast->value);
            break;
        case BLAST_PAY:
            draw_sum(canvas, above, SCRAP_STYLE | PAPER(NIGHT), blast->value, "scrap");
            break;
        default: break;
        }
    }
}
