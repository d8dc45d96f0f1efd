#include "routes.h"

#include <stdio.h>
#include <string.h>

#include "../rules/gunnery.h"
#include "scenery.h"
#include "sprites.h"
#include "ttyarcade/solids.h"

#define ARROW_STEPS 6
#define PEG_RADIUS 16   /* where all the pegs would crowd the picture */
#define WARNING_WAVES 2 /* before a route opens */
#define GUARDED_STEPS 4 /* a raider is past fewer before a gun has turned to it */
#define LOW_MARK (LOW_STYLE | PAPER(RGB(0, 2, 2)))
#define HIGH_MARK (HIGH_STYLE | PAPER(RGB(2, 0, 2)))

int routes_in_use(const Defend *defend)
{
    int wave = defend_wave_in_hand(defend), used = 0;
    for (int i = 0; i < wave_flights(&defend_site(defend)->waves[wave]); i++)
        used |= 1 << defend_route(defend, wave, i);
    return used;
}

Coverage routes_coverage(const Defend *defend, const Tower *tower)
{
    const Land *land = &defend->land;
    GunRating rating = gunnery_rating(defend, tower);
    int used = routes_in_use(defend), steps = 0, low = 0, high = 0;
    for (int route = 0; route < ROUTE_COUNT; route++)
        for (int i = 0; used >> route & 1 && i < land->tracks[route].count; i++) {
            steps++;
            low += tower_covers(tower, &rating, land, land->tracks[route].steps[i], ALTITUDE_LOW);
            high += tower_covers(tower, &rating, land, land->tracks[route].steps[i], ALTITUDE_HIGH);
        }
    return (Coverage){100 * low / max_int(steps, 1), 100 * high / max_int(steps, 1)};
}

static int steps_reached(const Defend *defend, const Tower *tower, const Track *track,
                         const Breed *breed)
{
    GunRating rating = gunnery_rating(defend, tower);
    int reached = 0;
    for (int i = 0; i < track->count; i++)
        reached += tower_covers(tower, &rating, &defend->land, track->steps[i], breed->altitude);
    return reached;
}

bool routes_unguarded(const Defend *defend, int wave, int flight, const Tower *planned)
{
    const Track *track = &defend->land.tracks[defend_route(defend, wave, flight)];
    const Breed *breed = &turret_breeds[defend_site(defend)->waves[wave].flights[flight].breed];
    int reached = planned ? steps_reached(defend, planned, track, breed) : 0;
    for (int gun = 0; gun < defend->tower_count && reached < GUARDED_STEPS; gun++)
        reached += steps_reached(defend, &defend->towers[gun], track, breed);
    return breed->harm && reached < GUARDED_STEPS;
}

int routes_draw_height(Canvas *canvas, int x, int y, BreedId breed)
{
    double altitude = turret_breeds[breed].altitude;
    if (altitude >= ALTITUDE_HIGH)
        canvas_put(canvas, x++, y, HIGH_MARK, '^');
    else if (altitude <= ALTITUDE_LOW)
        canvas_put(canvas, x++, y, LOW_MARK, 'v');
    return x;
}

/* Fills the breadth of a route for one step. */
static void pave(Canvas *canvas, const Chart *chart, const Track *track, int step, Style style,
                 char glyph)
{
    int width = nearest_int(2.6 * chart->across);
    int height = max_int(nearest_int(2.4 * chart->down), 1);
    for (int quarter = 0; quarter < 4; quarter++) {
        Vec3 place = track_place(track, step + quarter / 4.0);
        ChartCell at = chart_cell(chart, place);
        if (place.z > 1)
            canvas_fill(canvas, at.x - width / 2, at.y - height / 2, width, height, style, glyph);
    }
}

static void mark_step(Canvas *canvas, const Chart *chart, Vec3 step, Style style, char glyph)
{
    ChartCell at = chart_cell(chart, step);
    if (step.z > 1)
        canvas_put(canvas, at.x, at.y, style, glyph);
}

/* Its grit barely shows on its paper, but is the whole road on a terminal that has none. */
static void draw_road(Canvas *canvas, const Chart *chart, const Track *track, Colour road)
{
    for (int i = 0; i < track->count; i++)
        pave(canvas, chart, track, i, colour_shade(road, -1) | PAPER(road), ':');
    for (int i = 0; i + 1 < track->count; i += ARROW_STEPS) {
        Vec3 heading = vec_sub(track->steps[i + 1], track->steps[i]);
        if (fabs(heading.x) > fabs(heading.z))
            mark_step(canvas, chart, track->steps[i], GREY(17), "<>"[heading.x > 0]);
    }
}

