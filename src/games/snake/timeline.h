/* Keeps a slow link from costing the player a life.
 *
 * The world is kept twice: as it is now, and as it was before any key that may still be on its way.
 * A turn is entered at the moment that the player's screen was showing, and the present is played
 * again from the past. A crash is not final until the player has seen it. */
#ifndef SNAKE_TIMELINE_H
#define SNAKE_TIMELINE_H

#include "ttyarcade/input.h"
#include "world.h"

#define SPAN_MAX (4 * LAG_MAX)
#define TURN_MAX 128

/* All times are in ticks after the past. */
typedef struct {
    int who;
    Way way;
    int seen; /* what the link says that the screen was showing */
    int at;   /* when it counts: the same, or earlier by some of the slack */
} Turn;

typedef struct {
    Turn turns[TURN_MAX];
    int count;
} Turns;

typedef struct {
    World past, now;
    Turns log;
    int span;     /* the time of `now` */
    int ended_at; /* when `now` ended, if it has */
    int grace;    /* until then, the player has not had a step's sight of a rewritten present */
} Timeline;

/* Forgets the past, which becomes the same as `now`. */
void timeline_settle(Timeline *timeline);
/* Works out `now` from the past and the log. */
void timeline_replay(Timeline *timeline);
void timeline_turn(Timeline *timeline, int who, Way way, const Input *key);
/* True once the world has ended in a way that no late turn can undo. */
bool timeline_tick(Timeline *timeline, const Input *tick);

#endif
