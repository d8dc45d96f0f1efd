/* One player's side of the courier mode, and the parts of its picture. */
#ifndef WAYPOINT_DISPATCH_H
#define WAYPOINT_DISPATCH_H

#include "../rules/courier.h"
#include "curve.h"
#include "labels.h"
#include "landform.h"
#include "leeway.h"
#include "payoff.h"

#define LANDING_TICKS 24 /* before the result covers the map */

#define ADVICE_SIZE 128
#define GLIMPSE_WIDTH 30
#define GLIMPSE_HEIGHT 8

/* What the next key would do. It takes trial flights to tell, so it is worked out once a frame. */
typedef struct {
    int leg;       /* after which a waypoint at the cursor goes in; -1 outside the editor */
    Route trial;   /* the loop with that waypoint; empty unless one could be laid */
    HintStep hint; /* that is on show, which may be of no kind */
} CursorAim;

typedef struct {
    Route guide, loop; /* for which the rest was worked out */
    HintStep step;     /* of no kind, unless the top row has a hint */
    int steps_left;
} HintCache;

/* How much the top row gives away for nothing. */
typedef enum {
    COACH_PROBLEM,  /* what is wrong */
    COACH_WAYPOINT, /* and where to look, after many tries or a hint */
    COACH_CHANGE,   /* and what to do there, on the first maps */
} Coaching;

typedef struct {
    bool known; /* for the curve's loop, with that coaching */
    Coaching coaching;
    char text[ADVICE_SIZE]; /* "" if there is nothing to say */
    int named;              /* the waypoint that it is about, or -1 */
    const char *key;        /* to press there, or NULL */
} Remedy;

typedef struct {
    Gripper gripper;
    bool picking;
    int picked;   /* a stop of the tour, or MAP_COUNT plus a Grade */
    int scrubbed; /* the tick of the flight that the editor shows, or 0 */
    bool spoilt;  /* a boost cost this loop its last flight */

    /* Caches, which are not saved. */
    Curve curve;
    Curve flown; /* the same, with any boost */
    HintCache hint;
    CursorAim aim;
    Remedy remedy;
    bool tabbing; /* the last key was Tab */
    char keys[96];
    Curve trial; /* of the loop as it would be with a waypoint at the cursor */
    Leeway leeway;
    Payoff payoff;
    struct {
        bool painted; /* for this result */
        int next, crowns;
        Map map;
        Cell cells[GLIMPSE_WIDTH * GLIMPSE_HEIGHT];
    } glimpse; /* in the result */
    LandformCache landform;
    struct {
        int seed;
        Map map;
    } generated[GRADE_COUNT]; /* for the page of maps */
} Dispatch;

/* The waypoint after which one laid on that square goes in: the last, until the loop goes to every
 * depot; then that of a blocked leg that it would help, or else of the nearest. One laid on a
 * tunnel joins the leg that crashes. A hint to add one overrules all this. */
int aim_leg(const Dispatch *dispatch, const Courier *courier, Spot square);
/* As labels_aim; and while the loop is first laid, a click just beside a house, crate or shop that
 * it lacks is moved on to that. */
Input aim_click(const Dispatch *dispatch, const Courier *courier, const Labels *labels,
                Input input);
/* Works the hint on show out, which takes many trial flights. */
void aim_follow_hint(Dispatch *dispatch, const Courier *courier);
void aim_update(Dispatch *dispatch, const Courier *courier);
bool aim_is_carrying(const Dispatch *dispatch, const Courier *courier);
/* The square that a hint is about. */
Spot aim_hint_spot(const Courier *courier, const HintStep *step);
/* Where a waypoint is wanted: at a hint just given, or on the handiest depot that the loop has yet
 * to take in; from such a depot, simply the next. A tunnel stands in for what it leads to. Off the
 * grid if there is no such place. */
Spot aim_errand(const Dispatch *dispatch, const Courier *courier);
/* The square just before the loop's crash; off the grid if there is none. */
Spot aim_crash(const Dispatch *dispatch, const Courier *courier);

