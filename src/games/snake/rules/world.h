/* One board in play, from the first step on: what is on it, and where.
 *
 * A snake is a head, a tail and, in each cell between, the way on towards the head. A step touches
 * only the two ends, so it costs the same at any length. */
#ifndef SNAKE_WORLD_H
#define SNAKE_WORLD_H

#include "../levels/lairs.h"
#include "cells.h"
#include "flood.h"
#include "ladder.h"
#include "ttyarcade/maths.h"

#define SNAKE_MAX 8
#define DUELLISTS 2
#define START_LENGTH 4
#define CUT_SEGMENTS 3 /* behind the head, with which a snake cuts another off */
#define QUEUE_MAX 3
#define GROWTH_MAX 999
#define FRUIT_MAX 99
#define BAR_MAX 12
#define HEDGEHOG_MAX 3
#define SNARE_MAX 48
#define FLASH_STEPS 8
#define PATIENCE_MAX 8
#define MARK_MAX 4
#define SMART_STEPS 14
#define TIRING_STEPS 120 /* 20 seconds in the second maze */
#define MULTIPLIER_MAX 5
#define BONUS_STAGES 9
#define STEP_CYCLE 60 /* whatever happens every so many steps divides this */
#define AGE_MAX 99999
#define TALLY_MAX 999999999

/* What is in a cell. A segment is HOLDS_BODY + DIRECTIONS * its snake + its way. */
enum {
    HOLDS_NOTHING,
    HOLDS_FRUIT,
    HOLDS_BONUS,
    HOLDS_BAR,
    HOLDS_HEDGEHOG,
    HOLDS_BOSS,
    HOLDS_SNARE,
    HOLDS_BODY
};

typedef enum {
    CRASH_NONE,
    CRASH_WALL,
    CRASH_BAR,
    CRASH_SELF,
    CRASH_OTHER,
    CRASH_HEAD_ON,
    CRASH_BOSS,
    CRASH_SNARE,
    CRASH_CRUSHED
} SnakeCrash;
typedef enum { ENDING_NONE, ENDING_CRASH, ENDING_EXIT, ENDING_FULL } SnakeEnding;

/* How the modes differ. */
typedef struct {
    int period;      /* ticks to a step */
    int fruits;      /* on the board at once */
    int growth;      /* segments for each */
    int quota;       /* fruit that opens the exit, if there is one */
    int creep;       /* steps to each segment that comes without eating; 0 for none */
    bool mice;       /* the fruit runs away */
    bool bunches;    /* a long snake finds its fruit in threes, which only a coil takes whole */
    bool coils;      /* a ring squeezes what is inside it */
    bool guarded;    /* the exit also waits for a hedgehog or a boss to be caught */
    bool strolls;    /* hedgehogs walk to and fro */
    int patience;    /* steps for which the snake balks at a crash, waiting for a turn */
    DuelRival rival; /* the second snake, unless a player steers it */
} SnakeTerms;

/* The last thing that a snake ate, for the picture. */
typedef struct {
    int cell, points;
    int age; /* in steps, up to BOARD_CELLS */
    bool bonus;
} Meal;

/* The last ring that a snake closed, for the picture. */
typedef struct {
    CellSet inside;
    int steps; /* for which it still shows */
    int points;
} CoilFlash;

typedef struct {
    int head, tail, length;
    int growth; /* segments still to come */
    Direction heading, queue[QUEUE_MAX];
    int queued;
    SnakeCrash crash;
    Meal meal;
    CoilFlash flash;
    int smarts;      /* for the picture: steps left of the pain of a prickle or a cut */
    uint64_t bulges; /* for the picture: a bit for each segment with a meal in it, from the head */
} Snake;

typedef struct {
    int cell;
    int fresh; /* steps left in which reaching it raises the multiplier */
} Fruit;

/* A moving wall: `size` cells, from `cell` rightwards or downwards, square to the way it slides. */
typedef struct {
    int cell, size;
    Direction direction;
} MovingBar;

/* A web or a flame. */
typedef struct {
    int cell, steps;
} Snare;

typedef struct {
    BossKind kind;
    int health;
    int cell, target; /* the top left of where it is, and of where it is going */
    int act, clock;   /* its place in its script, and the steps that it has spent there */
    bool hurt;        /* it is fleeing from a squeeze */
    int temper;       /* rises with each step until it is hurt */

    /* Its weak spots, which lie flat on the floor. */
    int marks[MARK_MAX], mark_count;
    int fuse;     /* steps until an ember goes out, or cut ice sinks */
    CellSet hole; /* in the ice */
} SnakeBoss;

