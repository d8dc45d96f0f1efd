/* One player's side of the courier mode, and the parts of its picture. */
#ifndef WAYPOINT_DISPATCH_H
#define WAYPOINT_DISPATCH_H

#include "../rules/courier.h"
#include "curve.h"
#include "labels.h"
#include "landform.h"

typedef struct {
    Gripper gripper;
    bool picking;
    int picked; /* a stop of the tour, or MAP_COUNT plus a Grade */

    /* Caches, which are not saved. */
    Curve curve, best; /* of the loop that is laid, and of the best on this map */
    LandformCache landform;
} Dispatch;

/* The waypoint after which one laid on that square goes in. */
int aim_leg(const Dispatch *dispatch, const Courier *courier, Spot square, bool clicked);
/* The handiest depot that the loop has yet to take in; from one of those, simply the next. */
Spot aim_depot(const Courier *courier, Spot from);

/* On a map with gates or guards, the tick at which the drone reaches the cursor, or 0. Waypoints
 * are left out, so that the moment of a crash stays in view while one is being moved. */
int traffic_probed_tick(const Dispatch *dispatch, const Courier *courier);
/* What lies under the curve: gates, and the guards' beats and reach. */
void traffic_draw_ground(const Dispatch *dispatch, const Courier *courier, Canvas *scene,
                         const Sheet *sheet);
void traffic_draw_guards(const Dispatch *dispatch, const Courier *courier, Canvas *scene,
                         const Sheet *sheet);

/* The drone that is being raced, if any. */
void race_draw_pacer(const Dispatch *dispatch, const Courier *courier, Canvas *scene,
                     const Sheet *sheet);
/* How the race stands. False, with nothing drawn, if there is none. */
bool race_draw_row(const Dispatch *dispatch, const Courier *courier, Canvas *row);

/* The depots, hints and waypoints. The waypoint with the index `marked` is lit. */
Labels scene_labels(const Courier *courier, int marked);
/* The map, with the loop, its curve and the drone. */
void scene_draw(const View *view, const Courier *courier, Canvas *canvas);

/* The advice above the map, and the dials below. */
void dials_draw(const View *view, const Courier *courier, Canvas *canvas);
/* The key of the button under a cell, or 0. */
int dials_key_at(const View *view, const Courier *courier, int x, int y);
/* The details that a larger window has room for. */
void cards_draw(const View *view, const Courier *courier, Canvas *canvas);

/* The time in which a three-star loop earns a crown, or 0 if the bot has none to go by. */
int awards_crown_ticks(const Map *map);
bool awards_crown(const Trip *trip, const Map *map, const Route *loop);
void awards_draw(const View *view, const Courier *courier, Canvas *canvas);
/* The key that a click on the result stands for. */
int awards_key_at(const View *view, int x, int y);

void picker_open(Dispatch *dispatch, const Courier *courier);
Move picker_interpret(View *view, const Input *input);
void picker_draw(const View *view, const Courier *courier, Canvas *canvas);

#endif
