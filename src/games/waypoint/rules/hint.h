/* Hints: the changes that turn the player's loop into a better one, one at a time. They lead
 * towards three stars, but stop once it delivers. */
#ifndef WAYPOINT_HINT_H
#define WAYPOINT_HINT_H

#include "../flight/map.h"

typedef enum {
    HINT_NONE,
    HINT_GIVEN,
    HINT_NEEDLESS, /* the loop delivers already */
    HINT_LAST,     /* given, and it is the only change left */
    HINT_STUMPED,  /* no better loop was found */
} HintAnswer;

typedef struct {
    Route guide;       /* found at the first hint, as near to the player's own loop as may be */
    int shown;         /* a bit for each of its waypoints that has been paid for */
    HintAnswer answer; /* to the last request, until the loop is next edited */
} Hints;

typedef enum { STEP_NONE, STEP_HURRY, STEP_SPEED, STEP_MOVE, STEP_ADD, STEP_DELETE } HintStepKind;

typedef struct {
    HintStepKind kind;
    int index;  /* of the waypoint that changes */
    Route loop; /* afterwards */
    bool mends; /* it gets the loop past its crash */
} HintStep;

static inline bool hints_are_on_show(const Hints *hints)
{
    return hints->answer == HINT_GIVEN || hints->answer == HINT_LAST;
}

/* A change that makes the loop more like the guide: if it crashes, the one that does most about
 * that. */
HintStep hints_step(const Route *guide, const Map *map, const Route *loop);
/* Until the loop is the guide, or delivers on the way. */
int hints_steps_left(const Route *guide, const Map *map, const Route *loop);
/* Sets the answer. True if it gives a waypoint of the guide away for the first time. */
bool hints_ask(Hints *hints, const Map *map, const Route *loop);
void hints_fields(Hints *hints, Fields *fields);

#endif
