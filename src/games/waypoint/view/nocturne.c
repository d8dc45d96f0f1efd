#include "nocturne.h"

#include <string.h>

#include "marks.h"
#include "paintings.h"

#define SKY GREY(0)
#define PATH_INK GREY(11)
#define STRAY_INK RGB(3, 3, 5)
#define ECHO_INK RGB(4, 3, 1)
#define TRAIL_SHOWN 30
#define LAMP_GLOW 3.6 /* units */
#define SHADE 0.16    /* a step of the palette, which is kept back for the finish */
#define FEW_LAMPS 5
#define BLINK_TICKS 24
#define ON_THE_LINE 0.5 /* units */
#define BEAD_PITCH 2
#define BLOOM_TICKS 36
#define BEAT_TICKS 20
#define STAR_TICKS 15
#define ROCKETS 8
#define ROCKET_TICKS 40 /* from one to the next */
#define SPARK_TICKS 8

/* For each Steering, from the drone back. */
static const Colour tail_inks[][3] = {[STEERING_SMOOTH] = {CHALK, RGB(3, 5, 5), RGB(0, 5, 5)},
                                      [STEERING_SNAP] = {CHALK, RGB(5, 4, 5), RGB(5, 2, 5)}};

/* It is low in the middle, to keep clear of the figure. That share of its windows are lit. */
static void draw_town(Canvas *scene, const Sheet *sheet, double share)
{
    static const Colour dusk[] = {RGB(1, 0, 1), RGB(0, 0, 1), GREY(1)};
    Rng rng = rng_seeded(3);
    canvas_wash(scene, 0, 0, scene->width, scene->height, SKY);
    for (int i = COUNT(dusk); i > 0; i--) {
        int depth = nearest_int(sheet->down * (i * (i + 1) / 2.0 + 1.4));
        canvas_wash(scene, 0, scene->height - depth, scene->width, depth, dusk[i - 1]);
    }
    for (int x = 0, width; x < scene->width; x += width) {
        double out = fabs(2.0 * x / scene->width - 0.95);
        int top =
            scene->height - 1 -
            (int)(sheet->down * (rng_real(&rng, 0, 0.9) + rng_real(&rng, 1, 7) * out * out * out));
        width = 2 * rng_int(&rng, 1, 2 + sheet->large) + 1;
        canvas_wash(scene, x, top, width, scene->height - top, SKY);
        canvas_fill(scene, x, top - 1, width, 1, RGB(2, 1, 3), '_');
        for (int y = top; y < scene->height; y++)
            for (int window = 1; window < width; window += 2)
                canvas_put(scene, x + window, y,
                           rng_real(&rng, 0, 1.2) < share ? RGB(4, 3, 0) | BOLD : GREY(5), ':');
        for (int star = 0; star < 2 && out > 0.65; star++) {
            int across = rng_int(&rng, 0, width - 1);
            canvas_put(scene, x + across, rng_int(&rng, 0, scene->height / 2), GREY(9), "'`"[star]);
        }
    }
    canvas_sprite(scene, scene->width - (sheet->large ? 12 : 6), sheet->large, RGB(5, 5, 4),
                  sheet->large ? "  _.._\n.' .-'`\n|  |\n\\  '.__.\n '.__.'" : " ,-,\n( (\n `-`");
}

/* Grey until a lit lamp is near, and in full colour within `bloom` units of the middle. */
static Colour glass(const Patrol *patrol, Vec3 place, double bloom)
{
    Colour stain = paintings[patrol->figure].stain(place.x, place.y);
    if (vec_distance(place, vec3(HUB_X, HUB_Y, 0)) < bloom)
        return stain;
    double nearest = INFINITY, nearest_lit = INFINITY; /* squared */
    for (int i = 0; i < patrol->lamps.count; i++) {
        Vec3 way = vec_sub(place, patrol->lamps.places[i]);
        double gap = vec_dot(way, way);
        nearest = gap < nearest ? gap : nearest;
        nearest_lit = patrol->lit[i] && gap < nearest_lit ? gap : nearest_lit;
    }
    Tint tint = colour_tint(stain);
    double spread = LAMP_GLOW * (1 + (double)patrol->lit_count / patrol->lamps.count);
    if (sqrt(nearest_lit) < fmin(sqrt(nearest) + 0.5, spread))
        return colour_of((Tint){tint.red - SHADE, tint.green - SHADE, tint.blue - SHADE});
    return (Colour)GREY(2 + nearest_int(2 * tint.red + 4 * tint.green + tint.blue));
}

