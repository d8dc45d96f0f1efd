#include "reach.h"

#include "../rules/gunnery.h"

#define RING_INK RGB(5, 5, 3)

Coverage reach_coverage(const Defend *defend, const Tower *tower)
{
    const Land *land = &defend->land;
    GunRating rating = gunnery_rating(defend, tower);
    int used = defend_routes_in_use(defend), steps = 0, low = 0, high = 0;
    for (int route = 0; route < ROUTE_COUNT; route++)
        for (int i = 0; used >> route & 1 && i < land->tracks[route].count; i++) {
            steps++;
            low += tower_covers(tower, &rating, land, land->tracks[route].steps[i], ALTITUDE_LOW);
            high += tower_covers(tower, &rating, land, land->tracks[route].steps[i], ALTITUDE_HIGH);
        }
    return (Coverage){100 * low / max_int(steps, 1), 100 * high / max_int(steps, 1)};
}

void reach_draw(Canvas *canvas, const Chart *chart, const Defend *defend, const Tower *tower)
{
    double range = gunnery_rating(defend, tower).range;
    ChartCell foot = chart_ground(chart, defend->land.plots[tower->plot].place);
    int dots = 4 * nearest_int(range * chart->across * 0.8);
    for (int i = 0; i < dots; i++) {
        int x = foot.x + nearest_int(range * chart->across * cosine(2 * PI * i / dots));
        int y = foot.y + nearest_int(range * chart->down * sine(2 * PI * i / dots));
        if (y >= chart->sky_rows)
            canvas_put(canvas, x, y, RING_INK, '.');
    }
}
