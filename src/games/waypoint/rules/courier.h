/* The courier mode: on each map the player lays a loop for a drone to fly. */
#ifndef WAYPOINT_COURIER_H
#define WAYPOINT_COURIER_H

#include "../flight/trip.h"
#include "../levels/generate.h"
#include "../levels/tour.h"
#include "album.h"
#include "best.h"
#include "editor.h"
#include "hint.h"

#define HINT_POINTS 200
#define SEED_MAX (2 * PLAIN_SEED_MAX)
#define FAST_FORWARD 4
#define LINGER_TICKS 100 /* how long the end of a failed flight stays on the screen */
#define RESULT_TICKS 150 /* how long the stars take to come out, and be seen */
#define PLANNING_TICKS (3 * 60 * TICK_RATE) /* in a challenge */
#define GRACE_TICKS (20 * TICK_RATE)        /* for which its clock waits for a first key */
#define SPARE_TICKS_A_POINT (5 * TICK_RATE)

/* The place, among the ids of the built-in maps, of a player's map or a challenge. A generated
 * map's is this plus its Grade. */
#define OTHER_MAP DISTRICT_IDS

enum {
    COURIER_FLY = EDIT_END,
    COURIER_SKIP,   /* to the end of the flight */
    COURIER_HURRY,  /* fast-forward on, or off */
    COURIER_EDIT,   /* back from a flight or a result */
    COURIER_GO_ON,  /* from a result */
    COURIER_OPEN,   /* a map's place; and 1 to have a generated one replaced by a new one */
    COURIER_HINT,   /* shows one, or follows the one that is shown */
    COURIER_RECALL, /* the best loop */
    COURIER_FINISH,
    COURIER_BEGIN, /* starts a challenge's clock, as any move does */
    COURIER_BOOST,
};

enum { OPTION_GENERATE }; /* 0, or a Grade plus 1 */

typedef enum { PHASE_EDITING, PHASE_FLYING, PHASE_RESULT, PHASE_OVER } CourierPhase;
typedef enum { SOURCE_TOUR, SOURCE_FILE, SOURCE_GENERATED, SOURCE_CHALLENGE } MapSource;

/* What this game has seen of a map. */
typedef struct {
    Route loop; /* as it was left; empty if it has not been */
    bool due;   /* the tour has yet to deliver it */
    int points; /* for the best flight */
    int hints;
} Visit;

typedef struct {
    /* By id, each map's most stars. The feat at OTHER_MAP plus a Grade counts the
     * generated maps delivered, and album.h has the rest. */
    Progress progress;
    Visit visits[ID_LIMIT];
    Rng rng;                /* seeds the generated maps */
    int seeds[GRADE_COUNT]; /* of the last that was opened at each grade, or 0 */
    int bells, posts;

    MapSource source;
    int index; /* the open map's place: its id, if it is built in */
    Grade grade;
    Map map;
    Feat other_best; /* in a challenge, the best clean loop laid, whether flown or not */
    Editor editor;
    Hints hints;
    int planning, grace; /* ticks left, in a challenge */

    CourierPhase phase;
    int clock; /* ticks since take-off, or since the result came */
    bool fast;
    int boost;   /* the first boosted tick of this flight, or 0 */
    int to_beat; /* the best score here at take-off */

    /* Derived, and not saved. */
    Trip trip;        /* the flight, in PHASE_FLYING; otherwise its preview */
    Route ghost_loop; /* the best at take-off; empty if there was none */
    Trip ghost;
    int ghost_ticks; /* that its whole flight takes */
    int plan_ticks;  /* that the loop takes with no boost; 0 unless it delivers */
    int bot_ticks;   /* that the map's own solution takes, or 0 */
} Courier;

static inline const Route *courier_loop(const Courier *courier)
{
    return &courier->editor.now.route;
}

/* A draft may have more waypoints than the budget, but cannot fly with them. */
static inline int courier_surplus(const Courier *courier)
{
    return max_int(courier_loop(courier)->count - 1 - courier->map.budget, 0);
}

/* Of the open map. */
Feat courier_best(const Courier *courier);
Route courier_best_loop(const Courier *courier);
/* A hint taken on this map, in this game, forfeits its crown and its third star. */
bool courier_is_hinted(const Courier *courier);
/* The trip would have had every star, but for a hint. */
bool courier_forfeits_star(const Courier *courier);
/* A boost does not count towards it. */
bool courier_is_crowned(const Courier *courier);
/* For the loop that is laid, once its trip has delivered; otherwise 0. */
int courier_points(const Courier *courier);
/* The id of the next map that is due, or -1. */
int courier_next_map(const Courier *courier);
/* A challenge's one delivery has taken off, and there is no going back to the editor. */
bool courier_is_committed(const Courier *courier);
/* Each flight of a loop that would deliver has one, except in a challenge. */
bool courier_has_boost(const Courier *courier);
/* Whether the player can go to other maps. */
bool courier_has_maps(const Courier *courier);
/* On all the built-in maps. */
int courier_stars(const Progress *progress);
int courier_crowns(const Progress *progress);
/* The stop of the first map with no stars, or else of the first with fewer than all; or -1. */
int courier_unfinished(const Progress *progress);
/* Rebuilds what is derived. */
void courier_refresh(Courier *courier);

bool courier_start(void *state, const Setup *setup, Error *error);
void courier_move(void *state, const Move *move);
void courier_tick(void *state, Lag lag);
void courier_status(const void *state, int seat, Status *status);
void courier_fields(void *state, Fields *fields);
Progress *courier_progress(void *state);

#endif