/* What a lap winds round. */
static void fill_lap(Canvas *scene, const Sheet *sheet, const Patrol *patrol, const Lap *lap,
                     double bloom)
{
    Point points[LAP_MAX];
    for (int i = 0; i < lap->count; i++)
        points[i] = sheet_point(sheet, lap_place(lap, i));
    for (int y = 0; y < scene->height; y++) {
        int crossings[FIELD_WIDTH_MAX + 1] = {0}, winding = 0;
        for (int i = 0; i < lap->count; i++) {
            Point a = points[i], b = points[i + 1 < lap->count ? i + 1 : 0];
            if ((a.y > y) != (b.y > y)) {
                double x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
                crossings[clamp_int((int)ceil(x), 0, FIELD_WIDTH_MAX)] += a.y > y ? 1 : -1;
            }
        }
        for (int x = 0; x < min_int(scene->width, FIELD_WIDTH_MAX); x++) {
            winding += crossings[x];
            if (winding)
                canvas_put(scene, x, y, PAPER(glass(patrol, sheet_place(sheet, x, y), bloom)), ' ');
        }
    }
}

static void fill(Canvas *scene, const Sheet *sheet, const Patrol *patrol, const Lap *lap,
                 double bloom)
{
    const Pattern *pattern = &patterns[patrol->figure];
    for (int drone = 0; drone < pattern->drones; drone++) {
        Lap echo;
        pattern_echo_lap(pattern, drone, lap, &echo);
        fill_lap(scene, sheet, patrol, &echo, bloom);
    }
}

/* The quill draws along the foot of a row, and the line has to follow the edge of the fill. */
static Vec3 raised(const Sheet *sheet, Vec3 place)
{
    return vec3(place.x, place.y - 0.4 / sheet->down, 0);
}

/* Smooth steering leaves a plain stroke, and snap a beaded one. */
static void draw_stroke(Quill *quill, Vec3 place, Style ink, bool beaded)
{
    Spot from = quill->corner;
    quill_draw(quill, raised(quill->sheet, place), ink);
    Spot to = quill->corner;
    if (beaded && !spot_equal(from, to) && (from.x == to.x ? from.y : from.x) % BEAD_PITCH == 0)
        canvas_put(quill->scene, from.x - (to.x < from.x), from.y + (to.y > from.y), ink, '+');
}

static bool on_figure(const Patrol *patrol, Vec3 place)
{
    return pattern_reaches(&patterns[patrol->figure], &patrol->lamps.outline, place);
}

/* The other drones' laps are fainter than the player's own, and have no trail. */
static void draw_echoes(Canvas *scene, const Sheet *sheet, const Patrol *patrol, bool whole)
{
    const Pattern *pattern = &patterns[patrol->figure];
    for (int drone = 1; drone < pattern->drones && patrol->lap.count; drone++) {
        Lap echo;
        pattern_echo_lap(pattern, drone, &patrol->lap, &echo);
        Quill quill = quill_down(scene, sheet, raised(sheet, lap_place(&echo, 0)));
        for (int i = 1; i < echo.count; i++) {
            Vec3 place = lap_place(&echo, i);
            draw_stroke(&quill, place,
                        whole                      ? CHALK | BOLD
                        : on_figure(patrol, place) ? ECHO_INK
                                                   : STRAY_INK,
                        false);
        }
    }
}

/* The lap is gold where it follows the figure. Where the trail lies along it, that lights it up,
 * so that there is only one line. */
