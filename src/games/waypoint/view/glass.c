#include "glass.h"

static bool encloses(const Route *route, Vec3 place)
{
    int turns = 0;
    for (int i = 0; i < route->count; i++) {
        Vec3 a = vec_sub(spot_middle(route->points[i].spot), place);
        Vec3 b = vec_sub(spot_middle(route->points[(i + 1) % route->count].spot), place);
        if ((a.y > 0) != (b.y > 0) && (a.x * b.y > a.y * b.x) == (b.y > 0))
            turns += b.y > 0 ? 1 : -1;
    }
    return turns != 0;
}

/* A ridge runs from the middle to each waypoint, and one side of it catches the light. */
static bool is_lit(const Route *route, Vec3 middle, Vec3 place)
{
    double bearing = arctan2(place.y - middle.y, place.x - middle.x), least = INFINITY;
    for (int i = 0; i < route->count; i++) {
        Vec3 ridge = vec_sub(spot_middle(route->points[i].spot), middle);
        double off = angle_wrap(bearing - arctan2(ridge.y, ridge.x));
        least = fabs(off) < fabs(least) ? off : least;
    }
    return least < 0;
}

static void cut(Glass *glass, const Sheet *sheet, const Route *route)
{
    Vec3 middle = {0};
    for (int i = 0; i < route->count; i++)
        middle = vec_along(middle, spot_middle(route->points[i].spot), 1.0 / route->count);
    glass->route = *route;
    glass->sheet = *sheet;
    for (int y = 0; y < sheet->scene.height; y++)
        for (int x = 0; x < sheet->scene.width; x++) {
            Vec3 place = sheet_place(sheet, x, y);
            glass->facets[y][x] =
                (uint8_t)(encloses(route, place) ? 1 + is_lit(route, middle, place) : 0);
        }
}

void glass_draw(Glass *glass, Canvas *scene, const Sheet *sheet, const Terrain *terrain,
                const Route *route, bool glowing)
{
    static const Colour papers[2][2] = {{RGB(1, 0, 2), RGB(1, 0, 3)}, {RGB(2, 0, 2), RGB(3, 0, 2)}};
    if (!route_equal(&glass->route, route) || !sheet_equal(&glass->sheet, sheet))
        cut(glass, sheet, route);
    for (int y = 0; y < scene->height; y++)
        for (int x = 0; x < scene->width; x++)
            if (glass->facets[y][x] && terrain_at(terrain, x, y) == TILE_OPEN)
                canvas_put(scene, x, y, PAPER(papers[glowing][glass->facets[y][x] - 1]), ' ');
}
