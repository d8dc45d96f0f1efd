#include "rounds.h"

#include "ttyarcade/time.h"

// clang-format off
const RangeRound range_rounds[ROUND_COUNT] = {
    {"Tilt", false, 10, {30, 15},
     {{25, 0}, {-18, 0}, {50, 0}, {-22, 0}, {30, 1}, {-28, 0}, {5, 0}, {-15, 1}, {-34, 0},
      {-25, 1}}},
    {"Lead", true, 6, {35, 20},
     {{20, 15}, {25, -15}, {15, 20}, {30, -20}, {20, -25}, {10, 25}}},
    {"Crossfire", true, 8, {40, 24},
     {{15, 30}, {30, -18}, {10, -36}, {25, 42}, {35, 15}, {20, -45}, {5, 36}, {15, -48}}},
    {"Skimmers", true, 8, {45, 28},
     {{-18, 20}, {20, -36}, {-26, -26}, {60, 30}, {-34, 30}, {-20, -42}, {62, -45}, {-38, 45}}},
};
// clang-format on

int round_stars(const RangeRound *round, int ticks)
{
    int stars = 1;
    while (stars < ROUND_STARS && ticks <= round->seconds[stars - 1] * TICK_RATE)
        stars++;
    return stars;
}
