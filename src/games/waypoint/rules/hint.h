/* Hints: the waypoints of a three-star loop, shown one at a time. */
#ifndef WAYPOINT_HINT_H
#define WAYPOINT_HINT_H

#include "../flight/map.h"

typedef enum {
    HINT_NONE,
    HINT_GIVEN,
    HINT_NEEDLESS, /* the loop has three stars already */
    HINT_LAST,     /* one waypoint is always left for the player to find */
    HINT_STUMPED,  /* no loop that delivers was found */
} HintAnswer;

typedef struct {
    Route guide;       /* found at the first hint, as near to the player's own loop as may be */
    int shown;         /* a bit for each of its waypoints */
    HintAnswer answer; /* to the last request, until the loop is next edited */
} Hints;

/* Shows the first waypoint of the guide that the loop lacks. True if it did. */
bool hints_ask(Hints *hints, const Map *map, const Route *loop);
void hints_fields(Hints *hints, Fields *fields);

#endif
