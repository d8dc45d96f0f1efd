/* The live curve: a loop's whole flight, kept tick by tick. */
#ifndef WAYPOINT_CURVE_H
#define WAYPOINT_CURVE_H

#include "../flight/trip.h"
#include "sheet.h"

typedef struct {
    float x, y;
    uint8_t leg; /* the waypoint that it reached last */
    bool laden;
    bool boosted;
    bool close;    /* to a wall, a shut gate or a guard */
    bool retraced; /* on a later lap, and all but on top of the first */
} CurvePoint;

typedef struct {
    Route loop;
    char tiles[GRID_HEIGHT][GRID_WIDTH + 1];
    int laps, boost;
    int count;               /* of points, which go on through any crash */
    bool complete;           /* but for any crash, it would deliver */
    bool traced;             /* it goes to every depot, or close by */
    bool refused[DEPOT_MAX]; /* it is flown over, but with the wrong heading or load */
    bool skirted[DEPOT_MAX]; /* it is missed, though a waypoint was laid beside it */
    int overshot; /* the first waypoint after home that it has to circle back for, or 0 */
    CurvePoint points[BATTERY_TICKS + 1];
} Curve;

/* Flies it again if the loop or the ground has changed, and returns whether it did. */
bool curve_update(Curve *curve, const Map *map, const Route *loop);
/* The same, with a boost from that tick. */
bool curve_update_boosted(Curve *curve, const Map *map, const Route *loop, int boost);
Vec3 curve_place(const Curve *curve, int tick);
/* Its place and heading then. */
Drone curve_drone(const Curve *curve, int tick);
/* The last tick of the lap that has that one. */
int curve_lap_end(const Curve *curve, int tick);
/* The first tick up to `until` at which it is over that square, or 0. */
int curve_tick_over(const Curve *curve, Spot square, int until);
/* How near the leg that starts at that waypoint comes to the middle of a square, in units. */
double curve_gap(const Curve *curve, int leg, Spot square);
/* For how long that leg is inside a wall, woods or rocks. */
int curve_blocked_ticks(const Curve *curve, const Map *map, int leg);

/* In the colours of its speeds up to that tick, and the rest of that lap faintly. */
void curve_draw(const Curve *curve, Canvas *scene, const Sheet *sheet, int until);
/* To the end of the lap on which its trip ends, with that leg, if any, picked out. Past a crash it
 * is only faint dots. */
void curve_draw_plan(const Curve *curve, Canvas *scene, const Sheet *sheet, const Trip *trip,
                     int leg);
/* The legs from `first` to `last` in dots, as far as a cross where they meet something solid. */
void curve_draw_dotted(const Curve *curve, Canvas *scene, const Sheet *sheet, int first, int last,
                       Style ink);

#endif
