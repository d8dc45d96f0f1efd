/* A game of classic, campaign or duel: one world after another, as the mode has it. */
#ifndef SNAKE_GAME_H
#define SNAKE_GAME_H

#include "../levels/level_file.h"
#include "maze.h"
#include "moves.h"
#include "timeline.h"

#define LIVES 3
#define LIVES_MAX 5
#define MAZE_STARS 3
#define CRASH_SECONDS 5 /* on the clock, so that a crash is no short cut to the exit */
#define ROUNDS_TO_WIN 3
#define DUEL_STAR_FRUIT 8 /* over all its rounds */
#define INTERLUDE_TICKS 90
#define CELEBRATION_TICKS 240 /* the interlude after a maze is cleared */
#define MAZE_POINTS 50        /* for clearing one, times its number */
#define ROUND_POINTS 500
#define ENDING_SIZE (NAME_SIZE + 32)

/* Places in the lists of modes and options. */
typedef enum { MODE_CLASSIC, MODE_CAMPAIGN, MODE_DUEL, MODE_ARENA } SnakeMode;
enum { CLASSIC_SPEED, CLASSIC_FRUITS, CLASSIC_SIZE, CLASSIC_WRAP, CLASSIC_WALLS };
enum { DUEL_SPEED, DUEL_RIVAL, DUEL_PLAYERS };
enum { SIZE_TINY, SIZE_SMALL, SIZE_FULL, SIZE_LARGE };

/* An interlude shows how a life, a maze or a round ended, before the next one waits. */
typedef enum { PHASE_WAITING, PHASE_RUNNING, PHASE_INTERLUDE, PHASE_OVER } SnakePhase;

typedef struct {
    SnakeMode mode;
    SnakePhase phase;
    int interlude; /* ticks of it so far */
    int speed, fruits;
    int bells; /* from the worlds before this one */
    Timeline timeline;

    /* Classic. A player's level never asks for a larger terminal: it scrolls. */
    bool from_file;
    char name[LEVEL_NAME_SIZE];

    /* The most stars won in each maze, and the fewest steps; or the most against each rival; or
     * classic's record at each speed. */
    Progress progress;

    /* Campaign. */
    int maze, lives;
    bool in_lair;  /* of the boss that ends this maze */
    bool choosing; /* the first maze, or the rival, can still be changed */
    int chosen; /* the maze that was picked to start at, or the rung of the ladder, from 1; or 0 */

    /* Duel. */
    DuelRival rival;
    int court, wins[DUELLISTS];
    bool shared;   /* between two seats of a room */
    int countdown; /* ticks until a shared round begins, or 0 */
} SnakeGame;

bool snake_start(void *state, const Setup *setup, Error *error);
void snake_move(void *state, const Move *move);
void snake_tick(void *state, Lag lag);
/* The maze, lair or court in play. */
const Maze *snake_maze(const SnakeGame *game);
SnakeTerms snake_terms(const SnakeGame *game);
/* The rest of a celebration, once it has lasted as long as any other interlude. */
bool snake_can_skip(const SnakeGame *game);
/* A duel between two players at one keyboard. */
bool snake_shares_keyboard(const SnakeGame *game);
/* The snake that a seat steers. */
int snake_of_seat(const SnakeGame *game, int seat);

/* In classic, the longest snake so far at this speed; or 0 for none. Only the usual board with one
 * fruit keeps a record. */
int snake_record(const SnakeGame *game);

/* campaign.c */
/* The one whose lair lies beyond that maze's exit, or BOSS_NONE. */
BossKind snake_boss_after(int maze);
/* The snake has left a maze, but has yet to meet its boss. */
bool snake_is_bound_for_lair(const SnakeGame *game);
/* A level is a maze, or a rung of the duel's ladder, from 0. */
int snake_level(const SnakeGame *game);
bool snake_level_is_unlocked(const Progress *progress, int level);
/* The first that has yet to be cleared; or the very first, once all have been. */
int snake_level_reached(const Progress *progress, int levels);
/* The nearest that is unlocked, going round from the present one by 1 or -1. */
int snake_next_unlocked(const SnakeGame *game, int stride);
/* Ticks until the maze's par time has gone; below 0 once it has. */
int snake_par_left(const SnakeGame *game);
/* The same in seconds, rounded up, and never below 0. */
int snake_par_seconds(const SnakeGame *game);
/* The first maze is for learning, so a crash there costs no life. */
bool snake_crashes_are_free(const SnakeGame *game);
/* For a maze that is cleared: one, another for a coin, and another for making par. */
int snake_stars(const SnakeGame *game);
/* For a duel that is won: star 0 for that, 1 for losing no round, and 2 for enough fruit. */
bool snake_duel_has_star(const SnakeGame *game, int star);
/* The fewest steps in which the present maze has been cleared, or AGE_MAX. */
int snake_best_age(const SnakeGame *game);
/* The stars and the time of the maze come into its lair, and wounds outlast the snake's lives. */
void snake_furnish_lair(SnakeWorld *world, const SnakeWorld *last, BossKind kind);
/* What has been eaten, grown and caught outlasts a life, and the clock runs on. */
void snake_resume_maze(SnakeWorld *world, const SnakeWorld *last);
/* Settles the accounts, and returns whether the game goes on. */
bool snake_end_maze(SnakeGame *game, SnakeWorld *world);

/* status.c */
void snake_status(const void *state, int seat, Status *status);
/* What that seat calls a snake. The rules do not know people's names. */
const char *snake_name(const SnakeGame *game, int seat, int who);
/* How the world ended, as a sentence, given what to call each snake. */
void snake_describe_ending(const SnakeGame *game, const char *first, const char *second, char *out,
                           size_t size);

/* save.c */
void snake_fields(void *state, Fields *fields);

#endif
