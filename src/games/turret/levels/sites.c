#include "sites.h"

const Forecast turret_forecasts[SKY_COUNT] = {
    [SKY_CLEAR] = {"Dawn", "nothing is in the way"},
    [SKY_NIGHT] = {"Night", "range is short, except on what you lock"},
    [SKY_GALE] = {"Gale", "the wind makes the raiders faster"},
    [SKY_STORM] = {"Storm", "lightning stalls the highest gun"},
    [SKY_FROST] = {"Frost", "guns turn slowly, but cool quickly"},
};

/* So many of a breed from that second on: by a route of their own, or with the flight before. */
// clang-format off
#define SEND(count, breed, second) {BREED_##breed, count, second, false}
#define WITH(count, breed, second) {BREED_##breed, count, second, true}

const Site turret_sites[SITE_COUNT] = {
    {
        .name = "Plain",
        .about = "keep them from the fort for ten waves",
        .base_name = "fort",
        .base = {50, 24.5},
        .floor = 0.2,
        .hills = {{47, 9, 10, 10, 6.5}, {26, 24.5, 8.5, 11, 5.5}, {6.5, 30, 10, 12, 7},
                  {46, 38.5, 8, 7, 3.5}},
        .routes = {{0, 5, {{-3, 10.5}, {17.5, 10.5}, {17.5, 38.5}, {35, 38.5}, {37.5, 24.5}}},
                   {3, 5, {{12, -3}, {22.5, 3.5}, {27.5, 10.5}, {37.5, 10.5}, {37.5, 24.5}}},
                   {6, 4, {{-3, 45.5}, {22, 45.5}, {53, 46}, {54, 35}}}},
        .first_guns = {PLOT(4, 4), PLOT(2, 2), PLOT(6, 4), PLOT(8, 2)},
        .scrap = 90,
        .waves = {
            /* No army changes a balloon or an escort. So a lock pays in the first wave, one tilt
             * wins the second, the third calls for Flak and a lock, and the fourth for rockets. */
            {"First contact", 80, SKY_CLEAR,
             {SEND(3, TRUCK, 0), SEND(3, TRUCK, 13), SEND(1, BALLOON, 4)}},
            {"Overhead", 55, SKY_CLEAR, {SEND(4, BOMBER, 0), WITH(4, TRUCK, 8)}},
            {"Thin air", 145, SKY_CLEAR,
             {SEND(4, BOMBER, 0), WITH(1, BOMBER, 11), WITH(1, GHOST, 7)}},
            {"Iron", 150, SKY_CLEAR,
             {SEND(1, TANK, 0), WITH(1, TANK, 1), WITH(1, TANK, 2), WITH(1, TANK, 3),
              SEND(3, BOMBER, 12)}},
            {"The swarm", 200, SKY_CLEAR,
             {SEND(7, WASP, 0), SEND(4, MISSILE, 5), WITH(7, WASP, 12), SEND(4, TRUCK, 10),
              SEND(2, BALLOON, 9)}},
            {"Lights out", 195, SKY_NIGHT,
             {SEND(3, TANK, 0), SEND(7, WASP, 6), WITH(3, BOMBER, 9), SEND(4, TRUCK, 10),
              WITH(1, BARON, 3)}},
            {"Third front", 270, SKY_CLEAR,
             {SEND(5, BOMBER, 0), WITH(4, BOMBER, 1), SEND(5, TRUCK, 8), SEND(3, MISSILE, 22)}},
            {"The umbrella", 295, SKY_CLEAR,
             {SEND(4, TANK, 0), WITH(3, TANK, 2), WITH(1, SAUCER, 6), SEND(4, TRUCK, 3), SEND(8, WASP, 16),
              WITH(1, BARON, 3)}},
            {"Tail wind", 270, SKY_GALE,
             {SEND(7, TRUCK, 0), SEND(6, BOMBER, 4), SEND(5, MISSILE, 12), SEND(7, WASP, 18)}},
            {"The Zeppelin", 255, SKY_CLEAR,
             {SEND(1, ZEPPELIN, 0), SEND(5, TRUCK, 6), SEND(4, TANK, 12), SEND(4, MISSILE, 24)}},
        },
    },
    {
        .name = "Hillside",
        .about = "steep ground, and raiders from both sides",
        .base_name = "town",
        .base = {27.5, 24.5},
        .floor = 0.2,
        .fall = 2,
        .hills = {{37, 1, 10, 7, 4.5}, {1, 6, 9, 9, 4.5}, {17.5, 26, 8.5, 13, 6.5},
                  {38, 26, 8.5, 13, 7}, {55, 45, 9, 10, 5}, {19, 48, 8, 7, 3.5}},
        .routes = {{0, 5, {{-3, 45.5}, {7.5, 42}, {7.5, 17}, {14, 10.5}, {27.5, 10.5}}},
                   {1, 5, {{58, 6}, {47.5, 10.5}, {47.5, 35}, {41, 42}, {27.5, 40}}},
                   {5, 5, {{58, 31}, {50, 24}, {44, 10.5}, {36, 10.5}, {27.5, 10.5}}}},
        .first_guns = {PLOT(4, 2), PLOT(6, 4), PLOT(2, 3), PLOT(8, 3)},
        .scrap = 200,
        .waves = {
            {"Up the valley", 130, SKY_CLEAR, {SEND(6, TRUCK, 0), SEND(3, BOMBER, 8)}},
            {"Two fronts", 115, SKY_CLEAR,
             {SEND(5, TRUCK, 0), SEND(4, BOMBER, 4)}},
            {"Who goes there?", 135, SKY_CLEAR,
             {SEND(3, GHOST, 0), SEND(3, TANK, 2), SEND(4, MISSILE, 12), SEND(1, BALLOON, 10)}},
            {"The apiary", 185, SKY_CLEAR,
             {SEND(3, HIVE, 0), SEND(6, TRUCK, 6), SEND(2, GHOST, 14), SEND(6, WASP, 20),
              WITH(1, BARON, 3)}},
            {"Cold snap", 240, SKY_FROST,
             {SEND(4, TANK, 0), WITH(1, SAUCER, 5), SEND(5, MISSILE, 8), SEND(4, BOMBER, 12)}},
            {"Wreckers", 280, SKY_CLEAR,
             {SEND(3, COPTER, 0), WITH(5, TRUCK, 1), SEND(8, WASP, 12), SEND(2, BALLOON, 8)}},
            {"Haunted", 330, SKY_NIGHT,
             {SEND(5, GHOST, 0), SEND(5, BOMBER, 4), SEND(6, TRUCK, 10)}},
            {"Eyrie", 390, SKY_CLEAR,
             {SEND(3, HIVE, 0), WITH(2, SAUCER, 3), SEND(5, BOMBER, 8), SEND(5, MISSILE, 16),
              WITH(1, BARON, 3)}},
            {"Rockfall", 440, SKY_CLEAR,
             {SEND(5, TANK, 0), WITH(2, COPTER, 16), SEND(9, WASP, 8), SEND(6, TRUCK, 16),
              SEND(1, BALLOON, 24)}},
            {"The Juggernaut", 320, SKY_CLEAR,
             {SEND(1, JUGGERNAUT, 0), SEND(5, BOMBER, 6), SEND(9, WASP, 16), SEND(3, GHOST, 22)}},
        },
    },
    {
        .name = "Ship",
        .about = "land is scarce, and guns on barges sway",
        .base_name = "ship",
        .base = {7, 24.5},
        .floor = -1.5,
        .hills = {{10, 6, 13, 10, 7.5}, {41, 18, 11, 10, 7}, {21, 45, 13, 9, 6}},
        .barges = {{PLOT(4, 2), 2}, {PLOT(3, 4), 2}, {PLOT(7, 5), 3}, {PLOT(0, 5), 2}},
        .routes = {{0, 5, {{58, 45.5}, {32.5, 45.5}, {30, 31}, {27, 24.5}, {18, 24.5}}},
                   {2, 5, {{58, 3.5}, {33, 5}, {22, 10.5}, {16, 14}, {15, 23}}},
                   {4, 6, {{58, 17}, {51, 31.5}, {32, 31.5}, {24, 38.5}, {13, 38.5}, {11, 30}}}},
        .first_guns = {PLOT(4, 4), PLOT(4, 2), PLOT(3, 4), PLOT(5, 2)},
        .scrap = 260,
        .waves = {
            {"Wave tops", 160, SKY_CLEAR, {SEND(6, TRUCK, 0), SEND(4, MISSILE, 10)}},
            {"Squall", 160, SKY_STORM,
             {SEND(5, BOMBER, 0), SEND(7, WASP, 8), SEND(3, TANK, 10)}},
            {"Prize crew", 150, SKY_CLEAR,
             {SEND(3, BALLOON, 0), WITH(2, SAUCER, 1), SEND(7, TRUCK, 5), SEND(2, GHOST, 14)}},
            {"Landing party", 185, SKY_CLEAR,
             {SEND(5, TANK, 0), WITH(2, COPTER, 6), SEND(2, HIVE, 10), WITH(1, BARON, 3)}},
            {"Wolf pack", 250, SKY_CLEAR,
             {SEND(5, SUB, 0), SEND(8, WASP, 8), SEND(4, MISSILE, 16)}},
            {"Old enemy", 135, SKY_CLEAR,
             {SEND(1, ZEPPELIN, 0), WITH(1, SAUCER, 12), SEND(5, TRUCK, 14)}},
            {"Ghost fleet", 310, SKY_NIGHT,
             {SEND(6, GHOST, 0), SEND(4, SUB, 4), SEND(2, HIVE, 10), SEND(1, BALLOON, 15)}},
            {"Pack ice", 355, SKY_FROST,
             {SEND(6, BOMBER, 0), WITH(2, SAUCER, 3), SEND(5, MISSILE, 8), SEND(4, TANK, 12),
              WITH(1, BARON, 3)}},
            {"All hands", 400, SKY_CLEAR,
             {SEND(3, COPTER, 0), WITH(7, TRUCK, 1), SEND(3, HIVE, 6), SEND(9, WASP, 14),
              SEND(3, GHOST, 16)}},
            {"The Dragon", 370, SKY_STORM,
             {SEND(1, DRAGON, 0), SEND(4, SUB, 6), SEND(5, BOMBER, 14), WITH(1, SAUCER, 17),
              SEND(9, WASP, 26)}},
        },
    },
};
// clang-format on

int wave_flights(const Wave *wave)
{
    int count = 0;
    while (count < FLIGHT_MAX && wave->flights[count].count)
        count++;
    return count;
}

const Flight *wave_boss(const Wave *wave)
{
    for (int i = 0; i < wave_flights(wave); i++)
        if (turret_breeds[wave->flights[i].breed].boss)
            return &wave->flights[i];
    return NULL;
}

bool site_is_sea(const Site *site)
{
    return site->floor < 0;
}

const char *site_breed_name(const Site *site, BreedId breed)
{
    const Breed *kind = &turret_breeds[breed];
    return site_is_sea(site) && kind->afloat ? kind->afloat : kind->name;
}
