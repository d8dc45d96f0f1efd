#include "routes.h"

#include "../rules/cover.h"
#include "../rules/gunnery.h"
#include "climate.h"
#include "sprites.h"

#define LIT_ROAD GREY(12)
#define LIT_SEA RGB(1, 3, 4)
#define LIT_INK (RGB(5, 5, 2) | BOLD)
#define ARROW_COLUMNS 16
#define WARNING_WAVES 1 /* before a route opens */

/* A route's marks keep to every other column, so that they are as far apart across as down, and two
 * routes that join have the same ones. */
static ChartCell mark_at(const Chart *chart, const Track *track, double steps)
{
    ChartCell at = chart_ground(chart, track_place(track, steps));
    return (ChartCell){at.x - at.x % 2, at.y};
}

/* The paper of one step of a route, which rubs out all but other roads. */
static void pave(Canvas *canvas, const Chart *chart, const Track *track, int step, Colour paper)
{
    int half = nearest_int(1.3 * chart->across), rows = max_int(nearest_int(2.6 * chart->down), 1);
    for (int quarter = 0; quarter < 4; quarter++) {
        ChartCell at = mark_at(chart, track, step + quarter / 4.0);
        for (int y = max_int(at.y - rows / 2, chart->sky_rows); y <= at.y + (rows - 1) / 2; y++)
            for (int x = at.x - half; x <= at.x + half; x++) {
                Cell old = canvas_at(canvas, x, y);
                if (style_paper(old.style) != paper)
                    canvas_put(canvas, x, y, PAPER(paper), ' ');
            }
    }
}

/* Down the middle of one step. */
static void mark(Canvas *canvas, const Chart *chart, const Track *track, int step, Style ink,
                 char glyph)
{
    for (int quarter = 0; quarter < 4; quarter++) {
        ChartCell at = mark_at(chart, track, step + quarter / 4.0);
        if (at.y >= chart->sky_rows)
            canvas_put(canvas, at.x, at.y, ink, glyph);
    }
}

static bool runs_across(const Track *track, int step)
{
    Vec3 heading = vec_sub(track_place(track, step + 1), track_place(track, step - 1));
    return fabs(heading.x) > fabs(heading.z) / 2;
}

static void draw_road(Canvas *canvas, const Chart *chart, const Track *track,
                      const Climate *climate)
{
    for (int i = 0; i < track->count; i++) {
        char rut = runs_across(track, i) ? '-' : '\'';
        pave(canvas, chart, track, i, climate->road);
        mark(canvas, chart, track, i, climate->rut, rut);
    }
    for (int i = 0; i + 1 < track->count; i++) {
        ChartCell at = mark_at(chart, track, i);
        if (at.x % ARROW_COLUMNS == 4 && at.y >= chart->sky_rows && runs_across(track, i))
            canvas_put(canvas, at.x, at.y, climate->rut,
                       "<>"[track->steps[i + 1].x > track->steps[i].x]);
    }
}

bool routes_is_surveyed(const Defend *defend, int route)
{
    return defend_route_opens(defend, route) <= defend->wave + WARNING_WAVES;
}

void routes_draw(Canvas *canvas, const Chart *chart, const Defend *defend, bool all)
{
    const Track *tracks = defend->land.tracks;
    Climate climate = climate_of(defend);
    int used = defend_routes_in_use(defend);
    for (int route = 0; all && route < ROUTE_COUNT; route++) {
        for (int i = 0; routes_is_surveyed(defend, route) && i < tracks[route].count; i++) {
            ChartCell at = mark_at(chart, &tracks[route], i);
            if (at.y >= chart->sky_rows && !(used >> route & 1))
                canvas_put(canvas, at.x, at.y, climate.road, ':');
        }
    }
    for (int route = 0; route < ROUTE_COUNT; route++)
        if (used >> route & 1)
            draw_road(canvas, chart, &tracks[route], &climate);
}

void routes_draw_reach(Canvas *canvas, const Chart *chart, const Defend *defend, const Tower *tower)
{
    const Wave *wave = defend_current_wave(defend);
    GunRating rating = gunnery_rating(defend, tower);
    for (int flight = 0; flight < wave_flights(wave); flight++) {
        BreedId breed = wave->flights[flight].breed;
        const Track *track =
            &defend->land.tracks[defend_route(defend, defend_wave_in_hand(defend), flight)];
        for (int i = GATE_STEPS; turret_breeds[breed].harm && i < track->count; i++)
            if (cover_step(defend, tower, &rating, breed, track->steps[i])) {
                pave(canvas, chart, track, i,
                     site_is_sea(defend_site(defend)) ? LIT_SEA : LIT_ROAD);
                mark(canvas, chart, track, i, LIT_INK, REACH_MARK);
            }
    }
}
