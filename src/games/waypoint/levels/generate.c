/* A map is built round its answer. First comes a loop, in one of a few figures, flown through the
 * weather over open ground. Depots go where its swings take it, and walls, gates and guards go
 * against it, so that it just gets round. The search then looks for a better loop to set par. A map
 * that waypoints on depots would solve is thrown away, and the whole begins again. */
#include "generate.h"

#include <stdlib.h>
#include <string.h>

#include "../flight/search.h"
#include "figure.h"
#include "hazards.h"
#include "landscape.h"

#define EDGE_ROOM 1.7 /* from the loop to the middle of the outermost squares */

const char *const grade_names[] = {"easy", "medium", "hard", NULL};

static const struct {
    int depots, par_percent, spare_waypoints, budget_over_par;
    int flights;       /* that the search for par may make */
    double depot_room; /* between depots, and from home */
} grades[GRADE_COUNT] = {{4, 106, 1, 3, 240, 5}, {5, 104, 0, 3, 240, 5}, {8, 101, 0, 2, 900, 4}};

/* False if the loop leaves the map, goes into orbit or takes too long. */
static bool trace(Survey *survey)
{
    const Map *map = survey->map;
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            survey->room[y][x] = GRID_WIDTH;
    survey->ticks = 0;
    for (Trip trip = trip_start(&map->solution); !trip.ending;) {
        Vec3 at = trip.drone.place;
        if (fabs(at.x - (GRID_WIDTH - 1) / 2.0) > (GRID_WIDTH - 1) / 2.0 - EDGE_ROOM ||
            fabs(at.y - (GRID_HEIGHT - 1) / 2.0) > (GRID_HEIGHT - 1) / 2.0 - EDGE_ROOM ||
            trip.drone.turned > 1.5 * PI || survey->ticks == ONE_LAP_TICKS)
            return false;
        if (trip.lap == 1)
            survey->track[survey->ticks++] = at;
        Spot spot = spot_under(at);
        int top = max_int(spot.y - ROOM_MAX, 0),
            bottom = min_int(spot.y + ROOM_MAX, GRID_HEIGHT - 1);
        int left = max_int(spot.x - ROOM_MAX, 0),
            right = min_int(spot.x + ROOM_MAX, GRID_WIDTH - 1);
        for (int y = top; y <= bottom && trip.ticks % 4 == 0; y++)
            for (int x = left; x <= right; x++)
                survey->room[y][x] = clamp(vec_distance(at, vec3(x, y, 0)), 0, survey->room[y][x]);
        trip_pass(&trip, map, &map->solution);
    }
    return true;
}

static double gap_to_nearest(const Map *map, Spot spot)
{
    double gap = spot_distance(spot, map->home);
    for (int i = 0; i < map->depot_count; i++)
        gap = fmin(gap, spot_distance(spot, map->depots[i]));
    return gap;
}

/* Before the loop is flown, since the load bends the flight. */
static void place_crate(Survey *survey)
{
    Map *map = survey->map;
    int first = rng_int(&survey->rng, 1, map->solution.count - 3);
    Spot crate = map->solution.points[first].spot, shop = map->solution.points[first + 2].spot;
    map->tiles[crate.y][crate.x] = TILE_CRATE;
    map->tiles[shop.y][shop.x] = TILE_SHOP;
    map_survey(map);
}

static char hoop_along(Vec3 way)
{
    if (fabs(way.x) > fabs(way.y))
        return way.x > 0 ? TILE_HOOP_RIGHT : TILE_HOOP_LEFT;
    return way.y > 0 ? TILE_HOOP_DOWN : TILE_HOOP_UP;
}

/* Each goes as far as it can from the others, which finds the tips of the swings. */
static bool place_depots(Survey *survey)
{
    Map *map = survey->map;
    const Vec3 *track = survey->track;
    for (int wanted = grades[survey->recipe.grade].depots; map->depot_count < wanted;) {
        int best = 0;
        for (int tries = 0; tries < 24; tries++) {
            int tick = rng_int(&survey->rng, 0, survey->ticks - 1);
            if (gap_to_nearest(map, spot_under(track[tick])) >
                gap_to_nearest(map, spot_under(track[best])))
                best = tick;
        }
        Spot spot = spot_under(track[best]);
        if (gap_to_nearest(map, spot) < grades[survey->recipe.grade].depot_room)
            return false;
        map->tiles[spot.y][spot.x] = TILE_DEPOT;
        if (wanted - map->depot_count <= survey->recipe.hoops)
            map->tiles[spot.y][spot.x] = hoop_along(vec_sub(track[best], track[best - 1]));
        map->depots[map->depot_count++] = spot;
    }
    return true;
}

