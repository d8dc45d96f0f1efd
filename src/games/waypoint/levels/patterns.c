#include "patterns.h"

#define LAMP_PITCH 1.9 /* units */

const Pattern patterns[] = {
    [KITE] = {"Kite", 4, 10, 3, 4, {{13, 6}, {20, 0}, {28, 6}, {20, 16}}, 1.3},
    [BALLOON] = {"Balloon", 7, 2, 3, 3, {{19, 14}, {27, 5}, {14, 3}}, 0.9},
    [STAR] = {"Star", 8, RATE_SNAP, 2, 5, {{13, 18}, {20, 0}, {27, 18}, {9, 6}, {31, 6}}, 1.2},
    [PLANET] = {"Planet", 8, 2, 2, 4, {{21, 2}, {13, 8}, {19, 15}, {27, 9}}, 0.9},
    [BUTTERFLY] = {"Butterfly", 13, 4, 2, 4, {{7, 3}, {25, 16}, {32, 3}, {15, 16}}, 0.9},
    [FISH] = {"Fish", 10, 4, 2, 5, {{19, 3}, {33, 8}, {23, 15}, {8, 5}, {7, 12}}, 0.9},
    [CAT] = {"Cat",
             8,
             8,
             2,
             7,
             {{28, 1}, {24, 5}, {16, 5}, {12, 1}, {10, 12}, {19, 17}, {30, 13}},
             0.9},
    [HEART] = {"Heart", 9, 4, 2, 6, {{29, 7}, {21, 18}, {11, 7}, {15, 2}, {19, 6}, {23, 3}}, 0.9},
    [DUCK] = {"Duck", 10, 4, 2, 6, {{27, 16}, {12, 16}, {16, 3}, {10, 5}, {25, 9}, {29, 6}}, 0.9},
    [WHALE] = {"Whale", 11, 4, 2, 6, {{6, 12}, {25, 16}, {34, 5}, {29, 8}, {20, 7}, {11, 5}}, 0.9},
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
    lap_fly(&lamps->outline, &route, pattern->speed, pattern->rate);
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
