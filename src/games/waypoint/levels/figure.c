#include "figure.h"

#include <stdio.h>

#define THAW_RADIUS 3.5

typedef struct {
    Grade easiest, hardest;
    int count;
    Spot corners[ROUTE_MAX];
    const char *nouns[DISTRICT_COUNT];
} LoopFigure;

#define EASY GRADE_EASY
#define MEDIUM GRADE_MEDIUM
#define HARD GRADE_HARD

static const LoopFigure figures[] = {
    {EASY,
     EASY,
     5,
     {{5, 10}, {13, 5}, {29, 5}, {33, 12}, {19, 15}},
     {"Circus", "Isle", "Tarn", "Ring"}},
    {EASY, EASY, 4, {{6, 14}, {18, 5}, {33, 13}, {20, 11}}, {"Corner", "Point", "Peak", "Bastion"}},
    {EASY,
     MEDIUM,
     5,
     {{5, 12}, {10, 5}, {29, 14}, {33, 6}, {13, 15}},
     {"Crossing", "Straits", "Saddle", "Cross"}},
    {EASY,
     MEDIUM,
     6,
     {{6, 13}, {9, 5}, {19, 9}, {30, 5}, {33, 13}, {20, 16}},
     {"Crescent", "Bay", "Hollow", "Court"}},
    {EASY,
     MEDIUM,
     5,
     {{6, 5}, {32, 4}, {21, 10}, {31, 14}, {9, 15}},
     {"Fork", "Inlet", "Prongs", "Barbican"}},
    {EASY,
     HARD,
     6,
     {{5, 7}, {17, 10}, {30, 5}, {33, 13}, {21, 10}, {9, 14}},
     {"Arcade", "Narrows", "Pass", "Gallery"}},
    {MEDIUM,
     HARD,
     7,
     {{5, 14}, {8, 5}, {15, 10}, {22, 5}, {28, 10}, {34, 6}, {32, 16}},
     {"Steps", "Skerries", "Slalom", "Ramparts"}},
    {MEDIUM,
     HARD,
     6,
     {{5, 14}, {16, 10}, {20, 5}, {24, 10}, {34, 14}, {20, 14}},
     {"Junction", "Delta", "Spur", "Watch"}},
    {MEDIUM,
     HARD,
     6,
     {{5, 6}, {24, 14}, {27, 5}, {15, 5}, {13, 14}, {33, 13}},
     {"Knot", "Eddy", "Tangle", "Maze"}},
    {MEDIUM,
     HARD,
     7,
     {{5, 5}, {32, 4}, {33, 14}, {24, 15}, {20, 9}, {15, 15}, {6, 14}},
     {"Arch", "Haven", "Horseshoe", "Cloister"}},
    {HARD,
     HARD,
     7,
     {{5, 7}, {9, 14}, {20, 5}, {31, 14}, {33, 6}, {20, 15}, {11, 5}},
     {"Weave", "Braid", "Moraine", "Chain"}},
    {HARD,
     HARD,
     8,
     {{6, 5}, {19, 7}, {32, 5}, {28, 10}, {32, 14}, {20, 12}, {7, 14}, {11, 9}},
     {"Market", "Atoll", "Star", "Towers"}},
};

static const char *const epithets[DISTRICT_COUNT][16] = {
    {"Tanner's", "Baker's", "Cooper's", "Old", "Chapel", "Lantern", "Mill", "Orchard", "Foundry",
     "Penny", "Station", "Draper's", "Magpie", "Brewery", "Linden", "Clock"},
    {"Gull", "Wrecker's", "Herring", "Seal", "Mermaid", "Salt", "Puffin", "Pilot's", "Limpet",
     "Squall", "Oyster", "Driftwood", "Beacon", "Kelp", "Anchor", "Tern"},
    {"Wolf", "Frost", "Ibex", "Blue", "Trapper's", "Silent", "Aurora", "Marmot", "Hoar", "Lynx",
     "Crystal", "North", "Bitter", "Raven", "Sleet", "Elk"},
    {"King's", "Traitor's", "Iron", "Queen's", "Archer's", "Black", "Jester's", "Abbot's", "High",
     "Falcon", "Warden's", "Ember", "Dragon", "Herald's", "Thorn", "Regent's"},
};

static const LoopFigure *pick_figure(Survey *survey)
{
    for (;;) {
        const LoopFigure *figure = &figures[rng_int(&survey->rng, 0, COUNT(figures) - 1)];
        if (survey->recipe.grade >= figure->easiest && survey->recipe.grade <= figure->hardest)
            return figure;
    }
}

/* On nothing but ice, a drone turns too lazily ever to reach a waypoint. */
static void thaw(Map *map, Spot centre)
{
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            if (vec_distance(vec3(x, y, 0), spot_middle(centre)) < THAW_RADIUS)
                map->tiles[y][x] = TILE_OPEN;
}

/* Each figure is shaken, turned over either way, and flown in either direction from any corner. */
bool figure_draw(Survey *survey)
{
    Map *map = survey->map;
    Rng *rng = &survey->rng;
    const LoopFigure *figure = pick_figure(survey);
    int turned = rng_int(rng, 0, 7), first = rng_int(rng, 0, figure->count - 1);
    int stride = turned & 4 ? figure->count - 1 : 1;
    for (int i = 0; i < figure->count; i++) {
        Spot spot = figure->corners[(first + i * stride) % figure->count];
        spot.x = (turned & 1 ? GRID_WIDTH - 1 - spot.x : spot.x) + rng_int(rng, -2, 2);
        spot.y = (turned & 2 ? GRID_HEIGHT - 1 - spot.y : spot.y) + rng_int(rng, -1, 1);
        bool brakes = !map->no_brakes && rng_chance(rng, 0.06 * (int)survey->recipe.grade);
        if (route_find(&map->solution, spot) >= 0)
            return false;
        route_insert(&map->solution, i, (Waypoint){spot, brakes ? GEAR_MEDIUM : GEAR_FAST});
    }
    for (int i = 0; i < figure->count && survey->recipe.weather == WEATHER_FROST; i++)
        thaw(map, map->solution.points[i].spot);
    map->home = map->solution.points[0].spot;
    map->tiles[map->home.y][map->home.x] = TILE_HOME;
    snprintf(map->name, sizeof map->name, "%s %s",
             epithets[map->district][rng_int(rng, 0, COUNT(*epithets) - 1)],
             figure->nouns[map->district]);
    return true;
}
