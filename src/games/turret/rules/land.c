#include "land.h"

#include <stdlib.h>

#include <assert.h>

#define FOOTING 0.55 /* the share of the ground's slope that reaches a gun's base */
#define DECK_HEIGHT 1.0
#define ROLL (11 * DEGREE)
#define ROUTE_MARGIN 2.6
#define BASE_MARGIN 7.6
#define SMOOTHING_PASSES 14
#define SIGHT_STEP 2.0

double site_floor(const Site *site, double x)
{
    return site->floor + site->fall * (1 - x / SITE_WIDTH);
}

double site_height(const Site *site, double x, double z)
{
    double height = site_floor(site, x);
    for (const Hill *hill = site->hills; hill->height > 0; hill++) {
        double east = (x - hill->x) / hill->radius_x, south = (z - hill->z) / hill->radius_z;
        double inside = 1 - east * east - south * south;
        if (inside > 0)
            height += hill->height * inside * inside;
    }
    return height;
}

static Vec3 surface(const Site *site, double x, double z)
{
    return vec3(x, fmax(site_height(site, x, z), 0), z);
}

/* Walks the straight legs, then rounds the corners by averaging each step with its neighbours. */
static void lay_track(Track *track, const Site *site, const RoutePlan *route)
{
    track->count = 0;
    for (int i = 0; i < route->count; i++) {
        Bend a = route->bends[i], b = i + 1 < route->count ? route->bends[i + 1] : site->base;
        Vec3 from = vec3(a.x, 0, a.z), leg = vec3(b.x - a.x, 0, b.z - a.z);
        int steps = nearest_int(vec_length(leg));
        assert(track->count + steps < TRACK_MAX);
        for (int step = 0; step < steps; step++)
            track->steps[track->count++] = vec_along(from, leg, (double)step / steps);
    }
    track->steps[track->count++] = vec3(site->base.x, 0, site->base.z);
    for (int pass = 0; pass < SMOOTHING_PASSES; pass++)
        for (Vec3 *at = track->steps + 1; at < track->steps + track->count - 1; at++)
            *at = vec_along(vec_scale(*at, 0.5), vec_add(at[-1], at[1]), 0.25);
    for (Vec3 *at = track->steps; at < track->steps + track->count; at++)
        *at = surface(site, at->x, at->z);
}

static bool within(Vec3 a, Vec3 b, double margin)
{
    return (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z) < margin * margin;
}

static Ground ground_at(const Land *land, const Site *site, Vec3 place)
{
    if (within(place, vec3(site->base.x, 0, site->base.z), BASE_MARGIN))
        return GROUND_BASE;
    for (const Track *track = land->tracks; track < land->tracks + ROUTE_COUNT; track++)
        for (int i = 0; i < track->count; i++)
            if (within(place, track->steps[i], ROUTE_MARGIN))
                return GROUND_ROUTE;
    if (place.y <= 0)
        return GROUND_SEA;
    return site_height(site, place.x, place.z + PLOT_DEPTH) > place.y + CLIFF_RISE ? GROUND_CLIFF
                                                                                   : GROUND_FIRM;
}

static Plot survey_plot(const Land *land, const Site *site, int column, int row)
{
    double x = (column + 0.5) * PLOT_WIDTH, z = (row + 0.5) * PLOT_DEPTH;
    double east = surface(site, x - 1, z).y - surface(site, x + 1, z).y;
    double north = surface(site, x, z + 1).y - surface(site, x, z - 1).y;
    Vec3 place = surface(site, x, z);
    return (Plot){ground_at(land, site, place),
                  place,
                  {FOOTING * arctan2(east, 2), FOOTING * arctan2(north, 2)}};
}

void land_survey(Land *land, const Site *site)
{
    for (int z = 0; z <= SITE_DEPTH; z++)
        for (int x = 0; x <= SITE_WIDTH; x++)
            land->heights[z][x] = surface(site, x, z).y;
    for (int i = 0; i < ROUTE_COUNT; i++)
        lay_track(&land->tracks[i], site, &site->routes[i]);
    for (int i = 0; i < PLOT_COUNT; i++)
        land->plots[i] = survey_plot(land, site, i % PLOT_COLUMNS, i / PLOT_COLUMNS);
    for (const Barge *barge = site->barges; barge->length; barge++)
        for (int i = 0; i < barge->length; i++) {
            Plot *deck = &land->plots[barge->plot + i];
            *deck =
                (Plot){.ground = GROUND_DECK, .place = {deck->place.x, DECK_HEIGHT, deck->place.z}};
        }
}

Vec3 land_base(const Land *land)
{
    return land->tracks->steps[land->tracks->count - 1];
}

double land_height(const Land *land, Vec3 place)
{
    int x = clamp_int((int)(place.x + 0.5), 0, SITE_WIDTH);
    return land->heights[clamp_int((int)(place.z + 0.5), 0, SITE_DEPTH)][x];
}

bool land_in_sight(const Land *land, Vec3 from, Vec3 to)
{
    Vec3 line = vec_sub(to, from);
    int steps = (int)(vec_length(line) / SIGHT_STEP);
    for (int i = 1; i < steps; i++) {
        Vec3 at = vec_along(from, line, (double)i / steps);
        if (land_height(land, at) > at.y)
            return false;
    }
    return true;
}

Vec3 track_place(const Track *track, double steps)
{
    steps = clamp(steps, 0, track->count - 1);
    int step = min_int((int)steps, track->count - 2);
    const Vec3 *from = &track->steps[step];
    return vec_along(*from, vec_sub(from[1], *from), steps - step);
}

bool plot_takes_gun(const Plot *plot)
{
    return plot->ground == GROUND_FIRM || plot->ground == GROUND_DECK;
}

Lean plot_lean(const Plot *plot, int tick)
{
    if (plot->ground != GROUND_DECK)
        return plot->lean;
    /* The swell runs east, so no two barges roll together. */
    double phase = 2 * PI * (tick % SWELL_TICKS) / SWELL_TICKS - plot->place.x / 8;
    return (Lean){0, ROLL * sine(phase)};
}

int land_plots_apart(int a, int b)
{
    return max_int(abs(a % PLOT_COLUMNS - b % PLOT_COLUMNS),
                   abs(a / PLOT_COLUMNS - b / PLOT_COLUMNS));
}
