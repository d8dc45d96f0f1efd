/* One board in play, from the first step until a snake crashes, leaves or fills it.
 *
 * A snake is a head, a tail and, in each cell between, the way on towards the head. A step touches
 * only the two ends, so it costs the same at any length. */
#ifndef SNAKE_WORLD_H
#define SNAKE_WORLD_H

#include "flood.h"

#define SNAKE_MAX 2
#define START_LENGTH 4
#define QUEUE_MAX 3
#define GROWTH_MAX 999
#define FRUIT_MAX 99
#define BAR_MAX 12
#define MULTIPLIER_MAX 5
#define BONUS_STAGES 9
#define STEP_CYCLE 60 /* whatever happens every so many steps divides this */
#define TALLY_MAX 999999999

/* What is in a cell. A segment is HOLDS_BODY + WAY_COUNT * its snake + its way. */
enum { HOLDS_NOTHING, HOLDS_FRUIT, HOLDS_BONUS, HOLDS_BAR, HOLDS_BODY };

typedef enum { CRASH_NONE, CRASH_WALL, CRASH_BAR, CRASH_SELF, CRASH_OTHER, CRASH_HEAD_ON } Crash;
typedef enum { ENDING_NONE, ENDING_CRASH, ENDING_EXIT, ENDING_FULL } Ending;
typedef enum { SKILL_NONE, SKILL_EASY, SKILL_NORMAL, SKILL_HARD } Skill;

/* How the modes differ. */
typedef struct {
    int period;  /* ticks to a step */
    int fruits;  /* on the board at once */
    int growth;  /* segments for each */
    int quota;   /* fruit that opens the exit, if there is one */
    int creep;   /* steps to each segment that comes without eating; 0 for none */
    Skill rival; /* of the second snake, unless a player steers it */
} Terms;

typedef struct {
    int head, tail, length;
    int growth; /* segments still to come */
    Way heading, queue[QUEUE_MAX];
    int queued;
    Crash crash;
} Snake;

typedef struct {
    int cell;
    int fresh; /* steps left in which reaching it raises the multiplier */
} Fruit;

/* A moving wall: `size` cells, from `cell` rightwards or downwards, square to the way it slides. */
typedef struct {
    int cell, size;
    Way way;
} Bar;

typedef struct {
    Board board;
    Terms terms;
    uint8_t holds[BOARD_CELLS];
    Snake snakes[SNAKE_MAX];
    Fruit fruits[FRUIT_MAX];
    Bar bars[BAR_MAX];
    int snake_count, fruit_count, bar_count;
    int bonus, bonus_steps;       /* its cell, while it has steps left */
    bool bonus_due;               /* only within a step */
    int eaten, score, multiplier; /* of the first snake */
    int timer, steps;             /* ticks since the last step; steps, modulo STEP_CYCLE */
    Ending ending;
    Rng rng;
} World;

static inline uint8_t segment_of(int who, Way way)
{
    return (uint8_t)(HOLDS_BODY + WAY_COUNT * who + (int)way);
}

/* The snake that a cell holds part of, or -1. */
static inline int segment_owner(const World *world, int cell)
{
    return world->holds[cell] < HOLDS_BODY ? -1 : (world->holds[cell] - HOLDS_BODY) / WAY_COUNT;
}

static inline Way segment_way(const World *world, int cell)
{
    return (Way)((world->holds[cell] - HOLDS_BODY) % WAY_COUNT);
}

/* The next segment towards the head. */
static inline int segment_next(const World *world, int cell)
{
    return board_next(&world->board, cell, segment_way(world, cell));
}

/* world.c */

/* Lays a snake out behind its head. What there is no room for grows later. */
void snake_hatch(World *world, int head, Way heading);
/* The way that a snake will face once its queued turns are made. */
Way snake_aim(const Snake *snake);
/* Queues a turn. False, changing nothing, for the same way, the reverse, or a full queue. */
bool snake_turn(Snake *snake, Way way);
/* What a snake would hit if it stepped into the cell, leaving aside the other's next step. */
Crash snake_hazard(const World *world, int who, int cell);
bool snake_exit_is_open(const World *world);
void snake_tick(World *world);
/* Begins a flood in which each segment blocks until it has gone, and `delay` steps longer. */
void snake_flood(const World *world, Flood *flood, int delay);

/* food.c */

/* Tops up the fruit, and gives each the time that a good route to it takes. */
void food_sow(World *world);
/* Takes what is in the cell that a snake is about to enter. True if there was anything. */
bool food_eat(World *world, int who, int cell);
/* After each step, with whether anything was eaten. */
void food_step(World *world, bool meal);
/* From BONUS_STAGES down to 1 as the bonus runs out. */
int food_bonus_stage(const World *world);
void food_score(World *world, int points);

/* bars.c */

int bar_cell(const Bar *bar, int index);
/* Puts a bar on the board. False if it is not all on free track. */
bool bar_place(World *world, const Bar *bar);
void bars_step(World *world);

#endif
