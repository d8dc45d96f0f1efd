#include "routes.h"

#include <stdio.h>
#include <string.h>

#include "../rules/cover.h"
#include "../rules/gunnery.h"
#include "climate.h"
#include "livery.h"

#define ARROW_COLUMNS 8
#define NEWS_ROWS 1         /* at the bottom, which may be written over */
#define WARNING_WAVES 2     /* before a route opens */
#define UNGUARDED_WEIGHT 4  /* of a flight, in the worth of a plot */
#define SUITABLE_PERCENT 70 /* of the best plot's worth */
#define AMPLE_STEPS 14      /* of a route, in reach */
#define PLOT_STYLE GREY(17)
#define GOOD_PLOT_STYLE (RGB(5, 5, 5) | PAPER(RGB(0, 2, 1)) | BOLD)
#define ROAD_MARKS ".:<>#^"

/* A route's marks keep to every other column, so that they are as far apart across as down, and two
 * routes that join have the same ones. */
static ChartCell mark_at(const Chart *chart, const Track *track, double steps)
{
    ChartCell at = chart_ground(chart, track_place(track, steps));
    return (ChartCell){at.x - at.x % 2, at.y};
}

static bool is_paved(Cell cell)
{
    return strchr(ROAD_MARKS, cell.glyph);
}

