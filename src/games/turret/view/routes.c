#include "routes.h"

#include <stdio.h>
#include <string.h>

#include "../rules/gunnery.h"
#include "scenery.h"
#include "sprites.h"
#include "ttyarcade/solids.h"

#define ARROW_STEPS 6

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

static void pave(Canvas *canvas, const Chart *chart, const Track *track, Colour road)
{
    int width = nearest_int(2.6 * chart->across),
        height = max_int(nearest_int(2.4 * chart->down), 1);
    for (int quarter = 0; quarter < 4 * track->count; quarter++) {
        Vec3 place = track_place(track, quarter / 4.0);
        ChartCell at = chart_cell(chart, place);
        if (place.z > 1)
            canvas_fill(canvas, at.x - width / 2, at.y - height / 2, width, height, PAPER(road),
                        ' ');
    }
}

static void signpost(Canvas *canvas, const Chart *chart, const Track *track, bool used)
{
    for (int i = 0; i + 1 < track->count; i += used ? 1 : 3) {
        ChartCell at = chart_cell(chart, track->steps[i]);
        Vec3 heading = vec_sub(track->steps[i + 1], track->steps[i]);
        bool across = fabs(heading.x) > fabs(heading.z);
        if (track->steps[i].z <= 1)
            continue;
        if (!used)
            canvas_put(canvas, at.x, at.y, GREY(9), '.');
        else if (i % 2 == 0)
            canvas_put(canvas, at.x, at.y, GREY(13),
                       !across           ? ':'
                       : i % ARROW_STEPS ? '.'
                                         : "<>"[heading.x > 0]);
    }
}

void routes_draw(Canvas *canvas, const Chart *chart, const Defend *defend, bool all)
{
    int used = routes_in_use(defend);
    for (int route = 0; route < ROUTE_COUNT; route++)
        if (used >> route & 1)
            pave(canvas, chart, &defend->land.tracks[route], scenery_road(defend));
    for (int route = 0; route < ROUTE_COUNT; route++)
        if (all || used >> route & 1)
            signpost(canvas, chart, &defend->land.tracks[route], used >> route & 1);
}

static void light_ground(Canvas *canvas, const uint8_t *depths, const Chart *chart,
                         const Defend *defend, const Tower *tower)
{
    const Land *land = &defend->land;
    GunRating rating = gunnery_rating(defend, tower);
    int first = max_int(nearest_int((rating.pivot.x - rating.range) * chart->across), 0);
    int last =
        min_int(nearest_int((rating.pivot.x + rating.range) * chart->across), canvas->width - 1);
    for (int y = 0; y < canvas->height; y++)
        for (int x = first; x <= last; x++) {
            int depth = depths[y * canvas->width + x];
            Vec3 ground = {(x + 0.5) / chart->across, 0, (double)depth / DEPTH_GRAIN};
            ground.y = land_height(land, ground);
            if (depth != NO_GROUND &&
                (tower_covers(tower, &rating, land, ground, ALTITUDE_LOW) ||
                 tower_covers(tower, &rating, land, ground, ALTITUDE_MIDDLE) ||
                 tower_covers(tower, &rating, land, ground, ALTITUDE_HIGH)))
                canvas_wash(canvas, x, y, 1, 1,
                            colour_shade(style_paper(canvas_at(canvas, x, y).style), -1));
        }
}

void routes_draw_reach(Canvas *canvas, const uint8_t *depths, const Chart *chart,
                       const Defend *defend, const Tower *tower)
{
    static const Style styles[] = {0, LOW_STYLE, HIGH_STYLE, RGB(5, 5, 5) | BOLD};
    const Land *land = &defend->land;
    GunRating rating = gunnery_rating(defend, tower);
    light_ground(canvas, depths, chart, defend, tower);
    int used = routes_in_use(defend);
    for (int route = 0; route < ROUTE_COUNT; route++)
        for (int i = 0; used >> route & 1 && i < land->tracks[route].count; i += 2) {
            Vec3 step = land->tracks[route].steps[i];
            int reach = tower_covers(tower, &rating, land, step, ALTITUDE_LOW) +
                        2 * tower_covers(tower, &rating, land, step, ALTITUDE_HIGH);
            ChartCell at = chart_cell(chart, step);
            if (reach)
                canvas_put(canvas, at.x, at.y, styles[reach] | PAPER(GREY(3)), " v^X"[reach]);
        }
}

void routes_draw_flights(Canvas *canvas, const Chart *chart, const Defend *defend)
{
    const Wave *wave = defend_next_wave(defend);
    int tags[ROUTE_COUNT] = {0};
    for (int i = 0; wave && i < wave_flights(wave); i++) {
        const Flight *flight = &wave->flights[i];
        int route = defend_route(defend, defend->wave, i);
        char text[24];
        int length = snprintf(text, sizeof text, "%d %s%s", flight->count,
                              turret_breeds[flight->breed].name, flight->count > 1 ? "s" : "");
        ChartCell at = chart_cell(chart, defend->land.tracks[route].steps[3]);
        /* They stack away from the middle of the site, where the guns are. */
        int y = at.y + (at.y > 4 ? -tags[route] : tags[route]);
        tags[route]++;
        canvas_text(canvas, clamp_int(at.x - length / 2, 0, canvas->width - length), y,
                    breed_style(flight->breed) | PAPER(GREY(2)), text);
    }
}
