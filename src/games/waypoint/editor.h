/* Laying, moving and deleting waypoints by mouse or keys, with undo. */
#ifndef WAYPOINT_EDITOR_H
#define WAYPOINT_EDITOR_H

#include "route.h"
#include "ttyarcade/input.h"

#define UNDO_MAX 40
#define CURSOR_LEAP 4 /* squares, with Shift */

typedef enum {
    GRIP_NONE,
    GRIP_HELD,   /* the chosen waypoint follows the cursor, but has not moved yet */
    GRIP_TAPPED, /* the same, after a click on one already chosen: letting go changes its gear */
    GRIP_MOVED,  /* it has moved, and the way back is in the history */
} Grip;

/* Why the last input did nothing. */
typedef enum { REFUSAL_NONE, REFUSAL_FULL, REFUSAL_HOME, REFUSAL_LAST, REFUSAL_NO_UNDO } Refusal;

typedef struct {
    Route route; /* never empty */
    int chosen;  /* new waypoints go in after this one */
} Draft;

typedef struct {
    /* Set by the mode, and not saved. */
    int capacity;
    bool has_home; /* the first waypoint is fixed, and every one has a gear */

    Draft now;
    Spot cursor;
    Grip grip;
    Refusal refusal;
    int undo_count;
    Draft history[UNDO_MAX]; /* the oldest first */
} Editor;

/* Starts on a route with no history, and with the cursor on the last waypoint. */
void editor_open(Editor *editor, const Route *route);
/* Returns whether the route changed. */
bool editor_step(Editor *editor, const Input *input);
/* For bots: the key that takes the cursor towards a spot. False if it is there. */
bool editor_key_towards(const Editor *editor, Spot spot, Input *input);
void editor_fields(Editor *editor, Fields *fields);

#endif
