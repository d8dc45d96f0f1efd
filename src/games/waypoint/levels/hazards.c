#include "hazards.h"

#define TRIES 30
#define GATE_SPAN_MAX 9
#define BEAT_SPAN_MIN 5
#define BEAT_SPAN_MAX 14

static char wind_towards(double across, double down)
{
    if (fabs(across) > fabs(down))
        return across > 0 ? TILE_WIND_RIGHT : TILE_WIND_LEFT;
    return down > 0 ? TILE_WIND_DOWN : TILE_WIND_UP;
}

/* The numbers that make one weather differ from another of its kind. */
typedef struct {
    Vec3 centres[2];
    double size, sign;
    bool crosswise;
} Outlook;

static char weather_at(MapWeather weather, const Outlook *outlook, int x, int y)
{
    Vec3 first = vec_sub(vec3(x, y, 0), outlook->centres[0]);
    Vec3 second = vec_sub(vec3(x, y, 0), outlook->centres[1]);
    Vec3 middle = vec_scale(vec_add(first, second), 0.5);
    double size = outlook->size, sign = outlook->sign;
    switch (weather) {
    case WEATHER_GUSTS:
        if (outlook->crosswise && fmin(fabs(first.x), fabs(second.x)) < size / 2)
            return wind_towards(0, fabs(first.x) < size / 2 ? sign : -sign);
        if (!outlook->crosswise && fabs(middle.x) < 2 * size && (y < 8 || y > 11))
            return wind_towards(y < 8 ? sign : -sign, 0);
        return TILE_OPEN;
    case WEATHER_WHIRL:
        return (char)(vec_length(middle) < size + 3
                          ? wind_towards(sign * middle.y, -sign * middle.x)
                          : TILE_OPEN);
    case WEATHER_GALE: return wind_towards(outlook->crosswise ? 0 : sign, sign / 2);
    case WEATHER_PONDS:
        first.y *= 1.3;
        second.y *= 1.3;
        return vec_length(first) < size + 1 || vec_length(second) < 12 - size ? TILE_ICE
                                                                              : TILE_OPEN;
    case WEATHER_FROST: return TILE_ICE;
    default: return TILE_OPEN;
    }
}

void hazards_paint_weather(Survey *survey)
{
    Rng *rng = &survey->rng;
    Outlook outlook = {.size = rng_real(rng, 4.5, 7)};
    for (int i = 0; i < COUNT(outlook.centres); i++) {
        outlook.centres[i].x = 11 + 17 * i + rng_int(rng, -3, 3);
        outlook.centres[i].y = rng_int(rng, 5, 14);
    }
    outlook.sign = rng_chance(rng, 0.5) ? 1 : -1;
    outlook.crosswise = rng_chance(rng, 0.6);
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            survey->map->tiles[y][x] = weather_at(survey->recipe.weather, &outlook, x, y);
}

/* A row or column of free squares across the loop, from wall to wall. */
typedef struct {
    Spot first, last, step;
    int length;
} Crossing;

static bool is_free(const Map *map, Spot spot)
{
    return !map_is_solid(map_tile(map, spot));
}

/* Whether a crossing here would crowd home, a depot or a gate. */
static bool is_crowded(const Map *map, Spot spot)
{
    for (int y = spot.y - 1; y <= spot.y + 1; y++)
        for (int x = spot.x - 1; x <= spot.x + 1; x++) {
            char tile = map_tile(map, (Spot){x, y});
            if (tile == TILE_HOME || map_is_depot(tile) || map_is_gate(tile))
                return true;
        }
    return false;
}

/* Somewhere in the nth of that many parts of the lap. Its length is 0 if it is crowded. */
static Crossing find_crossing(Survey *survey, int nth, int parts)
{
    const Map *map = survey->map;
    int part = (survey->ticks - TICK_RATE) / parts;
    int tick = TICK_RATE / 2 + nth * part + rng_int(&survey->rng, 0, part - 1);
    Vec3 way = vec_sub(survey->track[tick + 1], survey->track[tick]);
    Spot step = fabs(way.x) > fabs(way.y) ? (Spot){0, 1} : (Spot){1, 0};
    Spot at = spot_under(survey->track[tick]);
    while (is_free(map, (Spot){at.x - step.x, at.y - step.y}))
        at = (Spot){at.x - step.x, at.y - step.y};
    Crossing crossing = {.first = at, .step = step};
    for (; is_free(map, at); at = (Spot){at.x + step.x, at.y + step.y}) {
        if (is_crowded(map, at))
            return (Crossing){0};
        crossing.last = at;
        crossing.length++;
    }
    return crossing;
}

