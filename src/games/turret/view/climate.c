#include "climate.h"

#include "../rules/raid.h"

/* The ground is always dark, so that fire shows on it. A hill is its lit paper, its shaded one,
 * its outline, its hatching, and for a crag its snow. Gale has the colours of a clear dawn. */
// clang-format off
static const Climate climates[SKY_COUNT][SITE_COUNT] = {
    [SKY_CLEAR] = {
        {.sky = {RGB(0, 0, 1), RGB(0, 0, 2), RGB(0, 1, 2)}, .sun = RGB(5, 4, 1),
         .ground = RGB(0, 1, 0), .road = GREY(4), .rut = GREY(10), .growth = RGB(1, 3, 1),
         .hills = {RGB(0, 2, 0), RGB(0, 1, 0), RGB(2, 4, 1), GREY(2)}},
        {.sky = {RGB(0, 0, 1), RGB(1, 0, 2), RGB(2, 1, 2)}, .sun = RGB(5, 4, 1),
         .ground = RGB(0, 1, 1), .road = GREY(3), .rut = GREY(10), .growth = RGB(1, 3, 2),
         .hills = {RGB(1, 2, 2), GREY(7), RGB(2, 3, 3), GREY(3), GREY(19), true}},
        {.sky = {RGB(0, 0, 2), RGB(0, 1, 3), RGB(0, 2, 3)}, .sun = RGB(5, 4, 2),
         .ground = RGB(0, 0, 1), .road = RGB(0, 1, 2), .rut = RGB(2, 4, 5), .growth = RGB(0, 1, 3),
         .beach = RGB(2, 2, 1),
         .hills = {RGB(0, 2, 0), RGB(0, 1, 0), RGB(2, 4, 1), GREY(2)}},
    },
    [SKY_NIGHT] = {
        {.sky = {GREY(0), GREY(1), RGB(0, 0, 1)}, .sun = RGB(5, 5, 4),
         .ground = RGB(0, 0, 0), .road = GREY(3), .rut = GREY(10), .growth = RGB(0, 1, 1),
         .hills = {GREY(1), RGB(0, 0, 0), RGB(1, 2, 2), RGB(0, 1, 1)}},
        {.sky = {GREY(0), GREY(1), RGB(0, 0, 1)}, .sun = RGB(5, 5, 4),
         .ground = RGB(0, 0, 0), .road = GREY(3), .rut = GREY(10), .growth = RGB(0, 1, 1),
         .hills = {GREY(2), GREY(0), RGB(1, 1, 3), GREY(5), RGB(3, 3, 4), true}},
        {.sky = {GREY(0), GREY(1), GREY(3)}, .sun = RGB(5, 5, 4),
         .ground = RGB(0, 0, 0), .road = RGB(0, 1, 1), .rut = RGB(1, 3, 3), .growth = RGB(0, 1, 2),
         .beach = RGB(1, 1, 2),
         .hills = {GREY(2), GREY(1), RGB(1, 2, 2), RGB(0, 1, 1)}},
    },
    [SKY_STORM] = {
        {.sky = {GREY(4), GREY(6), GREY(8)}, .sun = GREY(20),
         .ground = RGB(0, 1, 0), .road = GREY(4), .rut = GREY(10), .growth = RGB(1, 2, 1),
         .hills = {RGB(0, 1, 0), RGB(0, 1, 0), RGB(2, 3, 2), GREY(2)}},
        {.sky = {GREY(4), GREY(6), GREY(8)}, .sun = GREY(20),
         .ground = GREY(5), .road = GREY(1), .rut = GREY(9), .growth = RGB(1, 2, 1),
         .hills = {GREY(7), GREY(4), GREY(13), GREY(8), GREY(19), true}},
        {.sky = {GREY(4), GREY(6), GREY(8)}, .sun = GREY(20),
         .ground = RGB(0, 0, 1), .road = RGB(0, 1, 2), .rut = RGB(2, 3, 4), .growth = RGB(1, 2, 2),
         .beach = RGB(2, 2, 1),
         .hills = {RGB(0, 1, 0), RGB(0, 1, 0), RGB(2, 3, 2), GREY(2)}},
    },
    [SKY_FROST] = {
        {.sky = {GREY(5), RGB(1, 1, 2), RGB(1, 2, 3)}, .sun = GREY(23),
         .ground = RGB(0, 1, 1), .road = GREY(4), .rut = GREY(10), .growth = RGB(2, 3, 3),
         .hills = {RGB(0, 1, 1), RGB(0, 1, 1), RGB(3, 4, 5), RGB(1, 2, 3)}},
        {.sky = {GREY(5), RGB(1, 1, 2), RGB(1, 2, 3)}, .sun = GREY(23),
         .ground = RGB(0, 1, 1), .road = GREY(3), .rut = GREY(10), .growth = RGB(2, 3, 3),
         .hills = {RGB(1, 2, 2), RGB(0, 1, 1), RGB(3, 4, 5), RGB(1, 2, 2), GREY(23), true}},
        {.sky = {GREY(5), RGB(1, 1, 2), RGB(1, 2, 3)}, .sun = GREY(23),
         .ground = RGB(0, 0, 1), .road = RGB(0, 1, 2), .rut = RGB(2, 3, 4), .growth = RGB(2, 3, 4),
         .beach = RGB(2, 2, 3),
         .hills = {RGB(1, 1, 2), RGB(1, 1, 2), RGB(3, 4, 5), RGB(0, 0, 1)}},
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
        for (int band = 0; band < SKY_BANDS; band++)
            climate.sky[band] = (Colour)RGB(band + 1, 0, 0);
    }
    return climate;
}

Colour climate_sky(const Climate *climate, int row, int rows)
{
    return climate->sky[SKY_BANDS * row / rows];
}