void routes_draw(Canvas *canvas, const Chart *chart, const Defend *defend, bool all)
{
    const Track *tracks = defend->land.tracks;
    int used = routes_in_use(defend);
    for (int route = 0; all && route < ROUTE_COUNT; route++) {
        bool soon = defend_site(defend)->routes[route].opens <= defend->wave + WARNING_WAVES;
        for (int i = 0; soon && i < tracks[route].count; i += 3)
            mark_step(canvas, chart, tracks[route].steps[i], GREY(14), '.');
    }
    for (int route = 0; route < ROUTE_COUNT; route++)
        if (used >> route & 1)
            draw_road(canvas, chart, &tracks[route], scenery_road(defend));
}

/* The ring passes under roads and barges. */
static void draw_range(Canvas *canvas, const Chart *chart, Vec3 foot, double range)
{
    enum { LEGS = 32 };
    Point last = {0};
    for (int i = 0; i <= LEGS; i++) {
        double angle = 2 * PI * i / LEGS;
        Point point =
            chart_point(chart, vec_along(foot, vec3(cosine(angle), 0, sine(angle)), range));
        for (Stroke s = stroke_begin(canvas, last, point); i && stroke_next(&s);)
            if (s.y > chart->horizon && !strchr(":<>_", canvas_at(canvas, s.x, s.y).glyph))
                canvas_put(canvas, s.x, s.y, RGB(5, 5, 1) | BOLD, s.glyph);
        last = point;
    }
}

/* A peg on each plot nearby that takes a gun, so that the cursor's hops can be foreseen. */
static void draw_pegs(Canvas *canvas, const Chart *chart, const Land *land, Vec3 foot)
{
    for (const Plot *plot = land->plots; plot < land->plots + PLOT_COUNT; plot++) {
        ChartCell at = chart_cell(chart, plot->place);
        Colour paper = style_paper(canvas_at(canvas, at.x, at.y).style);
        if (plot_takes_gun(plot) && (chart->large || vec_distance(plot->place, foot) < PEG_RADIUS))
            canvas_put(canvas, at.x, at.y, colour_shade(paper, -2) | DIM, '+');
    }
}

void routes_draw_reach(Canvas *canvas, const Chart *chart, const Defend *defend, const Tower *tower)
{
    static const Style styles[] = {0, LOW_MARK, HIGH_MARK,
                                   RGB(5, 5, 5) | BOLD | PAPER(RGB(1, 1, 4))};
    const Land *land = &defend->land;
    GunRating rating = gunnery_rating(defend, tower);
    Vec3 foot = land->plots[tower->plot].place;
    if (defend->phase == DEFEND_LULL) {
        draw_range(canvas, chart, foot, rating.range);
        draw_pegs(canvas, chart, land, foot);
    }
    int used = routes_in_use(defend);
    for (int route = 0; route < ROUTE_COUNT; route++) {
        const Track *track = &land->tracks[route];
        int reach[TRACK_MAX], count = used >> route & 1 ? track->count : 0;
        for (int i = 0; i < count; i++) {
            reach[i] = tower_covers(tower, &rating, land, track->steps[i], ALTITUDE_LOW) +
                       2 * tower_covers(tower, &rating, land, track->steps[i], ALTITUDE_HIGH);
            if (reach[i])
                pave(canvas, chart, track, i, styles[reach[i]], ' ');
        }
        for (int i = 0; i < count; i += 2)
            if (reach[i])
                mark_step(canvas, chart, track->steps[i], styles[reach[i]], " v^X"[reach[i]]);
    }
}

void routes_draw_flights(Canvas *canvas, const Chart *chart, const Defend *defend,
                         const Tower *planned)
{
    const Wave *wave = defend_next_wave(defend);
    int tags[ROUTE_COUNT] = {0};
    for (int i = 0; wave && i < wave_flights(wave); i++) {
        const Flight *flight = &wave->flights[i];
        int route = defend_route(defend, defend->wave, i);
        bool open = routes_unguarded(defend, defend->wave, i, NULL);
        bool cured = open && planned && !routes_unguarded(defend, defend->wave, i, planned);
        const char *warning = cured ? " buy to guard" : open ? " unguarded" : "";
        char text[24];
        int length =
            snprintf(text, sizeof text, "%d %s", flight->count, breed_badge(flight->breed)) +
            (int)strlen(warning) + 1;
        ChartCell at = chart_cell(chart, defend->land.tracks[route].steps[3]);
        /* They stack away from the middle of the site, where the guns are. */
        int y = at.y + (at.y > 4 ? -tags[route] : tags[route]);
        tags[route]++;
        int x = clamp_int(at.x - length / 2, 0, canvas->width - length);
        x = routes_draw_height(canvas, x, y, flight->breed);
        x = canvas_text(canvas, x, y, breed_body(flight->breed), text);
        canvas_text(canvas, x, y, (cured ? RGB(3, 5, 2) : RGB(5, 2, 2)) | PAPER(NIGHT) | BOLD,
                    warning);
    }
}
