/* Keeps a slow link from costing the player a life, by playing the last moments again.
 *
 * Over a slow link, the player steers a snake that has already gone further than their screen
 * shows. So the world is kept twice: `now`, which is drawn, and `past`, from before any key that
 * may still be on its way. Between the two is a log of turns, and `now` is always what comes of
 * playing `past` forward with that log. timeline.c says how a late turn finds its place in it. */
#ifndef SNAKE_TIMELINE_H
#define SNAKE_TIMELINE_H

#include "ttyarcade/time.h"
#include "world.h"

#define SPAN_MAX (4 * LAG_MAX)
#define TURN_MAX 128

/* All times are in ticks after the past. */
typedef struct {
    int who;
    Direction direction;
    int seen; /* what the link says that the screen was showing */
    int at;   /* when it counts: the same, or earlier by some of the slack */
} LoggedTurn;

typedef struct {
    LoggedTurn turns[TURN_MAX];
    int count;
} TurnLog;

typedef struct {
    SnakeWorld past, now;
    TurnLog log;
    int span;     /* the time of `now` */
    int ended_at; /* when `now` ended, if it has */
    int grace;    /* until then, the player has not had a step's sight of a rewritten present */
} Timeline;

/* Forgets the past, which becomes the same as `now`. */
void timeline_settle(Timeline *timeline);
/* Works out `now` from the past and the log. */
void timeline_replay(Timeline *timeline);
/* Enters a turn at the moment that the player was looking at. */
void timeline_turn(Timeline *timeline, int who, Direction direction, Lag lag);
/* True once the world has ended in a way that no late turn can undo. */
bool timeline_tick(Timeline *timeline, Lag lag);

#endif
