/* The moves of both modes, and the ones that they share: editing a loop, with undo. */
#ifndef WAYPOINT_EDITOR_H
#define WAYPOINT_EDITOR_H

#include "../flight/route.h"
#include "ttyarcade/rules.h"

#define UNDO_MAX 40
#define CURSOR_LEAP 4 /* squares, with Shift */
#define EVERY_WAYPOINT (-1)

/* With their arguments. */
enum {
    EDIT_LAY = 1, /* the index of the waypoint to follow, x, y */
    EDIT_CARRY,   /* index, x, y, and 1 if it goes on from the last edit, to be undone with it */
    EDIT_REMOVE,  /* index */
    EDIT_GEAR,    /* index or EVERY_WAYPOINT, Gear */
    EDIT_CLEAR,
    EDIT_UNDO,
    EDIT_END, /* each mode's own moves begin here */
};

typedef struct {
    Route route; /* never empty */
    int edited;  /* the waypoint that changed last */
} Draft;

typedef struct {
    /* Set by the mode, and not saved. */
    int capacity;
    bool has_home; /* the first waypoint is fixed, and every one has a gear */

    Draft now;
    int edits;     /* counts them, going round, so that a view can tell that there has been one */
    bool replaced; /* the last one brought in a whole loop */
    int undo_count;
    Draft history[UNDO_MAX]; /* the oldest first */
} Editor;

Move edit_at(int kind, int index, Spot spot);

/* Starts on a route with no history. */
void editor_open(Editor *editor, const Route *route);
/* Brings in another route, as one step to undo. */
void editor_replace(Editor *editor, const Route *route);
/* Returns whether the route changed. No two waypoints ever share a square. */
bool editor_move(Editor *editor, const Move *move);
void editor_fields(Editor *editor, Fields *fields);

#endif
