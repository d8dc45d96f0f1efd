/* A game of Snake: one world after another, as the mode has it. */
#ifndef SNAKE_SNAKE_H
#define SNAKE_SNAKE_H

#include "level.h"
#include "timeline.h"
#include "ttyarcade/game.h"

#define SPEED_MAX 10
#define LIVES 3
#define ROUNDS_TO_WIN 3
#define INTERLUDE_TICKS 90

/* Places in the lists of modes and options. */
typedef enum { MODE_CLASSIC, MODE_CAMPAIGN, MODE_DUEL } SnakeMode;
enum { CLASSIC_SPEED, CLASSIC_FRUITS, CLASSIC_SIZE, CLASSIC_WRAP, CLASSIC_WALLS };
enum { DUEL_SPEED, DUEL_RIVAL, DUEL_PLAYERS };
enum { SIZE_TINY, SIZE_SMALL, SIZE_FULL, SIZE_LARGE };

/* An interlude shows how a life, a maze or a round ended, before the next one waits. */
typedef enum { PHASE_WAITING, PHASE_RUNNING, PHASE_INTERLUDE, PHASE_OVER } Phase;

typedef struct {
    SnakeMode mode;
    Phase phase;
    int interlude; /* ticks of it so far */
    int speed, fruits;
    int bells; /* from the worlds before this one */
    Timeline timeline;

    /* Classic. A player's level never asks for a larger terminal: it scrolls. */
    bool from_file;
    char name[sizeof((LevelFile){0}).name];
    int scroll_x, scroll_y;

    /* Campaign. */
    Progress progress; /* 1 for each maze that has been cleared */
    int maze, lives;
    bool choosing; /* the first maze can still be changed */

    /* Duel. */
    Skill rival;
    int arena, wins[SNAKE_MAX];
} SnakeGame;

/* rules.c */
bool snake_start(void *state, const Setup *setup, Error *error);
void snake_step(void *state, const Input *input);
Terms snake_terms(const SnakeGame *game);
bool snake_maze_is_unlocked(const SnakeGame *game, int maze);
bool snake_has_two_players(const SnakeGame *game);

/* frame.c: where the board goes on the canvas. */
typedef struct {
    int width, height; /* of the canvas */
    int scale;         /* columns to a cell */
    int left, top;     /* of the board's corner, which may be scrolled out of sight */
} Frame;

Frame snake_frame(const SnakeGame *game);
void snake_scroll(SnakeGame *game);

/* status.c */
void snake_status(const void *state, Status *status);
/* How the world ended, as a sentence. */
void snake_describe_ending(const SnakeGame *game, char *out, size_t size);

/* view.c, captions.c and save.c */
void snake_draw(const void *state, Canvas *canvas);
void snake_draw_captions(const SnakeGame *game, Canvas *canvas);
void snake_fields(void *state, Fields *fields);

#endif
