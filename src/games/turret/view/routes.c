#include "routes.h"

#include <stdio.h>
#include <string.h>

#include "../rules/cover.h"
#include "../rules/gunnery.h"
#include "scenery.h"
#include "sprites.h"

#define ARROW_COLUMNS 8
#define NEWS_ROWS 2     /* at the bottom, which may be written over */
#define WARNING_WAVES 2 /* before a route opens */
#define OPENING_STEP 14 /* of a route, where its opening is announced */
#define NEEDED_PLOT_STYLE (RGB(5, 5, 2) | BOLD)
#define TRACK_INK RGB(4, 3, 2)
#define SURVEY_INK RGB(2, 2, 1) /* of a route that is not in use */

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

/* A route's marks keep to every other column, so that they are as far apart across as down, and two
 * routes that join have the same ones. */
static ChartCell mark_at(const Chart *chart, const Track *track, double steps)
{
    ChartCell at = chart_ground(chart, track_place(track, steps));
    return (ChartCell){at.x - at.x % 2, at.y};
}

static bool is_paved(Cell cell)
{
    return (cell.style & INK_MASK) == TRACK_INK || cell.glyph == LOW_MARK ||
           cell.glyph == HIGH_MARK;
}

/* One step of a route: a paper, and down the middle a line of two marks by turns. */
static void pave(Canvas *canvas, const Chart *chart, const Track *track, int step, Colour paper,
                 Cell even, Cell odd)
{
    int half = nearest_int(1.1 * chart->across), rows = max_int(nearest_int(2.4 * chart->down), 1);
    for (int quarter = 0; quarter < 4; quarter++) {
        ChartCell at = mark_at(chart, track, step + quarter / 4.0);
        Cell mark = (at.x / 2 + at.y) % 2 ? odd : even;
        for (int y = max_int(at.y - rows / 2, chart->sky_rows); y <= at.y + (rows - 1) / 2; y++)
            for (int x = at.x - half; x <= at.x + half; x++) {
                Cell old = canvas_at(canvas, x, y);
                Cell laid = x == at.x && y == at.y ? mark
                            : is_paved(old)        ? old
                                                   : (Cell){' ', TRACK_INK};
                canvas_put(canvas, x, y, (laid.style & ~(Style)PAPER_MASK) | PAPER(paper),
                           laid.glyph);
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
    for (int i = 0; i < track->count; i++) {
        Cell rut = {runs_across(track, i) ? '.' : ':', TRACK_INK};
        pave(canvas, chart, track, i, road, rut, rut);
    }
    for (int i = 0; i + 1 < track->count; i++) {
        ChartCell at = mark_at(chart, track, i);
        if (at.x % ARROW_COLUMNS == 4 && at.y >= chart->sky_rows && runs_across(track, i))
            canvas_put(canvas, at.x, at.y, TRACK_INK,
                       "<>"[track->steps[i + 1].x > track->steps[i].x]);
    }
}

static bool is_surveyed(const Defend *defend, int route)
{
    return defend_site(defend)->routes[route].opens <= defend->wave + WARNING_WAVES;
}

void routes_draw(Canvas *canvas, const Chart *chart, const Defend *defend, bool all)
{
    const Track *tracks = defend->land.tracks;
    int used = routes_in_use(defend);
    for (int route = 0; all && route < ROUTE_COUNT; route++) {
        for (int i = 0; is_surveyed(defend, route) && i < tracks[route].count; i++) {
            ChartCell at = mark_at(chart, &tracks[route], i);
            if (at.y >= chart->sky_rows && !(used >> route & 1))
                canvas_put(canvas, at.x, at.y, SURVEY_INK, '.');
        }
    }
    for (int route = 0; route < ROUTE_COUNT; route++)
        if (used >> route & 1)
            draw_road(canvas, chart, &tracks[route], scenery_road(defend, false));
}

void routes_draw_reach(Canvas *canvas, const Chart *chart, const Defend *defend, const Tower *tower)
{
    Colour paper = scenery_road(defend, true);
    const Cell low_mark = {LOW_MARK, LOW_STYLE}, high_mark = {HIGH_MARK, HIGH_STYLE};
    const Land *land = &defend->land;
    GunRating rating = gunnery_rating(defend, tower);
    int used = routes_in_use(defend);
    for (int route = 0; route < ROUTE_COUNT; route++) {
        const Track *track = &land->tracks[route];
        for (int i = 0; used >> route & 1 && i < track->count; i++) {
            bool low = tower_covers(tower, &rating, land, track->steps[i], ALTITUDE_LOW);
            bool high = tower_covers(tower, &rating, land, track->steps[i], ALTITUDE_HIGH);
            if (low || high)
                pave(canvas, chart, track, i, paper, low ? low_mark : high_mark,
                     high ? high_mark : low_mark);
        }
    }
}

void routes_draw_plots(Canvas *canvas, const Chart *chart, const Defend *defend, WeaponId weapon)
{
    int wave = defend_wave_in_hand(defend), flights = wave_flights(defend_current_wave(defend));
    int gaps = 0; /* a bit for each flight */
    for (int i = 0; i < flights; i++)
        gaps |= cover_unguarded(defend, wave, i) << i;
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        if (!plot_takes_gun(&defend->land.plots[plot]) || defend_tower_at(defend, plot) >= 0)
            continue;
        Tower tower = tower_on(&defend->land, plot, weapon);
        int reached = 0;
        for (int i = 0; i < flights; i++)
            reached |= cover_reaches(defend, &tower, wave, i) << i;
        ChartCell at = chart_ground(chart, defend->land.plots[plot].place);
        if (reached)
            canvas_put(canvas, at.x, at.y, reached & gaps ? NEEDED_PLOT_STYLE : PLOT_INK, '+');
    }
}

/* Clears a place for the nth tag of a route, beside its entrance so as to leave the road whole:
 * tags stack up over a route that comes in from the side, and down the left of one from the north.
 */
static ChartCell clear_tag(Canvas *canvas, const Chart *chart, const Track *track, int nth,
                           int length)
{
    ChartCell gate = chart_ground(chart, track->steps[3]), at;
    if (gate.y < chart->sky_rows + 2) {
        at = (ChartCell){gate.x - length, chart->sky_rows + nth};
    } else {
        int lowest = canvas->height - 1 - NEWS_ROWS;
        at = (ChartCell){gate.x - length / 2, min_int(gate.y - 1 - chart->large, lowest) - nth};
    }
    at.x = clamp_int(at.x, 1, canvas->width - length - 1);
    /* It steps aside for a route that turns north as soon as it is in. */
    for (int x = at.x; x < canvas->width / 6; x++)
        if (is_paved(canvas_at(canvas, x, at.y)))
            at.x = x + 2;
    for (int x = at.x - 1; x <= at.x + length; x++)
        canvas_put(canvas, x, at.y, PAPER(NIGHT), ' ');
    return at;
}

static void draw_openings(Canvas *canvas, const Chart *chart, const Defend *defend)
{
    for (int route = 0; route < ROUTE_COUNT; route++) {
        int opens = defend_site(defend)->routes[route].opens;
        if (opens <= defend->wave || opens >= WAVE_COUNT || !is_surveyed(defend, route))
            continue;
        char text[32];
        int length = snprintf(text, sizeof text, " new route in wave %d ", opens + 1);
        /* A little way along, where the flights' tags are not. */
        ChartCell at = chart_ground(chart, defend->land.tracks[route].steps[OPENING_STEP]);
        at.x = clamp_int(at.x - 4, 0, canvas->width - length);
        at.y = clamp_int(at.y - 1, chart->sky_rows, canvas->height - 1 - NEWS_ROWS);
        canvas_text(canvas, at.x, at.y, SURVEY_INK, text);
    }
}

void routes_draw_flights(Canvas *canvas, const Chart *chart, const Defend *defend,
                         const Tower *planned)
{
    const Wave *wave = defend_next_wave(defend);
    int tags[ROUTE_COUNT] = {0}, named[ROUTE_COUNT] = {0}; /* a bit for each breed */
    draw_openings(canvas, chart, defend);
    for (int i = 0; wave && i < wave_flights(wave); i++) {
        const Flight *flight = &wave->flights[i];
        int route = defend_route(defend, defend->wave, i);
        if (named[route] >> flight->breed & 1)
            continue;
        named[route] |= 1 << flight->breed;
        const Track *track = &defend->land.tracks[route];
        bool reached = planned && cover_reaches(defend, planned, defend->wave, i);
        bool open = cover_unguarded(defend, defend->wave, i);
        const char *warning = reached ? " in reach" : open ? " unguarded!" : "";
        char text[24];
        int length =
            snprintf(text, sizeof text, "%s%s", site_breed_name(defend_site(defend), flight->breed),
                     flight->count > 1 ? "s" : "") +
            (int)strlen(warning);
        ChartCell at = clear_tag(canvas, chart, track, tags[route]++, length);
        int x = canvas_text(canvas, at.x, at.y, breed_style(flight->breed), text);
        canvas_text(canvas, x, at.y, reached ? RGB(3, 5, 2) : RGB(5, 5, 5) | BOLD, warning);
    }
}
