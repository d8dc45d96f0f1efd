/* What a game is: constant descriptors and pure functions over one pointer-free struct.
 *
 * Rules use no terminal, clock, file or mutable global. The play loop owns the status line, the key
 * hints, pause, help, game over, saves and scores. Menus, --help and completions come from here. */
#ifndef TTYARCADE_GAME_H
#define TTYARCADE_GAME_H

#include "ttyarcade/canvas.h"
#include "ttyarcade/fields.h"

/* A game's canvas: an 80x24 terminal less the status line and the key hints. */
#define FIELD_WIDTH 80
#define FIELD_HEIGHT 22
/* The most that a game may ask for, in Status. */
#define FIELD_WIDTH_MAX 240
#define FIELD_HEIGHT_MAX 78

#define OPTION_MAX 8
#define LEVEL_MAX 48

/* What outlasts a game: a mark for each level, such as stars. Marks only ever rise. */
typedef struct {
    uint8_t marks[LEVEL_MAX];
} Progress;

typedef struct {
    uint64_t seed;
    int mode;                /* its place in the game's list */
    int level;               /* a built-in level, from 1; 0 when none was asked for */
    int options[OPTION_MAX]; /* in the order of the mode's list, each within its range */
    const char *file;        /* the text of the player's level or rules, or NULL */
    size_t file_size;
    Progress progress; /* from earlier games */
} Setup;

typedef enum { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST } Outcome;
typedef enum { MOUSE_OFF, MOUSE_CLICKS, MOUSE_DRAGS } Mouse;

/* Arrives zeroed, but for the usual canvas size with the focus at its centre. */
typedef struct {
    Outcome outcome;
    char reason[72]; /* why it ended, as a sentence */
    int score;
    int peak;         /* goes in the score table instead, if it is higher */
    int level;        /* the round, wave or map reached, for `sim` */
    char line[40];    /* the game's part of the status line */
    const char *keys; /* the game's part of the bottom line: a hint, 54 columns once expanded */

    /* Ticks until the screen next changes. With 0 the game waits for the player, and a tick must
     * change nothing. Frames are at least two ticks apart; a longer wait saves bytes. */
    int wait;

    int width, height;    /* of the canvas that the game needs */
    int focus_x, focus_y; /* the action: previews follow it, and panels keep off it */
    int preview_left;     /* previews leave out the columns before this one */
    Mouse mouse;          /* reports are on only while they are of use */
    bool typing;          /* characters come as themselves, p, q and Space included */
    bool busy;            /* Rules.prepare must finish before the next step */
    int bells;            /* counts events; with --sound, the bell rings when it rises */
    bool unranked;        /* this game belongs in no score table */
    const char *table;    /* a literal, if the way it was played gives it a table of its own */
} Status;

typedef struct {
    const char *name, *about;
    /* Asked once before every tick; true if it gave an input. `mind` is the bot's own memory,
     * zeroed for each game. It must cope with joining a game at any point. */
    bool (*play)(const void *state, void *mind, Input *input);
} Bot;

typedef struct {
    size_t size, mind_size;
    /* The state arrives zeroed, but for its Progress. Fails only for a bad file, naming the line
     * and the cause. */
    bool (*start)(void *state, const Setup *setup, Error *error);
    /* Keys and clicks come as they happen, between ticks. Not called once the game is over. */
    void (*step)(void *state, const Input *input);
    void (*draw)(const void *state, Canvas *canvas);
    void (*status)(const void *state, Status *status);
    FieldsFunction *fields;
    const Bot *bots; /* the first plays demos and can win; the rest are for `sim --bot` */

    /* Optional. Where the state keeps its Progress, which the play loop fills and saves. */
    Progress *(*progress)(void *state);
    /* Optional. Does a few milliseconds of a long, one-off computation; returns percent done. */
    int (*prepare)(void);
} Rules;

/* `--name N`; `--name WORD` with choices, whose value is the word's place; or, from 0 to 1 with no
 * choices, a bare `--name`. */
typedef struct {
    const char *name;
    const char *about; /* up to 44 columns */
    int low, high, usual;
    const char *const *choices;
    bool cosmetic; /* leaves the difficulty alone, so needs no score table of its own */
} Option;

/* A row of the help overlay: a hint of up to 20 columns, and up to 48 on what it does. */
typedef struct {
    const char *keys, *does;
} Control;

/* Lists of bots, options, controls and modes end with a zeroed entry. */
typedef struct {
    const char *name;
    const char *about; /* one line of up to 50 columns, for menus */
    const char *help;  /* how to play and score: a hint of up to 350 characters */
    const Rules *rules;
    const Control *controls; /* up to 10 */
    const Option *options;   /* or NULL */
    int levels;              /* how many are built in */
    const char *file_option; /* "level" or "rules" if the player can give a file; or NULL */
    bool scored;
    bool endless; /* a sandbox, which nobody wins or loses */
} Mode;

typedef struct {
    const char *name, *title;
    const char *about; /* up to 17 columns */
    Style colour;
    const Mode *modes; /* the first is the default */
} Game;

/* Every game, ended by NULL. */
extern const Game *const games[];
extern const int game_count;

#endif