static void draw_lines(Canvas *scene, const Sheet *sheet, const Patrol *patrol, bool whole)
{
    const Trail *trail = &patrol->trail;
    const Lap *lap = &patrol->lap;
    struct {
        Style ink;
        bool beaded;
    } tail[LAP_MAX + 1] = {0};
    Quill quill = quill_down(scene, sheet, raised(sheet, patrol->drone.place));
    for (int age = 0; age < min_int(trail->count, TRAIL_SHOWN) && !whole; age++) {
        Vec3 place = trail_place(trail, trail->count - 1 - age);
        bool snapped = trail->snapped[trail->count - 1 - age];
        Style ink = tail_inks[snapped][age * COUNT(tail_inks[0]) / TRAIL_SHOWN] | BOLD;
        int near = lap_nearest(lap, place, ON_THE_LINE);
        if (near < 0) {
            draw_stroke(&quill, place, ink, snapped);
            continue;
        }
        tail[near].ink = ink;
        tail[near].beaded = snapped;
        tail[near + 1] = tail[near];
        quill = quill_down(scene, sheet, raised(sheet, place));
    }
    quill = quill_down(scene, sheet, raised(sheet, lap_place(lap, 0)));
    for (int i = 1; i < lap->count; i++) {
        Vec3 place = lap_place(lap, i);
        Style ink = STRAY_INK;
        if (whole)
            ink = CHALK | BOLD;
        else if (tail[i].ink)
            ink = tail[i].ink;
        else if (on_figure(patrol, place))
            ink = GOLD | BOLD;
        draw_stroke(&quill, place, ink, tail[i].beaded);
    }
}

/* Wherever it parts from the lap that is flown. */
static void draw_trial(Canvas *scene, const Sheet *sheet, const Patrol *patrol, const Lap *lap)
{
    const Pattern *pattern = &patterns[patrol->figure];
    Spot last = NOWHERE;
    for (int i = 0; i < lap->count; i++) {
        Spot cell = sheet_cell(sheet, lap_place(lap, i));
        if ((cell.y == last.y && spot_distance(cell, last) < 2) ||
            lap_nearest(&patrol->lap, lap_place(lap, i), ON_THE_LINE) >= 0)
            continue;
        for (int drone = 1; drone < pattern->drones; drone++) {
            Spot echo = sheet_cell(sheet, pattern_echo(pattern, drone, lap_place(lap, i)));
            canvas_put(scene, echo.x, echo.y, TRIAL_INK, '.');
        }
        canvas_put(scene, cell.x, cell.y, TRIAL_INK | BOLD, ':');
        last = cell;
    }
}

/* The straight way between waypoints, wherever the lap swings clear of it. */
static void draw_path(Canvas *scene, const Sheet *sheet, const Patrol *patrol)
{
    const Route *route = &patrol->editor.now.route;
    for (int i = 0; i < route->count; i++) {
        Vec3 from = spot_middle(route->points[i].spot);
        Vec3 way = vec_sub(spot_middle(route->points[(i + 1) % route->count].spot), from);
        for (int step = 1; step < vec_length(way) * sheet->down; step++) {
            Vec3 place = vec_along(from, vec_unit(way), step / sheet->down);
            Spot cell = sheet_cell(sheet, place);
            if (lap_nearest(&patrol->lap, place, 1) < 0)
                canvas_put(scene, cell.x, cell.y, PATH_INK, '.');
        }
    }
}

/* Each takes its place in that drone's line. */
static void draw_lit_lamps(Canvas *scene, const Sheet *sheet, const Patrol *patrol, int drone)
{
    const Pattern *pattern = &patterns[patrol->figure];
    bool wide = sheet->large && !drone;
    Lap lap;
    pattern_echo_lap(pattern, drone, &patrol->lap, &lap);
    for (int i = 0; i < patrol->lamps.count; i++) {
        int nearest = lap_nearest(&lap, patrol->lamps.places[i], pattern->reach);
        if (nearest < 0)
            continue;
        Spot cell = sheet_cell(sheet, lap_place(&lap, nearest));
        for (int step = 0; step < 3; step++) {
            int y = cell.y + (step == 2) - (step == 1);
            if (strchr("_/|\\+", canvas_at(scene, cell.x, y).glyph)) {
                cell.y = y;
                break;
            }
        }
        canvas_sprite(scene, cell.x - wide, cell.y, RGB(5, 5, 3) | BOLD, wide ? "(*)" : "*");
    }
}

