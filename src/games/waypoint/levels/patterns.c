#include "patterns.h"

const Pattern patterns[] = {
    {"Heart",
     186,
     PATROL_SPEED,
     PATROL_RATE,
     {5,
      {{.spot = {20, 17}},
       {.spot = {11, 9}},
       {.spot = {14, 1}},
       {.spot = {26, 1}},
       {.spot = {29, 9}}}},
     {{20, 17},
      {15, 13},
      {12, 10},
      {11, 7},
      {12, 4},
      {14, 2},
      {17, 2},
      {20, 5},
      {23, 2},
      {26, 2},
      {28, 4},
      {29, 7},
      {28, 10},
      {25, 13}}},
    {"Star",
     222,
     8,
     6,
     {5,
      {{.spot = {13, 17}},
       {.spot = {10, 7}},
       {.spot = {20, 1}},
       {.spot = {30, 7}},
       {.spot = {27, 17}}}},
     {{20, 13},
      {13, 17},
      {16, 11},
      {10, 7},
      {17, 7},
      {20, 1},
      {23, 7},
      {30, 7},
      {24, 11},
      {27, 17}}},
    {"Fish",
     258,
     9,
     4,
     {5,
      {{.spot = {7, 5}},
       {.spot = {24, 15}},
       {.spot = {33, 9}},
       {.spot = {18, 4}},
       {.spot = {7, 14}}}},
     {{7, 4},
      {13, 8},
      {17, 5},
      {22, 3},
      {27, 4},
      {31, 6},
      {33, 9},
      {31, 12},
      {27, 14},
      {22, 15},
      {17, 13},
      {13, 10},
      {7, 14},
      {9, 9}}},
    {"Moon",
     210,
     8,
     3,
     {4, {{.spot = {24, 17}}, {.spot = {12, 10}}, {.spot = {23, 1}}, {.spot = {19, 9}}}},
     {{27, 15},
      {23, 17},
      {18, 17},
      {14, 15},
      {12, 12},
      {11, 9},
      {12, 5},
      {15, 2},
      {19, 1},
      {24, 1},
      {20, 4},
      {18, 8},
      {19, 12},
      {22, 14}}},
    {"Butterfly",
     288,
     11,
     3,
     {4, {{.spot = {10, 3}}, {.spot = {28, 16}}, {.spot = {30, 3}}, {.spot = {12, 16}}}},
     {{20, 12}, {17, 16}, {13, 17}, {11, 15}, {12, 12}, {14, 10}, {10, 8}, {8, 4},
      {9, 1},   {13, 1},  {17, 4},  {20, 7},  {23, 4},  {27, 1},  {31, 1}, {32, 4},
      {30, 8},  {26, 10}, {28, 12}, {29, 15}, {27, 17}, {23, 16}}},
};

int pattern_corners(const Pattern *pattern)
{
    int count = 0;
    while (count < CORNER_MAX && pattern->outline[count].x)
        count++;
    return count;
}

void pattern_lamps(const Pattern *pattern, Vec3 lamps[LAMP_COUNT])
{
    const Spot *corners = pattern->outline;
    int count = pattern_corners(pattern), lamp = 0;
    double whole = 0, along = 0;
    for (int i = 0; i < count; i++)
        whole += spot_distance(corners[i], corners[(i + 1) % count]);
    for (int i = 0; i < count; i++) {
        Vec3 from = spot_middle(corners[i]),
             side = vec_sub(spot_middle(corners[(i + 1) % count]), from);
        double length = vec_length(side);
        for (; along < length && lamp < LAMP_COUNT; lamp++) {
            lamps[lamp] = vec_along(from, side, along / length);
            along += whole / LAMP_COUNT;
        }
        along -= length;
    }
}
