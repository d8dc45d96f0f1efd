/* The courier mode: a tour of maps, on each of which the player lays a loop for a drone to fly. */
#ifndef WAYPOINT_COURIER_H
#define WAYPOINT_COURIER_H

#include "editor.h"
#include "trip.h"
#include "ttyarcade/game.h"

#define STAR_POINTS 100
#define TENTH_POINTS 2 /* for each tenth of a second under par */
#define FAST_FORWARD 4
#define LINGER_TICKS 36 /* how long the end of a flight stays on the screen */

/* Where the view puts what can be clicked. */
#define METER_ROW (GRID_TOP + GRID_HEIGHT)
#define FLY_BUTTON_WIDTH 5
#define MAPS_BUTTON_X 74
#define CHOICE_ROW 14 /* of the result: go on, and from the middle of the canvas, improve */
#define THUMBNAIL_X (FIELD_WIDTH - GRID_WIDTH)
#define CARD_LEFT 2
#define CARD_TOP 3
#define CARD_WIDTH 6
#define CARD_HEIGHT 5

typedef enum {
    PHASE_EDITING,
    PHASE_FLYING,
    PHASE_RESULT,
    PHASE_PICKING,
    PHASE_RETIRING, /* asking whether to end the game early */
    PHASE_OVER,
} Phase;

typedef struct {
    Progress progress; /* the most stars that each map has ever had */
    Phase phase;
    bool custom;            /* the one map is the player's own */
    int first;              /* the tour runs from this map to the last */
    int index;              /* of the map that is open */
    int picked;             /* in the picker */
    int points[MAP_COUNT];  /* for the best flight on each map in this game */
    Route loops[MAP_COUNT]; /* as each map was left; empty if it has not been */
    Editor editor;
    int clock; /* ticks since take-off */
    bool fast;
    int bells;
    Map map;
    Trip trip; /* the flight, in PHASE_FLYING; otherwise its preview */
} Courier;

typedef struct {
    int rest;   /* ticks until the bot's next key */
    bool tried; /* it has flown the loop that is laid */
} CourierMind;

extern const Rules courier_rules;
extern const Bot courier_bots[];

/* The next map of the tour that this game has yet to deliver, or -1. */
int courier_next_map(const Courier *courier);
int courier_trip_points(const Courier *courier);
/* On a map with gates or guards, the tick at which the drone reaches the cursor, or 0. Waypoints
 * are left out, so that the moment of a crash stays in view while one is being moved. */
int courier_probed_tick(const Courier *courier);

void courier_status(const void *state, Status *status);
void courier_draw(const void *state, Canvas *canvas);
void courier_draw_panels(const Courier *courier, Canvas *canvas);
void courier_draw_picker(const Courier *courier, Canvas *canvas);

#endif
