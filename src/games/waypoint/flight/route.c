#include "route.h"

#include <assert.h>

const char *const route_gear_names[] = {"slow", "medium", "fast", NULL};

int route_find(const Route *route, Spot spot)
{
    for (int i = 0; i < route->count; i++)
        if (spot_equal(route->points[i].spot, spot))
            return i;
    return -1;
}

bool route_equal(const Route *a, const Route *b)
{
    for (int i = 0; i < a->count; i++)
        if (!waypoint_equal(a->points[i], b->points[i]))
            return false;
    return a->count == b->count;
}

void route_insert(Route *route, int index, Waypoint waypoint)
{
    assert(route->count < ROUTE_MAX && index >= 0 && index <= route->count);
    for (int i = route->count++; i > index; i--)
        route->points[i] = route->points[i - 1];
    route->points[index] = waypoint;
}

void route_remove(Route *route, int index)
{
    assert(index >= 0 && index < route->count);
    route->count--;
    for (int i = index; i < route->count; i++)
        route->points[i] = route->points[i + 1];
}

/* As three lists: a save holds dozens of routes, and is written after every edit. */
void route_fields(Route *route, int least, Fields *fields)
{
    int x[ROUTE_MAX] = {0}, y[ROUTE_MAX] = {0}, gears[ROUTE_MAX] = {0};
    field_int(fields, "count", &route->count, least, ROUTE_MAX);
    for (int i = 0; i < route->count; i++) {
        x[i] = route->points[i].spot.x;
        y[i] = route->points[i].spot.y;
        gears[i] = (int)route->points[i].gear + 1;
    }
    field_ints(fields, "x", x, route->count, 0, GRID_WIDTH - 1);
    field_ints(fields, "y", y, route->count, 0, GRID_HEIGHT - 1);
    field_ints(fields, "gear", gears, route->count, 1, GEAR_COUNT);
    for (int i = 0; i < route->count; i++)
        route->points[i] = (Waypoint){{x[i], y[i]}, (Gear)(gears[i] - 1)};
}
