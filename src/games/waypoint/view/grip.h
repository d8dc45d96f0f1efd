/* The cursor and what it holds: how keys and the mouse become edits to a loop, in both modes. */
#ifndef WAYPOINT_GRIP_H
#define WAYPOINT_GRIP_H

#include "../rules/editor.h"
#include "sheet.h"

typedef enum {
    GRIP_NONE,
    GRIP_HELD,   /* the chosen waypoint follows the cursor, but has not moved yet */
    GRIP_TAPPED, /* the same, after a click on one already chosen: letting go changes its gear */
    GRIP_MOVED,  /* it has moved, and the way back is in the history */
} Grip;

/* Why the last input did nothing. */
typedef enum {
    REFUSAL_NONE,
    REFUSAL_FULL,
    REFUSAL_HOME,
    REFUSAL_LAST,
    REFUSAL_NO_UNDO,
    REFUSAL_NO_LOOP,
    REFUSAL_HINT_COST,
    REFUSAL_NO_ERRAND,
} EditRefusal;

typedef struct {
    Spot cursor;
    int chosen; /* new waypoints go in after this one */
    Grip grip;
    EditRefusal refusal;
    int seen;     /* Editor.edits, when it last looked */
    bool slowing; /* clicks step the speed up to fast, and then back down */
} Gripper;

/* Catches up with the editor. When watching, the cursor goes to each edit. */
void gripper_follow(Gripper *gripper, const Editor *editor, bool watching);
/* The edit that an input makes; of kind 0 if there is none. */
Move gripper_interpret(Gripper *gripper, const Editor *editor, const Sheet *sheet,
                       const Input *input);
void gripper_fields(Gripper *gripper, Fields *fields);

/* The key hints: the mode's own, for open ground or a waypoint, unless one is being carried. */
const char *gripper_keys(const Gripper *gripper, const Editor *editor, const char *on_ground,
                         const char *on_waypoint);
/* In words for the player; NULL if nothing was refused. */
const char *gripper_refusal(const Gripper *gripper, const Editor *editor);

#endif
