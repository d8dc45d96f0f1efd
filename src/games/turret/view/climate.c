#include "climate.h"

#include "../rules/raid.h"

/* Gale has the colours of a clear day. */
// clang-format off
static const Climate climates[SKY_COUNT][SITE_COUNT] = {
    [SKY_CLEAR] = {
        {.sky = RGB(0, 1, 2), .haze = RGB(1, 2, 3), .sun = RGB(4, 4, 2),
         .ground = RGB(0, 1, 0), .road = GREY(7), .rut = GREY(13), .growth = RGB(0, 2, 1),
         .hills = {.lit = RGB(1, 2, 0), .shade = RGB(1, 1, 0), .line = RGB(2, 3, 1),
                   .top = RGB(2, 3, 0)}},
        {.sky = RGB(1, 1, 2), .haze = RGB(3, 2, 2), .sun = RGB(5, 4, 2),
         .ground = RGB(1, 1, 0), .road = GREY(6), .rut = GREY(12), .growth = RGB(2, 2, 1),
         .hills = {.lit = RGB(3, 2, 1), .shade = RGB(2, 1, 1), .line = RGB(4, 3, 2),
                   .top = RGB(4, 3, 2), .craggy = true}},
        {.sky = RGB(1, 1, 2), .haze = RGB(1, 2, 3), .sun = RGB(4, 4, 2),
         .ground = RGB(0, 1, 2), .road = RGB(0, 0, 1), .rut = RGB(1, 2, 4), .growth = RGB(1, 2, 3),
         .beach = RGB(2, 2, 1),
         .hills = {.lit = RGB(1, 2, 1), .shade = RGB(0, 1, 0), .line = RGB(2, 3, 2),
                   .top = RGB(2, 3, 1), .craggy = true}},
    },
    [SKY_NIGHT] = {
        {.sky = GREY(0), .haze = RGB(0, 0, 1), .sun = RGB(5, 5, 4),
         .ground = RGB(0, 0, 0), .road = GREY(4), .rut = GREY(11), .growth = RGB(0, 1, 1),
         .hills = {.lit = RGB(0, 1, 1), .shade = GREY(2), .line = RGB(1, 2, 3)}},
        {.sky = GREY(0), .haze = RGB(0, 0, 1), .sun = RGB(5, 5, 4),
         .ground = RGB(0, 0, 0), .road = GREY(4), .rut = GREY(11), .growth = RGB(0, 1, 1),
         .hills = {.lit = RGB(1, 1, 2), .shade = GREY(2), .line = RGB(2, 2, 3),
                   .craggy = true}},
        {.sky = GREY(0), .haze = GREY(2), .sun = RGB(5, 5, 4),
         .ground = RGB(0, 0, 1), .road = RGB(0, 0, 2), .rut = RGB(1, 2, 4), .growth = RGB(0, 1, 3),
         .beach = RGB(1, 1, 2),
         .hills = {.lit = RGB(0, 1, 1), .shade = GREY(1), .line = RGB(1, 2, 3),
                   .craggy = true}},
    },
    [SKY_STORM] = {
        {.sky = GREY(4), .haze = GREY(8), .sun = GREY(20),
         .ground = RGB(0, 1, 0), .road = RGB(1, 1, 0), .rut = RGB(2, 2, 1), .growth = GREY(2),
         .hills = {.lit = RGB(1, 2, 1), .shade = GREY(4), .line = RGB(2, 3, 2)}},
        {.sky = GREY(4), .haze = GREY(8), .sun = GREY(20),
         .ground = RGB(1, 1, 0), .road = GREY(2), .rut = GREY(12), .growth = GREY(2),
         .hills = {.lit = RGB(2, 1, 1), .shade = GREY(3), .line = GREY(14),
                   .craggy = true}},
        {.sky = GREY(4), .haze = GREY(8), .sun = GREY(20),
         .ground = RGB(0, 1, 1), .road = RGB(0, 1, 2), .rut = RGB(1, 3, 3), .growth = RGB(3, 4, 4),
         .beach = RGB(2, 2, 1),
         .hills = {.lit = RGB(1, 2, 1), .shade = GREY(4), .line = RGB(2, 3, 2),
                   .craggy = true}},
    },
    [SKY_FROST] = {
        {.sky = GREY(6), .haze = RGB(2, 2, 3), .sun = GREY(23),
         .ground = RGB(1, 1, 2), .road = GREY(5), .rut = GREY(12), .growth = RGB(0, 1, 1),
         .hills = {.lit = RGB(2, 2, 3), .shade = GREY(8), .line = RGB(3, 4, 5),
                   .top = RGB(3, 3, 4)}},
        {.sky = GREY(6), .haze = RGB(2, 2, 3), .sun = GREY(23),
         .ground = RGB(1, 1, 2), .road = GREY(5), .rut = GREY(12), .growth = RGB(0, 1, 1),
         .hills = {.lit = RGB(2, 2, 3), .shade = GREY(8), .line = RGB(3, 4, 5),
                   .top = RGB(3, 3, 4), .craggy = true}},
        {.sky = GREY(6), .haze = RGB(2, 2, 3), .sun = GREY(23),
         .ground = RGB(0, 1, 2), .road = RGB(0, 0, 1), .rut = RGB(2, 3, 4), .growth = RGB(3, 4, 5),
         .beach = RGB(2, 2, 3),
         .hills = {.lit = RGB(2, 2, 3), .shade = GREY(8), .line = RGB(3, 4, 5),
                   .top = RGB(3, 3, 4), .craggy = true}},
    },
};
// clang-format on

Climate climate_at(int site, Weather weather)
{
    Climate climate = climates[weather == SKY_GALE ? SKY_CLEAR : weather][site];
    climate.weather = weather;
    climate.shadow = colour_lit(climate.road, 0.65);
    return climate;
}

Climate climate_of(const Defend *defend)
{
    Climate climate =
        climate_at(defend->site, defend_is_held(defend) ? SKY_NIGHT : defend_weather(defend));
    if (raid_boss(defend)) {
        climate.sky = RGB(1, 0, 0);
        climate.haze = RGB(2, 0, 0);
    }
    return climate;
}
