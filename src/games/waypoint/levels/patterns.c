#include "patterns.h"

#define LAMP_PITCH 1.9 /* units */

const Brush brushes[] = {
    [BRUSH_SNAP] = {"snap", PATROL_SPEED, RATE_SNAP},
    [BRUSH_TIGHT] = {"tight", PATROL_SPEED, PATROL_RATE},
    [BRUSH_ROUND] = {"round", 8, 6},
    [BRUSH_WIDE] = {"wide", 10, 4},
    [BRUSH_WILD] = {"wild", 11, 3},
};

const Pattern patterns[] = {
    [KITE] = {"Kite", BRUSH_TIGHT, 3, 4, {{13, 6}, {20, 0}, {28, 6}, {20, 16}}, 1.3},
    [BALLOON] = {"Balloon", BRUSH_WILD, 2, 3, {{27, 5}, {14, 3}, {19, 14}}, 1.2},
    [STAR] = {"Star", BRUSH_SNAP, 2, 5, {{13, 18}, {20, 0}, {27, 18}, {9, 6}, {31, 6}}, 1.3},
    [PLANET] = {"Planet", BRUSH_WILD, 2, 4, {{21, 2}, {13, 8}, {19, 15}, {27, 9}}, 1.0},
    [BUTTERFLY] = {"Butterfly", BRUSH_WILD, 2, 4, {{7, 3}, {24, 16}, {32, 3}, {16, 16}}, 1.25},
    [FISH] = {"Fish", BRUSH_WIDE, 2, 5, {{19, 3}, {33, 8}, {23, 15}, {8, 5}, {7, 12}}, 1.25},
    [CAT] = {"Cat",
             BRUSH_ROUND,
             2,
             7,
             {{28, 1}, {24, 5}, {17, 5}, {12, 1}, {10, 12}, {19, 17}, {30, 13}},
             1.25},
    [HEART] =
        {"Heart", BRUSH_WIDE, 2, 6, {{29, 7}, {21, 18}, {11, 7}, {16, 2}, {18, 5}, {23, 3}}, 1.4},
    [DUCK] =
        {"Duck", BRUSH_WIDE, 3, 6, {{27, 16}, {12, 16}, {16, 3}, {10, 5}, {25, 9}, {29, 6}}, 1.3},
    [WHALE] =
        {"Whale", BRUSH_WIDE, 2, 6, {{6, 12}, {25, 16}, {34, 5}, {29, 8}, {20, 7}, {11, 5}}, 1.3},
};

Route pattern_route(const Pattern *pattern, int count)
{
    Route route = {.count = count};
    for (int i = 0; i < count; i++)
        route.points[i].spot = pattern->spots[i];
    return route;
}

void pattern_lamps(const Pattern *pattern, Lamps *lamps)
{
    const Lap *lap = &lamps->outline;
    Route route = pattern_route(pattern, pattern->par);
    lap_fly(&lamps->outline, &route, brushes[pattern->brush].speed, brushes[pattern->brush].rate);
    lamps->count = 0;
    double length = 0;
    for (int from = 0, to = 1; to < lap->count; to++) {
        length += vec_distance(lap_place(lap, to - 1), lap_place(lap, to));
        if (!lap->points[to].turns)
            continue;
        int count = nearest_int(length / LAMP_PITCH);
        for (int i = 0; i < count && lamps->count < LAMP_MAX; i++)
            lamps->places[lamps->count++] = lap_place(lap, from + (to - from) * i / count);
        from = to;
        length = 0;
    }
}