/* The tick that has been scrubbed to; or else, on a map with gates or guards, that at which the
 * drone reaches the cursor; or 0. Waypoints are left out, so that the moment of a crash stays in
 * view while one is being moved. */
int traffic_probed_tick(const Dispatch *dispatch, const Courier *courier);
/* The least change in when the drone gets there that would slip it past the guard that catches it,
 * in tenths of a second, with later positive; or 0 if there is none. */
int traffic_slip_tenths(const Curve *curve, const Courier *courier);
/* Keeps badges and words off the guards. */
void traffic_reserve(Labels *labels, const Dispatch *dispatch, const Courier *courier);
/* What lies under the curve: gates, and in the editor the guards' beats and reach. */
void traffic_draw_ground(const Dispatch *dispatch, const Courier *courier, Canvas *scene,
                         const Sheet *sheet);
void traffic_draw_headings(const Dispatch *dispatch, const Courier *courier, Canvas *scene,
                           const Sheet *sheet);
void traffic_draw_guards(const Dispatch *dispatch, const Courier *courier, Canvas *scene,
                         const Sheet *sheet);

/* Adds the houses, hoops, crates, shops and tunnels. */
void landmarks_add(Labels *labels, const Courier *courier);
void landmarks_part_line(Canvas *scene, const Labels *labels, const Map *map);
/* They reach further than their pictures do, and a yard shows how far. */
void landmarks_draw_yards(Canvas *scene, const Sheet *sheet, const Map *map);
/* Whether that depot looks served, which in flight waits for its parcel to land. */
bool show_is_served(const Courier *courier, int depot);
/* What a flight adds: people who wave, and cries of "close!". */
void show_labels(Labels *labels, const Curve *curve, const Courier *courier);
/* Falling parcels, sparks, and the flames and debris of a crash. */
void show_draw(Canvas *scene, const Sheet *sheet, const Courier *courier);
Spot show_crash_square(const Courier *courier);

/* Adds the depots, home, any crash, the waypoints and the hints. */
void scene_labels(Labels *labels, const Dispatch *dispatch, const Courier *courier);
/* The map, with the loop, its curve and the drone. */
void scene_draw(const View *view, const Courier *courier, Canvas *canvas);

/* Along an edge of the map: what is at the cursor, and in a small window the speeds' colours. */
void caption_draw(const Dispatch *dispatch, const Courier *courier, const Labels *labels,
                  Canvas *scene);

Coaching remedy_coaching(const Courier *courier);
/* Whether a crash is the thing to mend next. While a loop is first laid, the depots come first. */
bool remedy_is_for_crash(const Curve *curve, const Courier *courier);
/* What stands between a loop that takes in every depot and its next star. */
const Remedy *remedy_for(Dispatch *dispatch, const Courier *courier);
/* These two take the top row. */
void advice_draw(Dispatch *dispatch, const Courier *courier, Canvas *row);
void race_draw(const Dispatch *dispatch, const Courier *courier, Canvas *row);
/* The drone to beat, and the flag at the finish. */
void race_draw_rival(const Dispatch *dispatch, const Courier *courier, Canvas *scene,
                     const Sheet *sheet);

/* The goals and buttons below the map, and the cards that a larger window has room for. */
void dials_draw(const View *view, const Courier *courier, Canvas *canvas);
/* The key of the button under a cell, or 0. */
int dials_key_at(const View *view, const Courier *courier, int x, int y);

/* A small picture of a map, with a loop that lights its houses or else is empty, over the whole of
 * the canvas. */
void thumbnail_draw(Canvas *canvas, const Map *map, const Route *loop);

void awards_draw(const View *view, const Courier *courier, Canvas *canvas);
/* The key that a click on the result stands for. */
int awards_key_at(const View *view, int x, int y);

void picker_open(Dispatch *dispatch, const Courier *courier);
Move picker_interpret(View *view, const Input *input);
void picker_draw(const View *view, const Courier *courier, Canvas *canvas);

#endif
