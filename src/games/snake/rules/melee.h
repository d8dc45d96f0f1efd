/* The arena's floor, a step at a time: many snakes that crash, turn to fruit and hatch again. */
#ifndef SNAKE_MELEE_H
#define SNAKE_MELEE_H

#include "contest.h"
#include "ttyarcade/time.h"

#define HATCH_STEPS 14
#define COMEBACK_LENGTH 9 /* of a person after a crash: enough to ring a fruit */
#define WRECK_STEPS 4
#define DASH_STEPS 3
#define DASH_COST 2       /* segments */
#define FINALE_SECONDS 30 /* at the end, in which points are doubled */
#define SEGMENTS_A_MULTIPLE 7
#define LENIENT_MULTIPLIER 4
#define SEGMENTS_A_POINT 20 /* of a trail; going straight until a crash earns next to nothing */
#define CUT_POINTS 100
#define SCRAP_POINTS 1
#define BUMP_POINTS 10
#define SHIELD_STEPS 48  /* after a snip, in which there cannot be another */
#define SEGMENT_POINTS 5 /* of a snake that is alive at the end */
#define REMAINS_STEPS 70 /* for which the fruit that a crashed snake turns to lasts */
#define REMAINS_EVERY 2  /* segments to a fruit */
#define REPORTS_KEPT 8
#define NOBODY (-1)

/* A snake goes round these in order. One that is away has no length: its seat is not in use, or
 * it is about to hatch. */
typedef enum { LIFE_AWAY, LIFE_HATCHING, LIFE_MOVING, LIFE_WRECKED } SnakeLife;

/* What points are for. Length pays at the end, and at each step where tails stay put. */
typedef enum { EARNED_BITING, EARNED_COILING, EARNED_FIGHTING, EARNED_LASTING, EARNINGS } Earning;

typedef struct {
    bool person; /* and not a bot of the house */
    SnakeLife life;
    int pause;   /* steps left of a life that is not LIFE_MOVING */
    int dash;    /* steps left at double speed */
    int culprit; /* the snake that it ran into, or NOBODY */
    bool bumped; /* which had not cut it off */
    int shield;  /* steps left in which it cannot be snipped */
    int score, cuts, crashes;
    int earned[EARNINGS]; /* the parts of the score */
    int posted; /* the score in the standings, which are brought up to date only now and then */
} Contender;

/* A snip takes only a tail, and is no crash. A bump is a crash that the culprit did not earn. A
 * coil has no victim, so its report names the culprit twice. */
typedef enum { DEED_TRAP, DEED_CRUSH, DEED_SNIP, DEED_BUMP, DEED_COIL } MeleeDeed;

typedef struct {
    int victim, culprit, points;
    int step, cell;
    MeleeDeed deed;
    SnakeCrash crash; /* of the victim, if it had one */
} MeleeReport;

typedef struct {
    SnakeWorld world; /* with a snake for every seat */
    ArenaTwist twist;
    int crowd;     /* of snakes, to which bots make up the numbers */
    int first_bot; /* the seat from which they do */
    bool lenient;  /* the multiplier of a bot stops at LENIENT_MULTIPLIER */
    int step;
    Contender contenders[SNAKE_MAX];
    MeleeReport reports[REPORTS_KEPT]; /* the latest first */
    int report_count;
} Melee;

static inline void contender_set_life(Contender *contender, SnakeLife life, int pause)
{
    contender->life = life;
    contender->pause = pause;
    contender->dash = 0;
}

/* Scraps are what a snake leaves. Each adds one segment, and a coil passes them by. */
static inline bool fruit_is_scrap(const Fruit *fruit)
{
    return fruit->fresh <= REMAINS_STEPS;
}

/* Hatches the snakes and sows the fruit, on a board that is in place. */
void melee_open(Melee *melee);
/* Moves every snake the way that it is heading. */
void melee_step(Melee *melee);
/* Gives a seat to a person or back to the house, with a new snake and no score. Bots that are then
 * too many leave. */
void melee_seat(Melee *melee, int who, bool person);
bool melee_can_dash(const Melee *melee, int who);
/* Does nothing if it cannot. */
void melee_dash(Melee *melee, int who);

/* What a snake would hit in a cell. Only its own tail is sure to have gone. */
SnakeCrash melee_hazard(const Melee *melee, int who, int cell);

/* tally.c */
/* Returns the points as they were scored. */
int melee_award(Melee *melee, int who, Earning earning, int points);
/* Feeds a snake any food in the cell, and returns its worth, which is yet to be awarded. */
int melee_take_food(Melee *melee, int who, int cell);
/* Pays any culprit the points, multiplied, and keeps the report. Returns
 * what it paid. */
int melee_report(Melee *melee, MeleeReport report);
/* `into` is the snake that it ran into or was crushed by, or NOBODY. */
void melee_wreck(Melee *melee, int who, SnakeCrash crash, int into);
/* Whether the seat has a snake, now or after a pause. */
bool melee_is_in(const Melee *melee, int who);
/* How many are in. */
int melee_snakes(const Melee *melee);
int melee_ticks_left(const Melee *melee);
/* Rounded up. */
int melee_seconds_left(const Melee *melee);
bool melee_is_finale(const Melee *melee);
/* What a snake's bites, coils and fights are multiplied by, for its length. */
int melee_multiplier(const Melee *melee, int who);
/* What each step scores, where tails stay put. */
int melee_trail_points(const Melee *melee, int who);
/* In the standings, from 1. Equal scores share a place. */
int melee_place(const Melee *melee, int who);

#endif
