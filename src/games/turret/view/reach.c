#include "reach.h"

#include "../rules/gunnery.h"
#include "climate.h"
#include "ttyarcade/solids.h"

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

/* The ground that shows at a cell. A slope shifts it, so a few rounds close in on it. */
static Vec3 ground_at(const Chart *chart, int x, int y)
{
    Vec3 place = {(x + 0.5) / chart->across, 0, 0};
    for (int round = 0; round < 3; round++) {
        place.z = (y - chart->horizon + place.y * chart->lift) / chart->down;
        place.y = land_height(chart->land, place);
    }
    return place;
}

/* Whether a cell is inside the ring, which is drawn as if the ground were flat. */
static bool in_ring(const Chart *chart, const GunRating *rating, Point centre, int x, int y)
{
    double east = (x - centre.x) / chart->across, south = (y - centre.y) / chart->down;
    return east * east + south * south <= rating->range * rating->range;
}

/* The glyph of the ring at a cell inside it, or 0. */
static char ring_glyph(const Chart *chart, const GunRating *rating, Point centre, int x, int y)
{
    bool east = x > centre.x, south = y > centre.y;
    bool side = !in_ring(chart, rating, centre, x + (east ? 1 : -1), y);
    bool cap = !in_ring(chart, rating, centre, x, y + (south ? 1 : -1));
    if (side && cap)
        return east == south ? '/' : '\\';
    return side ? "()"[east] : cap && x % 4 == 1 ? '-' : 0;
}

void reach_draw(Canvas *canvas, const Chart *chart, const Defend *defend, const Tower *tower)
{
    GunRating rating = gunnery_rating(defend, tower);
    ChartCell foot = chart_ground(chart, defend->land.plots[tower->plot].place);
    Point centre = {foot.x, foot.y};
    Climate climate = climate_of(defend);
    for (int y = chart->sky_rows; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            if (!in_ring(chart, &rating, centre, x, y))
                continue;
            Vec3 ground = ground_at(chart, x, y);
            Cell cell = canvas_at(canvas, x, y);
            if (style_paper(cell.style) != climate.ground)
                continue;
            bool lit = tower_covers(tower, &rating, chart->land, ground, ALTITUDE_LOW) ||
                       tower_covers(tower, &rating, chart->land, ground, ALTITUDE_HIGH);
            /* The ring is for terminals with no colour, and all but fades into the light. */
            char ring = ring_glyph(chart, &rating, centre, x, y);
            if (lit)
                canvas_wash(canvas, x, y, 1, 1, climate.lit);
            if (ring && cell.glyph == ' ')
                canvas_put(canvas, x, y, lit ? climate.ground : climate.lit, ring);
        }
}