static bool set_par(Survey *survey)
{
    Map *map = survey->map;
    Grade grade = survey->recipe.grade;
    Trip trip = trip_whole(map, &map->solution);
    /* The search seldom gains a tenth, so this saves its cost on most maps that would fail. On a
     * hard map, waypoints on the depots must not deliver at all. */
    int too_quick = grade == GRADE_HARD ? BATTERY_TICKS : trip.ticks * 97 / 100;
    if (trip.ending != TRIP_DELIVERED || search_depots_suffice(map, too_quick))
        return false;
    search_improve(map, &map->solution, grades[grade].flights / map->laps, UNTIL_SPENT,
                   rng_next(&survey->rng));
    int ticks = trip_whole(map, &map->solution).ticks * grades[grade].par_percent / 100;
    map->par_tenths = ticks / TICKS_A_TENTH + 1;
    map->par_waypoints =
        min_int(map->solution.count - 1 + grades[grade].spare_waypoints, BUDGET_MAX);
    map->budget = min_int(map->par_waypoints +
                              (survey->recipe.shoestring ? 0 : grades[grade].budget_over_par),
                          BUDGET_MAX);
    return !search_depots_suffice(map, map->par_tenths * TICKS_A_TENTH);
}

static bool attempt(Survey *survey)
{
    Map *map = survey->map;
    *map = (Map){.district = survey->recipe.district,
                 .budget = BUDGET_MAX,
                 .laps = 1 + survey->recipe.two_laps,
                 .no_brakes = survey->recipe.no_brakes,
                 .strict = true,
                 .par_tenths = BATTERY_TENTHS,
                 .par_waypoints = BUDGET_MAX,
                 .gate_tenths = 1};
    for (int y = 0; y < GRID_HEIGHT; y++)
        memset(map->tiles[y], TILE_OPEN, GRID_WIDTH);
    hazards_paint_weather(survey);
    if (!figure_draw(survey))
        return false;
    if (survey->recipe.crate)
        place_crate(survey);
    if (!trace(survey) || !place_depots(survey) || !landscape_build(survey))
        return false;
    map_survey(map);
    return hazards_place_gates(survey) && hazards_post_guards(survey) && set_par(survey);
}

void generate_map(Map *map, Recipe recipe, uint64_t seed)
{
    Survey *survey = allocate(sizeof *survey);
    *survey = (Survey){.map = map, .recipe = recipe, .rng = rng_seeded(seed)};
    while (!attempt(survey))
        continue;
    map->strict = false;
    text_copy(map->tip, sizeof map->tip, hazards_tip(recipe));
    free(survey);
}

void generate_graded(Map *map, Grade grade, uint64_t seed)
{
    Rng rng = rng_seeded(seed);
    Recipe recipe = {.grade = grade, .district = (District)rng_int(&rng, 0, DISTRICT_COUNT - 1)};
    bool either = rng_chance(&rng, 0.5), hard = grade == GRADE_HARD;
    switch (recipe.district) {
    case DISTRICT_COAST:
        recipe.weather = rng_chance(&rng, 0.3) ? WEATHER_WHIRL : WEATHER_GUSTS;
        recipe.guards = hard;
        break;
    case DISTRICT_GLACIER:
        recipe.weather = hard && either ? WEATHER_FROST : WEATHER_PONDS;
        recipe.gates = hard && !either;
        break;
    case DISTRICT_CITADEL:
        recipe.gates = either || hard ? 1 + (grade > GRADE_EASY) : 0;
        recipe.guards = !either || hard ? 1 + (grade > GRADE_EASY) : 0;
        break;
    default:
        recipe.guards = hard ? 1 + either : 0;
        recipe.two_laps = hard && !either;
        break;
    }
    if (seed > PLAIN_SEED_MAX) {
        recipe.crate = recipe.weather != WEATHER_FROST && rng_chance(&rng, 0.5);
        recipe.hoops = recipe.crate ? (int)grade : 2 + (int)grade;
    }
    generate_map(map, recipe, rng_next(&rng));
}
