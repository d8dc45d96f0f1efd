#include "routes.h"

#include "../rules/gunnery.h"
#include "climate.h"

#define ARROW_COLUMNS 8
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
    int half = nearest_int(1.1 * chart->across), rows = max_int(nearest_int(2.4 * chart->down), 1);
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

/* Down the middle of one step, a line of two marks by turns. */
static void mark(Canvas *canvas, const Chart *chart, const Track *track, int step, Style ink,
                 char even, char odd)
{
    for (int quarter = 0; quarter < 4; quarter++) {
        ChartCell at = mark_at(chart, track, step + quarter / 4.0);
        if (at.y >= chart->sky_rows)
            canvas_put(canvas, at.x, at.y, ink, (at.x / 2 + at.y) % 2 ? odd : even);
    }
}

static bool runs_across(const Track *track, int step)
{
    Vec3 heading = vec_sub(track_place(track, step + 1), track_place(track, step - 1));
    return fabs(heading.x) > fabs(heading.z) / 2;
}

/* In a raid it has half the ruts, which would clutter the fight. */
static void draw_road(Canvas *canvas, const Chart *chart, const Track *track,
                      const Climate *climate, bool raid)
{
    for (int i = 0; i < track->count; i++) {
        char rut = runs_across(track, i) ? '.' : ':';
        pave(canvas, chart, track, i, climate->road);
        mark(canvas, chart, track, i, climate->rut, rut, raid ? ' ' : rut);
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
                canvas_put(canvas, at.x, at.y, climate.rut, ':');
        }
    }
    for (int route = 0; route < ROUTE_COUNT; route++)
        if (used >> route & 1)
            draw_road(canvas, chart, &tracks[route], &climate, defend->phase != DEFEND_LULL);
}

/* One step of a band. The low one lies along the road, and the high one above that, or to its east
 * where the road runs down the picture. */
static void draw_band(Canvas *canvas, const Chart *chart, const Track *track, int step, bool high)
{
    Style style = high ? HIGH_STYLE : LOW_STYLE;
    bool across = runs_across(track, step);
    for (int quarter = 0; quarter < 4; quarter++) {
        ChartCell at = mark_at(chart, track, step + quarter / 4.0);
        at.x += across ? 0 : 2 * (high - chart->large);
        at.y -= across && high;
        if (at.y < chart->sky_rows)
            continue;
        canvas_put(canvas, at.x, at.y, style, high ? HIGH_MARK : LOW_MARK);
        canvas_put(canvas, at.x + (chart->large ? 1 : -1), at.y, style, ' ');
    }
}

void routes_draw_reach(Canvas *canvas, const Chart *chart, const Defend *defend, const Tower *tower)
{
    const Land *land = &defend->land;
    GunRating rating = gunnery_rating(defend, tower);
    int used = defend_routes_in_use(defend);
    for (int high = 1; high >= 0; high--)
        for (int route = 0; route < ROUTE_COUNT; route++) {
            const Track *track = &land->tracks[route];
            for (int i = 0; used >> route & 1 && i < track->count; i++)
                if (tower_covers(tower, &rating, land, track->steps[i],
                                 high ? ALTITUDE_HIGH : ALTITUDE_LOW))
                    draw_band(canvas, chart, track, i, high);
        }
}