typedef struct {
    SnakeBoard board;
    SnakeTerms terms;
    uint8_t holds[BOARD_CELLS];
    Snake snakes[SNAKE_MAX];
    Fruit fruits[FRUIT_MAX];
    MovingBar bars[BAR_MAX];
    int hedgehogs[HEDGEHOG_MAX]; /* their cells */
    Snare snares[SNARE_MAX];
    SnakeBoss boss;
    int snake_count, fruit_count, bar_count, hedgehog_count, snare_count;
    bool guard_caught;
    int balks;                    /* steps for which the snake has stood at a crash */
    int bonus, bonus_steps;       /* its cell, while it has steps left */
    bool bonus_due;               /* only within a step */
    int eaten, score, multiplier; /* of the first snake */
    int coins, spoilt;            /* bonuses that it has taken, and fruit that it ate stale */
    int timer, steps;             /* ticks since the last step; steps, modulo STEP_CYCLE */
    int age;       /* steps since the start, up to AGE_MAX; not in a lair or the arena */
    int stalemate; /* steps of a duel's round, or of the hunt for a hedgehog with a key */
    SnakeEnding ending;
    Rng rng;
} SnakeWorld;

static inline uint8_t segment_of(int who, Direction direction)
{
    return (uint8_t)(HOLDS_BODY + DIRECTIONS * who + (int)direction);
}

/* The snake that a cell holds part of, or -1. */
static inline int segment_owner(const SnakeWorld *world, int cell)
{
    return world->holds[cell] < HOLDS_BODY ? -1 : (world->holds[cell] - HOLDS_BODY) / DIRECTIONS;
}

static inline Direction segment_direction(const SnakeWorld *world, int cell)
{
    return (Direction)((world->holds[cell] - HOLDS_BODY) % DIRECTIONS);
}

/* The next segment towards the head. */
static inline int segment_next(const SnakeWorld *world, int cell)
{
    return board_next(&world->board, cell, segment_direction(world, cell));
}

static inline bool snake_bulges_at(const Snake *snake, int from_head)
{
    return from_head < 64 && snake->bulges >> from_head & 1;
}

static inline int bar_cell(const MovingBar *bar, int index)
{
    bool upright = bar->direction == DIR_LEFT || bar->direction == DIR_RIGHT;
    return bar->cell + (upright ? cell_at(0, index) : index);
}

/* Lays a snake out behind its head. What there is no room for grows later. */
void snake_hatch(SnakeWorld *world, int head, Direction heading);
/* The way that a snake will face once its queued turns are made. */
Direction snake_aim(const Snake *snake);
/* Queues a turn. False, changing nothing, for the same way, the reverse, or a full queue. */
bool snake_turn(Snake *snake, Direction direction);
/* Faces the first of the queued turns, if there is one. */
void snake_take_turn(Snake *snake);
void snake_grow(Snake *snake, int segments);
/* Takes a segment off the tail. */
void snake_shed(SnakeWorld *world, int who);
/* Takes off the segment in that cell, unless it is the head, and all behind it. */
void snake_cut(SnakeWorld *world, int who, int cell);
/* Takes the head back a cell, to be grown again, unless the snake turned to get there. */
void snake_retract(SnakeWorld *world, int who);
/* The two halves of a step. A snake that is growing leaves its tail where it is. */
void snake_move_tail(SnakeWorld *world, int who);
void snake_move_head(SnakeWorld *world, int who, int cell);
/* What a snake would hit if it stepped into the cell, leaving aside the others' next steps. */
SnakeCrash snake_hazard(const SnakeWorld *world, int who, int cell);
/* Whether the cell holds the front of a snake, which has only just crossed it. */
bool world_is_cut_off(const SnakeWorld *world, int cell);
/* Enough has been eaten, and only the guard keeps the exit shut. */
bool world_is_at_guard(const SnakeWorld *world);
/* One with a key tires of it in the end, and is then a lesson like the first. */
bool world_hedgehogs_stroll(const SnakeWorld *world);
bool world_exit_is_open(const SnakeWorld *world);
/* Begins a flood in which each segment blocks until it has gone, and `delay` steps longer. */
void world_flood(const SnakeWorld *world, Flood *flood, int delay);

#endif
