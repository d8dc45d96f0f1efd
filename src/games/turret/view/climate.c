#include "climate.h"

#include "../rules/raid.h"

/* The ground is of a middle tone, so that guns are darker than it and raiders brighter. A hill is
 * its lit paper, its shaded one, its outline and its hatching. */
// clang-format off
static const Climate days[SITE_COUNT] = {
    {.sky = {RGB(0, 1, 2), RGB(1, 2, 3), RGB(2, 3, 4)}, .sun = RGB(5, 5, 3),
     .ground = RGB(1, 2, 1), .road = GREY(8), .rut = GREY(18), .growth = RGB(0, 1, 0),
     .hills = {RGB(2, 3, 1), RGB(2, 3, 1), RGB(3, 4, 2), RGB(1, 2, 1)}},
    {.sky = {RGB(1, 1, 2), RGB(2, 2, 3), RGB(4, 3, 3)}, .sun = RGB(5, 5, 3),
     .ground = RGB(3, 2, 1), .road = GREY(8), .rut = GREY(18), .growth = RGB(0, 1, 0),
     .hills = {RGB(4, 3, 2), RGB(2, 1, 1), RGB(5, 4, 3), RGB(1, 0, 0), true}},
    {.sky = {RGB(0, 1, 2), RGB(1, 2, 3), RGB(2, 3, 4)}, .sun = RGB(5, 5, 3),
     .ground = RGB(0, 2, 3), .road = RGB(0, 1, 2), .rut = RGB(2, 4, 5), .growth = RGB(1, 3, 4),
     .beach = RGB(4, 3, 2),
     .hills = {RGB(2, 3, 1), RGB(1, 2, 1), RGB(3, 4, 2), RGB(0, 1, 0)}},
};
static const Climate nights[SITE_COUNT] = {
    {.sky = {GREY(1), RGB(0, 0, 1), RGB(0, 0, 1)}, .sun = RGB(5, 5, 4),
     .ground = RGB(0, 1, 1), .road = GREY(4), .rut = GREY(13), .growth = RGB(1, 2, 2),
     .hills = {RGB(1, 2, 2), RGB(1, 2, 2), RGB(2, 3, 3), RGB(0, 1, 1)}},
    {.sky = {GREY(1), RGB(0, 0, 1), RGB(0, 0, 1)}, .sun = RGB(5, 5, 4),
     .ground = RGB(1, 1, 2), .road = GREY(4), .rut = GREY(13), .growth = GREY(3),
     .hills = {RGB(2, 2, 3), RGB(2, 1, 2), RGB(3, 3, 4), RGB(1, 0, 1), true}},
    {.sky = {GREY(0), GREY(1), GREY(3)}, .sun = RGB(5, 5, 4),
     .ground = RGB(0, 1, 2), .road = RGB(0, 0, 1), .rut = RGB(1, 3, 4), .growth = RGB(0, 2, 3),
     .beach = RGB(2, 2, 3),
     .hills = {RGB(1, 2, 2), RGB(0, 1, 1), RGB(2, 3, 3), GREY(4)}},
};
// clang-format on

/* Snow lies on the hills, and the rest goes grey with rime. */
static void freeze(Climate *climate)
{
    climate->ground = climate->beach ? climate->ground : RGB(1, 2, 2);
    climate->beach = climate->beach ? GREY(18) : 0;
    climate->hills =
        (ReliefLook){RGB(3, 4, 4), RGB(1, 2, 3), GREY(23), RGB(1, 1, 2), climate->hills.mesa};
}

Climate climate_at(int site, Weather weather)
{
    Climate climate = (weather == SKY_NIGHT ? nights : days)[site];
    climate.weather = weather;
    for (int band = 0; (weather == SKY_STORM || weather == SKY_FROST) && band < SKY_BANDS; band++)
        climate.sky[band] = (Colour)GREY(5 + 3 * band);
    if (weather == SKY_FROST)
        freeze(&climate);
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