/* The last few blink. */
void nocturne_draw_dark_lamps(Canvas *scene, const Sheet *sheet, const Patrol *patrol,
                              const Trial *trial, bool still)
{
    bool flash = patrol->lamps.count - patrol->lit_count <= FEW_LAMPS &&
                 (still || patrol->glow / BLINK_TICKS % 2 == 0);
    for (int i = 0; i < patrol->lamps.count; i++) {
        Spot cell = sheet_cell(sheet, patrol->lamps.places[i]);
        bool promised = trial && trial->lit[i];
        Style ink = promised ? TRIAL_INK : RGB(3, 5, 5);
        if (!patrol->lit[i])
            canvas_sprite(scene, cell.x - sheet->large, cell.y, flash ? lit(ink) : ink | BOLD,
                          sheet->large ? "(O)" : "O");
    }
}

/* They climb from the town on either side, and burst into rays that droop and fade. */
static void draw_fireworks(Canvas *scene, const Sheet *sheet, int glow)
{
    static const Colour inks[] = {GOLD, HINTED, SERVED, RGB(2, 4, 5), RGB(5, 2, 1)};
    Rng rng = rng_seeded(5);
    for (int i = 0; i < ROCKETS; i++) {
        double x = rng_real(&rng, 4, 8), y = rng_real(&rng, 3, 10);
        int age = glow - i * ROCKET_TICKS, stage = age / SPARK_TICKS - 2;
        Vec3 heart = vec3(i % 2 ? x : GRID_WIDTH - x, y, 0);
        Style ink = inks[i % COUNT(inks)] | BOLD;
        if (age < 0 || stage > 6)
            continue;
        if (stage < 0) {
            Spot cell = sheet_cell(sheet, vec3(heart.x, y - 3 * stage, 0));
            canvas_sprite(scene, cell.x, cell.y, ink, "^\n|\n:");
        }
        for (int ray = 0, rays = sheet->large ? 16 : 8; ray < rays && stage >= 0; ray++)
            for (int out = max_int(min_int(stage, 5) - 2, 0); out <= min_int(stage, 3); out++) {
                double angle = 2 * PI * ray / rays;
                Vec3 place = vec_along(heart, vec3(cosine(angle), sine(angle), 0), 0.9 * (out + 1));
                Spot cell = sheet_cell(sheet, place);
                canvas_put(scene, cell.x, cell.y + (stage == 6), ink,
                           stage == 6                 ? '.'
                           : out == min_int(stage, 3) ? '*'
                                                      : "-\\|/"[angle_eighth(angle) % 4]);
            }
    }
}

/* Down the left of the sky, lighting one by one. */
static void draw_stars(Canvas *scene, int earned)
{
    for (int i = 0; i < PATROL_STARS; i++) {
        canvas_fill(scene, 0, 4 * i, 8, 4, PLAIN, ' ');
        canvas_sprite(scene, 1, 4 * i, i < earned ? GOLD | BOLD : GREY(7),
                      i < earned ? "__/\\__\n\\****/\n/_/\\_\\" : "__/\\__\n\\    /\n/_/\\_\\");
    }
}

void nocturne_draw(Canvas *scene, const Sheet *sheet, const Patrol *patrol, const Trial *trial,
                   bool still)
{
    const Painting *painting = &paintings[patrol->figure];
    int stars = patrol_stars(patrol), glow = still ? GLOW_MAX : patrol->glow;
    draw_town(scene, sheet, (double)patrol->lit_count / patrol->lamps.count);
    if (stars) {
        draw_stars(scene, min_int(stars, glow / STAR_TICKS));
        draw_fireworks(scene, sheet, glow);
        fill(scene, sheet, patrol, &patrol->lap, GRID_WIDTH / 2.0 * glow / BLOOM_TICKS);
    } else {
        fill(scene, sheet, patrol, &patrol->lamps.outline, 0);
        draw_path(scene, sheet, patrol);
    }
    if (trial)
        draw_trial(scene, sheet, patrol, &trial->lap);
    draw_echoes(scene, sheet, patrol, stars);
    draw_lines(scene, sheet, patrol, stars);
    if (stars && glow >= BLOOM_TICKS)
        painting->trim(&(Easel){scene, sheet, glow / BEAT_TICKS});
    else
        for (int drone = 0; drone < patterns[patrol->figure].drones; drone++)
            draw_lit_lamps(scene, sheet, patrol, drone);
}
