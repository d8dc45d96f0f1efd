#include "routes.h"

#include <stdio.h>
#include <string.h>

#include "../rules/gunnery.h"
#include "scenery.h"
#include "sprites.h"

#define ARROW_COLUMNS 8
#define NEWS_ROWS 2     /* at the bottom, which may be written over */
#define WARNING_WAVES 2 /* before a route opens */
#define GUARDED_STEPS 4 /* a raider is past fewer before a gun has turned to it */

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

/* A route's marks keep to every other column, so that they are as far apart across as down, and two
 * routes that join have the same ones. */
static ChartCell mark_at(const Chart *chart, const Track *track, double steps)
{
    ChartCell at = chart_ground(chart, track_place(track, steps));
    return (ChartCell){at.x - at.x % 2, at.y};
}

/* One step of a route: its paper, and a line of marks down the middle. */
static void pave(Canvas *canvas, const Chart *chart, const Track *track, int step, Style style,
                 char glyph)
{
    int half = nearest_int(1.1 * chart->across), rows = max_int(nearest_int(2.4 * chart->down), 1);
    for (int quarter = 0; quarter < 4; quarter++) {
        ChartCell at = mark_at(chart, track, step + quarter / 4.0);
        for (int y = max_int(at.y - rows / 2, chart->sky_rows); y <= at.y + (rows - 1) / 2; y++)
            for (int x = at.x - half; x <= at.x + half; x++) {
                Cell *cell = canvas_cell(canvas, x, y);
                if (cell && x == at.x && y == at.y)
                    *cell = (Cell){glyph, style};
                else if (cell)
                    *cell = (Cell){strchr(".:#<>", cell->glyph) ? cell->glyph : ' ',
                                   (cell->style & ~(Style)PAPER_MASK) | (style & PAPER_MASK)};
            }
    }
}

static bool runs_across(const Track *track, int step)
{
    Vec3 heading = vec_sub(track_place(track, step + 1), track_place(track, step - 1));
    return fabs(heading.x) > fabs(heading.z) / 2;
}

static void draw_road(Canvas *canvas, const Chart *chart, const Track *track, Colour road)
{
    for (int i = 0; i < track->count; i++)
        pave(canvas, chart, track, i, GREY(15) | PAPER(road), runs_across(track, i) ? '.' : ':');
    for (int i = 0; i + 1 < track->count; i++) {
        ChartCell at = mark_at(chart, track, i);
        if (at.x % ARROW_COLUMNS == 4 && at.y >= chart->sky_rows && runs_across(track, i))
            canvas_put(canvas, at.x, at.y, GREY(15),
                       "<>"[track->steps[i + 1].x > track->steps[i].x]);
    }
}

void routes_draw(Canvas *canvas, const Chart *chart, const Defend *defend, bool all)
{
    const Track *tracks = defend->land.tracks;
    int used = routes_in_use(defend);
    for (int route = 0; all && route < ROUTE_COUNT; route++) {
        bool soon = defend_site(defend)->routes[route].opens <= defend->wave + WARNING_WAVES;
        for (int i = 0; soon && i < tracks[route].count; i += 4) {
            ChartCell at = mark_at(chart, &tracks[route], i);
            if (at.y >= chart->sky_rows && !(used >> route & 1))
                canvas_put(canvas, at.x, at.y, GREY(10), '.');
        }
    }
    for (int route = 0; route < ROUTE_COUNT; route++)
        if (used >> route & 1)
            draw_road(canvas, chart, &tracks[route], scenery_road(defend));
}

void routes_draw_reach(Canvas *canvas, const Chart *chart, const Defend *defend, const Tower *tower)
{
    static const Style lights[] = {0, LOW_STYLE | PAPER(RGB(0, 1, 1)),
                                   HIGH_STYLE | PAPER(RGB(1, 0, 1)),
                                   RGB(5, 5, 5) | BOLD | PAPER(RGB(1, 1, 2))};
    const Land *land = &defend->land;
    GunRating rating = gunnery_rating(defend, tower);
    int used = routes_in_use(defend);
    for (int route = 0; route < ROUTE_COUNT; route++) {
        const Track *track = &land->tracks[route];
        for (int i = 0; used >> route & 1 && i < track->count; i++) {
            int reach = tower_covers(tower, &rating, land, track->steps[i], ALTITUDE_LOW) +
                        2 * tower_covers(tower, &rating, land, track->steps[i], ALTITUDE_HIGH);
            if (reach)
                pave(canvas, chart, track, i, lights[reach], '#');
        }
    }
}

void routes_draw_flights(Canvas *canvas, const Chart *chart, const Defend *defend,
                         const Tower *planned)
{
    const Wave *wave = defend_next_wave(defend);
    int tags[ROUTE_COUNT] = {0}, named[ROUTE_COUNT] = {0}; /* a bit for each breed */
    for (int i = 0; wave && i < wave_flights(wave); i++) {
        const Flight *flight = &wave->flights[i];
        int route = defend_route(defend, defend->wave, i);
        if (named[route] >> flight->breed & 1)
            continue;
        named[route] |= 1 << flight->breed;
        bool open = routes_unguarded(defend, defend->wave, i, NULL);
        bool cured = open && planned && !routes_unguarded(defend, defend->wave, i, planned);
        const char *warning = cured ? " buy to guard" : open ? " unguarded!" : "";
        char text[24];
        int length =
            snprintf(text, sizeof text, "%s%s", site_breed_name(defend_site(defend), flight->breed),
                     flight->count > 1 ? "s" : "") +
            (int)strlen(warning);
        ChartCell at = chart_ground(chart, defend->land.tracks[route].steps[3]);
        int y = clamp_int(at.y, chart->sky_rows, canvas->height - 1 - NEWS_ROWS);
        y += y < chart->sky_rows + 3 ? tags[route] : -tags[route];
        tags[route]++;
        int x = clamp_int(at.x - length / 2, 0, canvas->width - length);
        canvas_fill(canvas, x - 1, y, length + 2, 1, PAPER(NIGHT), ' ');
        x = canvas_text(canvas, x, y, breed_style(flight->breed), text);
        canvas_text(canvas, x, y, cured ? RGB(3, 5, 2) : RGB(5, 5, 5) | BOLD, warning);
    }
}
