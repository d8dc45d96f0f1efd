/* What is asked of the generator, and the map as it takes shape. */
#ifndef WAYPOINT_RECIPE_H
#define WAYPOINT_RECIPE_H

#include "../flight/trip.h"

#define ONE_LAP_TICKS (20 * TICK_RATE)
#define ROOM_MAX 6 /* squares; further from the loop than this, all is simply far */

typedef enum { GRADE_EASY, GRADE_MEDIUM, GRADE_HARD, GRADE_COUNT } Grade;

typedef enum {
    WEATHER_FAIR,
    WEATHER_GUSTS, /* bands of wind */
    WEATHER_WHIRL, /* wind round a centre */
    WEATHER_GALE,  /* wind everywhere */
    WEATHER_PONDS, /* patches of ice */
    WEATHER_FROST, /* ice but for a few bare patches */
} MapWeather;

typedef struct {
    Grade grade;
    District district;
    MapWeather weather;
    int gates, guards;
    int hoops;  /* of its depots */
    bool crate; /* and a shop for it */
    bool two_laps, no_brakes;
    bool shoestring; /* no waypoints to spare over par */
} Recipe;

typedef struct {
    Map *map;
    Recipe recipe;
    Rng rng;
    /* The first lap of the loop that the map is built round, tick by tick. */
    int ticks;
    Vec3 track[ONE_LAP_TICKS];
    double room[GRID_HEIGHT][GRID_WIDTH]; /* from each square to that loop, on any lap */
} Survey;

#endif