/* Keeps the trial as the map if the loop still gets round it. */
static bool adopt(Map *map, Map *trial)
{
    map_survey(trial);
    if (trip_whole(trial, &trial->solution).ending != TRIP_DELIVERED)
        return false;
    *map = *trial;
    return true;
}

static bool try_gate(Survey *survey, int nth)
{
    Crossing crossing = find_crossing(survey, nth, survey->recipe.gates);
    if (!crossing.length || crossing.length > GATE_SPAN_MAX)
        return false;
    Map trial = *survey->map;
    char gate = rng_chance(&survey->rng, 0.5) ? TILE_GATE_FIRST : TILE_GATE_SECOND;
    if (nth == 0)
        trial.gate_tenths = rng_int(&survey->rng, 12, 18) - 2 * (int)survey->recipe.grade;
    for (int i = 0; i < crossing.length; i++)
        trial
            .tiles[crossing.first.y + i * crossing.step.y][crossing.first.x + i * crossing.step.x] =
            gate;
    return adopt(survey->map, &trial);
}

static bool try_guard(Survey *survey, int nth)
{
    Crossing crossing = find_crossing(survey, nth, survey->recipe.guards);
    if (crossing.length < BEAT_SPAN_MIN || crossing.length > BEAT_SPAN_MAX)
        return false;
    Map trial = *survey->map;
    Guard *guard = &trial.guards[trial.guard_count++];
    int from = rng_int(&survey->rng, 0, 1);
    *guard = (Guard){.speed = rng_int(&survey->rng, 2, 4), .beat.count = 2};
    guard->beat.points[from].spot = crossing.first;
    guard->beat.points[1 - from].spot = crossing.last;
    return adopt(survey->map, &trial);
}

static bool place_all(Survey *survey, int count, bool (*try_one)(Survey *survey, int nth))
{
    for (int nth = 0; nth < count; nth++)
        for (int tries = 0; !try_one(survey, nth); tries++)
            if (tries == TRIES)
                return false;
    return true;
}

bool hazards_place_gates(Survey *survey)
{
    return place_all(survey, survey->recipe.gates, try_gate);
}

bool hazards_post_guards(Survey *survey)
{
    return place_all(survey, survey->recipe.guards, try_guard);
}

const char *hazards_tip(Recipe recipe)
{
    static const char *const weathers[] = {
        [WEATHER_FAIR] = "Waypoints on the depots will be too slow. Let the swings sweep them up.",
        [WEATHER_GUSTS] = "Wind carries the drone the way that the arrows point. Aim upwind.",
        [WEATHER_WHIRL] = "The wind goes round, and one way round has it behind you.",
        [WEATHER_GALE] = "The gale blows everywhere, so no line is straight. Aim upwind.",
        [WEATHER_PONDS] = "On ice the drone turns lazily. Turn where the ground grips, or early.",
        [WEATHER_FROST] = "Only the bare patches grip. Turn on them, and slide in between.",
    };
    if (recipe.no_brakes)
        return "Every waypoint is fast, so each turn needs all its room.";
    if (recipe.crate)
        return "Fetch the crate, then take it to the shop. With a crate the drone swings wide.";
    if (recipe.hoops)
        return "Fly through each hoop the way that its arrows point.";
    if (recipe.two_laps)
        return "Two laps. The second starts with a swing round home, so close the loop neatly.";
    if (recipe.gates)
        return "Gates keep time. Each is shown as it will be when the drone gets there.";
    if (recipe.guards)
        return "Guards walk their beats. Each is shown where it comes closest to the drone.";
    return weathers[recipe.weather];
}
