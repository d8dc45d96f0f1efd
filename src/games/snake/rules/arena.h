/* The arena: one timed round for up to eight snakes, which players join and leave at any time.
 *
 * Everyone watches the same floor, so a slow link cannot have the long rewind of timeline.h. The
 * arena keeps the melee as it was just before the last step, with every snake already facing the
 * way that it went. A turn that was made in time for that step, but came after it, is put in there
 * and the step is taken again. No bot thinks twice, so only the late snake is seen to move.
 *
 * A turn that missed two steps rewrites no more than that. The head is drawn back a cell first, so
 * the snake turns where the player meant it to, and loses a step of time instead. */
#ifndef SNAKE_ARENA_H
#define SNAKE_ARENA_H

#include "../levels/mazes.h"
#include "melee.h"
#include "moves.h"

enum { ARENA_TWIST, ARENA_RIVAL }; /* places in the list of options */

#define NOVICE_LENGTH 16 /* to which a player grows at the start, among easy bots */

typedef enum { SKILL_NONE, SKILL_EASY, SKILL_NORMAL, SKILL_HARD } RivalSkill;

extern const char *const skill_names[];

typedef struct {
    Progress progress; /* a mark for each skill of bots that has been beaten, from easy */
    uint64_t seed;     /* from which the board is built */
    bool shared;       /* in a room */
    RivalSkill rivals;
    bool
        open_choice; /* no option, room or challenge set them, so the player may, until it begins */
    bool begun;
    int countdown;          /* ticks from then until the snakes stir */
    int timer;              /* ticks since the last step */
    bool dashes[SNAKE_MAX]; /* asked for since then */
    int turns[SNAKE_MAX];   /* how many have come from each seat */
    Melee now, before;
} SnakeArena;

bool arena_start(void *state, const Setup *setup, Error *error);
void arena_move(void *state, const Move *move);
void arena_tick(void *state, Lag lag);
void arena_sit(void *state, int seat, bool taken);
void arena_status(const void *state, int seat, Status *status);
/* The one that the seed gives. A round among random walls takes only its landscape. */
const Maze *arena_pit(const SnakeArena *arena);
/* Lays out the board and the terms that the seed and the melee's twist give. */
void arena_build(const SnakeArena *arena, Melee *melee);
/* Since the round began. */
int arena_ticks(const SnakeArena *arena);

/* arena_save.c */
void arena_fields(void *state, Fields *fields);

#endif
