#include "patterns.h"

#define LAMP_PITCH 1.9 /* units */
#define LAMP_ROOM 1.2  /* units, between those of different drones */

const Brush brushes[] = {
    [BRUSH_SNAP] = {"snap", PATROL_SPEED, RATE_SNAP},
    [BRUSH_TIGHT] = {"tight", PATROL_SPEED, PATROL_RATE},
    [BRUSH_ROUND] = {"round", 8, 6},
    [BRUSH_WIDE] = {"wide", 10, 4},
    [BRUSH_WILD] = {"wild", 11, 3},
};

const Pattern patterns[] = {
    [KITE] = {"Kite", 1, BRUSH_TIGHT, 3, 4, {{13, 6}, {20, 0}, {28, 6}, {20, 16}}, 1.3},
    [BALLOON] = {"Balloon", 1, BRUSH_WILD, 2, 3, {{27, 5}, {14, 3}, {19, 14}}, 1.2},
    [CROWN] = {"Crown",
               MIRRORED,
               BRUSH_TIGHT,
               2,
               5,
               {{20, 16}, {10, 16}, {6, 3}, {14, 11}, {20, 1}},
               1.0},
    [FISH] = {"Fish", 1, BRUSH_WIDE, 2, 5, {{19, 3}, {33, 8}, {23, 15}, {8, 5}, {7, 12}}, 1.05},
    [FLOWER] = {"Flower", 5, BRUSH_WIDE, 2, 4, {{20, 7}, {18, 3}, {20, 1}, {22, 3}}, 0.7},
    [CAT] = {"Cat",
             1,
             BRUSH_ROUND,
             2,
             7,
             {{28, 1}, {24, 5}, {17, 5}, {12, 1}, {10, 12}, {19, 17}, {30, 13}},
             1.1},
    [PINWHEEL] = {"Pinwheel", 4, BRUSH_WIDE, 2, 4, {{20, 9}, {23, 2}, {29, 1}, {24, 5}}, 0.8},
    [WHALE] = {"Whale",
               1,
               BRUSH_WIDE,
               2,
               6,
               {{6, 12}, {25, 16}, {34, 5}, {29, 8}, {20, 7}, {11, 5}},
               1.3},
    [BUTTERFLY] = {"Butterfly",
                   MIRRORED,
                   BRUSH_WIDE,
                   3,
                   5,
                   {{19, 10}, {9, 1}, {7, 8}, {18, 11}, {13, 17}},
                   1.25},
    [SNOWFLAKE] = {"Snowflake", 6, BRUSH_SNAP, 2, 4, {{20, 9}, {26, 6}, {31, 9}, {26, 11}}, 0.65},
};

Route pattern_route(const Pattern *pattern, int count)
{
    Route route = {.count = count};
    for (int i = 0; i < count; i++)
        route.points[i].spot = pattern->spots[i];
    return route;
}

Vec3 pattern_echo(const Pattern *pattern, int drone, Vec3 place)
{
    if (!drone)
        return place;
    double x = place.x - HUB_X, y = place.y - HUB_Y, angle = 2 * PI * drone / pattern->drones;
    if (pattern->drones == MIRRORED)
        return vec3(HUB_X - x, place.y, 0);
    double along = cosine(angle), across = sine(angle);
    return vec3(HUB_X + x * along - y * across, HUB_Y + x * across + y * along, 0);
}

void pattern_echo_lap(const Pattern *pattern, int drone, const Lap *lap, Lap *echo)
{
    echo->count = lap->count;
    for (int i = 0; i < lap->count; i++) {
        Vec3 place = pattern_echo(pattern, drone, lap_place(lap, i));
        echo->points[i].x = (float)place.x;
        echo->points[i].y = (float)place.y;
        echo->points[i].turns = lap->points[i].turns;
    }
}

/* A formation is symmetric, so the place can be moved instead of the whole lap. */
bool pattern_reaches(const Pattern *pattern, const Lap *lap, Vec3 place)
{
    for (int drone = 0; drone < pattern->drones; drone++)
        if (lap_nearest(lap, pattern_echo(pattern, drone, place), pattern->reach) >= 0)
            return true;
    return false;
}

static bool has_room(const Pattern *pattern, const Lamps *lamps, Vec3 place)
{
    for (int drone = 1; drone < pattern->drones; drone++) {
        Vec3 echo = pattern_echo(pattern, drone, place);
        if (vec_distance(echo, place) < LAMP_ROOM)
            return false;
        for (int i = 0; i < lamps->count; i++)
            if (vec_distance(echo, lamps->places[i]) < LAMP_ROOM)
                return false;
    }
    return true;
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
        for (int i = 0; i < count && lamps->count < LAMP_MAX / pattern->drones; i++) {
            Vec3 place = lap_place(lap, from + (to - from) * i / count);
            if (has_room(pattern, lamps, place))
                lamps->places[lamps->count++] = place;
        }
        from = to;
        length = 0;
    }
    for (int drone = 1, each = lamps->count; drone < pattern->drones; drone++)
        for (int i = 0; i < each; i++)
            lamps->places[lamps->count++] = pattern_echo(pattern, drone, lamps->places[i]);
}