/* The paper of one step of a route, which rubs out all but the marks of roads. */
static void pave(Canvas *canvas, const Chart *chart, const Track *track, int step, Colour paper)
{
    int half = nearest_int(1.1 * chart->across), rows = max_int(nearest_int(2.4 * chart->down), 1);
    for (int quarter = 0; quarter < 4; quarter++) {
        ChartCell at = mark_at(chart, track, step + quarter / 4.0);
        for (int y = max_int(at.y - rows / 2, chart->sky_rows); y <= at.y + (rows - 1) / 2; y++)
            for (int x = at.x - half; x <= at.x + half; x++) {
                Cell old = canvas_at(canvas, x, y);
                canvas_put(canvas, x, y, (old.style & INK_MASK) | PAPER(paper),
                           is_paved(old) ? old.glyph : ' ');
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

static bool is_surveyed(const Defend *defend, int route)
{
    return defend_route_opens(defend, route) <= defend->wave + WARNING_WAVES;
}

void routes_draw(Canvas *canvas, const Chart *chart, const Defend *defend, bool all)
{
    const Track *tracks = defend->land.tracks;
    Climate climate = climate_of(defend);
    int used = defend_routes_in_use(defend);
    for (int route = 0; all && route < ROUTE_COUNT; route++) {
        for (int i = 0; is_surveyed(defend, route) && i < tracks[route].count; i++) {
            ChartCell at = mark_at(chart, &tracks[route], i);
            if (at.y >= chart->sky_rows && !(used >> route & 1))
                canvas_put(canvas, at.x, at.y, RGB(5, 4, 3), '.');
        }
    }
    for (int route = 0; route < ROUTE_COUNT; route++)
        if (used >> route & 1)
            draw_road(canvas, chart, &tracks[route], &climate, defend->phase != DEFEND_LULL);
}

void routes_draw_reach(Canvas *canvas, const Chart *chart, const Defend *defend, const Tower *tower)
{
    const Land *land = &defend->land;
    GunRating rating = gunnery_rating(defend, tower);
    int used = defend_routes_in_use(defend);
    for (int route = 0; route < ROUTE_COUNT; route++) {
        const Track *track = &land->tracks[route];
        for (int i = 0; is_surveyed(defend, route) && i < track->count; i++) {
            bool low = tower_covers(tower, &rating, land, track->steps[i], ALTITUDE_LOW);
            bool high = tower_covers(tower, &rating, land, track->steps[i], ALTITUDE_HIGH);
            if (!low && !high)
                continue;
            Style style = low ? LOW_STYLE : HIGH_STYLE;
            if (used >> route & 1)
                pave(canvas, chart, track, i, style_paper(style));
            mark(canvas, chart, track, i, style, low ? LOW_MARK : HIGH_MARK,
                 high ? HIGH_MARK : LOW_MARK);
        }
    }
}

/* Returns the best. */
static int rate_plots(const Defend *defend, WeaponId weapon, int worth[PLOT_COUNT])
{
    int wave = defend_wave_in_hand(defend), flights = wave_flights(defend_current_wave(defend));
    int weights[FLIGHT_MAX], best = 0;
    for (int i = 0; i < flights; i++)
        weights[i] = cover_unguarded(defend, wave, i) ? UNGUARDED_WEIGHT : 1;
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        worth[plot] = 0;
        if (!plot_takes_gun(&defend->land.plots[plot]) || defend_tower_at(defend, plot) >= 0)
            continue;
        Tower tower = tower_on(&defend->land, plot, weapon);
        for (int i = 0; i < flights; i++)
            if (cover_reaches(defend, &tower, wave, i))
                worth[plot] += weights[i] * cover_steps(defend, &tower, wave, i);
        best = worth[plot] > worth[best] ? plot : best;
    }
    return best;
}

void routes_draw_plots(Canvas *canvas, const Chart *chart, const Defend *defend, WeaponId weapon)
{
    int worth[PLOT_COUNT], best = rate_plots(defend, weapon, worth);
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        ChartCell at = chart_ground(chart, defend->land.plots[plot].place);
        Style quiet = PLOT_STYLE | PAPER(style_paper(canvas_at(canvas, at.x, at.y).style));
        if (worth[plot] && 100 * worth[plot] >= SUITABLE_PERCENT * worth[best])
            canvas_sprite(canvas, at.x - 1, at.y, GOOD_PLOT_STYLE, "[+]");
        else if (plot_takes_gun(&defend->land.plots[plot]))
            canvas_put(canvas, at.x, at.y, style_legible(quiet), '+');
    }
}

/* Clears a place for the nth tag of a route, beside its entrance so as to leave the road whole:
 * tags stack up over a route that comes in from the side, and down the side of one from the north.
 */
static ChartCell clear_tag(Canvas *canvas, const Chart *chart, const Track *track, int nth,
                           int length)
{
    ChartCell gate = chart_ground(chart, track->steps[3]), at;
    int beside = canvas->width / 6; /* the road may run on this far under the tag */
    if (gate.y >= chart->sky_rows + 2) {
        int lowest = canvas->height - 1 - NEWS_ROWS;
        at = (ChartCell){gate.x - length / 2, min_int(gate.y - 1 - chart->large, lowest) - nth};
        if (at.y < chart->sky_rows) /* the next wave stands there, so go under the road */
            at.y = gate.y + chart->large + chart->sky_rows - at.y;
    } else if (2 * gate.x > canvas->width) {
        at = (ChartCell){gate.x - length, chart->sky_rows + nth};
    } else {
        at = (ChartCell){gate.x + canvas->width / 4, chart->sky_rows + nth}; /* clear of a boss */
        beside = canvas->width / 2;
    }
    at.x = clamp_int(at.x, 1, canvas->width - length - 1);
    for (int x = at.x; x < beside; x++)
        if (is_paved(canvas_at(canvas, x, at.y)))
            at.x = x + 3;
    for (int x = at.x - 1; x <= at.x + length; x++)
        canvas_put(canvas, x, at.y, PAPER(SLATE), ' ');
    return at;
}

static void draw_openings(Canvas *canvas, const Chart *chart, const Defend *defend)
{
    for (int route = 0; route < ROUTE_COUNT; route++) {
        int opens = defend_route_opens(defend, route);
        if (opens <= defend->wave || opens >= WAVE_COUNT || !is_surveyed(defend, route))
            continue;
        char text[32];
        int length = snprintf(text, sizeof text, "new route in wave %d", opens + 1);
        ChartCell at = clear_tag(canvas, chart, &defend->land.tracks[route], 0, length);
        canvas_text(canvas, at.x, at.y, PLAIN, text);
    }
}

/* What is amiss with the guns that stand, against a flight of the next wave; or "". */
static const char *warning_of(const Defend *defend, int flight)
{
    if (cover_unseen(defend, defend->wave, flight))
        return defend_offers(defend, WEAPON_BEAM) ? " need a Beam!" : " need a lock!";
    if (cover_unguarded(defend, defend->wave, flight))
        return " unguarded!";
    return cover_falls_short(defend, defend->wave, flight, AMPLE_STEPS) ? " thinly guarded" : "";
}

/* What the planned gun, or NULL, would do about that flight; or "". */
static const char *promise_of(const Defend *defend, const Tower *planned, int flight)
{
    if (!planned || !cover_reaches(defend, planned, defend->wave, flight) ||
        (planned->weapon != WEAPON_BEAM && cover_unseen(defend, defend->wave, flight)))
        return "";
    return cover_steps(defend, planned, defend->wave, flight) < AMPLE_STEPS
               ? " (this barely reaches)"
               : " (this reaches)";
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
        const char *warning = warning_of(defend, i), *promise = promise_of(defend, planned, i);
        int used = defend_routes_in_use(defend);
        if (!*warning && !*promise && !(used & (used - 1))) /* one route, and all is well */
            continue;
        if (!*warning && !*promise && turret_breeds[flight->breed].harm)
            promise = " in reach";
        char text[24];
        int length =
            snprintf(text, sizeof text, "%s%s", site_breed_name(defend_site(defend), flight->breed),
                     flight->count > 1 ? "s" : "") +
            (int)(strlen(warning) + strlen(promise));
        ChartCell at = clear_tag(canvas, chart, track, tags[route]++, length);
        int x = canvas_text(canvas, at.x, at.y, livery_text(flight->breed), text);
        x = canvas_text(canvas, x, at.y, RGB(5, 5, 5) | BOLD, warning);
        canvas_text(canvas, x, at.y, RGB(3, 5, 2), promise);
    }
}
