#include "tags.h"

#include <stdio.h>

#include "../rules/cover.h"
#include "livery.h"
#include "routes.h"

#define NEWS_ROWS 1 /* at the bottom, which may be written over */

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
        if (routes_is_paved(canvas_at(canvas, x, at.y)))
            at.x = x + 3;
    for (int x = at.x - 1; x <= at.x + length; x++)
        canvas_put(canvas, x, at.y, PAPER(SLATE), ' ');
    return at;
}

static void draw_openings(Canvas *canvas, const Chart *chart, const Defend *defend)
{
    for (int route = 0; route < ROUTE_COUNT; route++) {
        int opens = defend_route_opens(defend, route);
        if (opens <= defend->wave || opens >= WAVE_COUNT || !routes_is_surveyed(defend, route))
            continue;
        char text[32];
        int length = snprintf(text, sizeof text, "new route in wave %d", opens + 1);
        ChartCell at = clear_tag(canvas, chart, &defend->land.tracks[route], 0, length);
        canvas_text(canvas, at.x, at.y, DIM, text);
    }
}

/* Such as "4 bombers get through (1 with this)", or only the name if none does either way. */
static void draw_tag(Canvas *canvas, const Chart *chart, const Defend *defend,
                     const WaveOutlook *outlook, int route, BreedId breed, int nth)
{
    int now = outlook->standing.leaks[route][breed], then = outlook->planned.leaks[route][breed];
    char number[16] = "", name[24], verdict[24] = "", change[32] = "";
    const Wave *wave = defend_next_wave(defend);
    int sent = 0;
    bool unseen = false;
    for (int i = 0; i < wave_flights(wave); i++)
        if (wave->flights[i].breed == breed && defend_route(defend, defend->wave, i) == route) {
            sent += wave->flights[i].count;
            unseen |= cover_unseen(defend, defend->wave, i);
        }
    bool one = (now ? now : sent) == 1;
    if (now && !turret_breeds[breed].boss)
        snprintf(number, sizeof number, "%d ", now);
    int length = snprintf(name, sizeof name, "%s%s%s", number,
                          site_breed_name(defend_site(defend), breed), one ? "" : "s");
    if (now && turret_breeds[breed].boss)
        length += snprintf(verdict, sizeof verdict, " outlasts guns alone");
    else if (now && unseen)
        length += snprintf(verdict, sizeof verdict, " need%s a %s", one ? "s" : "",
                           defend_offers(defend, WEAPON_BEAM) ? "Beam" : "lock");
    else if (now)
        length += snprintf(verdict, sizeof verdict, " get%s through", one ? "s" : "");
    if (then != now)
        length += snprintf(change, sizeof change, " (%d%s with this)", then, now ? "" : " through");
    ChartCell at = clear_tag(canvas, chart, &defend->land.tracks[route], nth, length);
    int x = canvas_text(canvas, at.x, at.y, livery_text(breed), name);
    x = canvas_text(canvas, x, at.y, RGB(5, 5, 5) | BOLD, verdict);
    canvas_text(canvas, x, at.y, then < now ? RGB(3, 5, 2) : PLAIN, change);
}

void tags_draw(Canvas *canvas, const Chart *chart, const Defend *defend, const WaveOutlook *outlook)
{
    const Wave *wave = defend_next_wave(defend);
    int used = defend_routes_in_use(defend), named[ROUTE_COUNT] = {0}; /* a bit for each breed */
    bool several = used & (used - 1); /* on one route, the horizon has named them all */
    for (int i = 0; several && i < wave_flights(wave); i++)
        named[defend_route(defend, defend->wave, i)] |= 1 << wave->flights[i].breed;
    draw_openings(canvas, chart, defend);
    for (int route = 0; route < ROUTE_COUNT; route++)
        for (int breed = 0, nth = 0; breed < BREED_COUNT; breed++)
            if (named[route] >> breed & 1 || outlook->standing.leaks[route][breed])
                draw_tag(canvas, chart, defend, outlook, route, (BreedId)breed, nth++);
}
