/* What a game is: a constant descriptor, whose modes each join rules (rules.h) to a display
 * (view.h). The menu, pause, help, saves, scores, rooms, --help and completions come from here. */
#ifndef TTYARCADE_GAME_H
#define TTYARCADE_GAME_H

#include "ttyarcade/rules.h"
#include "ttyarcade/view.h"

/* `--name N`; `--name WORD` with choices, whose value is the word's place; or, from 0 to 1 with no
 * choices, a bare `--name`. */
typedef struct {
    const char *name;
    const char *about; /* up to 44 columns */
    int low, high, usual;
    const char *const *choices;
    bool cosmetic; /* leaves the difficulty alone, so needs no score table of its own */
    int since;     /* the format of saves that added it, or 0; older ones get the usual value */
} Option;

/* A row of the help overlay: a hint of up to 20 columns, and up to 48 on what it does. */
typedef struct {
    const char *keys, *does;
} Control;

/* A player's Progress in a mode, in words. It arrives zeroed. */
typedef struct {
    int done, total;
    const char *unit; /* "stars", "mazes" */
    char next[48];    /* what to try next, such as "Maze 7, The Locks"; or "" */
} Summary;

/* Lists of bots, options, controls and modes end with a zeroed entry. */
typedef struct {
    const char *name;
    const char *about; /* one line of up to 50 columns, for menus */
    const char *help;  /* how to play and score: a hint of up to 350 characters */
    const Rules *rules;
    const Display *display;
    const Control *controls; /* up to 10 */
    const Option *options;   /* or NULL */
    int levels;              /* how many are built in */
    const char *file_option; /* "level" or "rules" if the player can give a file; or NULL */
    bool scored;
    bool featured;        /* the main one: the menu opens on it, default or not */
    bool endless;         /* nobody wins or loses it */
    bool sandbox;         /* a toy, which the lobby does not offer as a race */
    bool untimed;         /* nothing hangs on the moment of a move, so lag makes no difference */
    bool posts;           /* it scores through Status.posts, in tables that Status.table names */
    int edition;          /* 2 and up, once scores under earlier rules no longer compare */
    int seats;            /* how many can share one game in a room; with 0, a room is a race */
    const char *together; /* with seats: `about`, as it is put to a room */

    /* A busy moment for the menu: the first bot plays this level for so many ticks, which must
     * take only a few milliseconds. */
    struct {
        int level, ticks;
        const int *options; /* OPTION_MAX of them, in place of the usual; or NULL */
    } preview;
    /* For a mode whose rules keep Progress. */
    void (*summarise)(const Progress *progress, Summary *summary);
} Mode;

/* A game's challenge of the day: two to four minutes with a score, which the first bot finishes.
 * It arrives with the first mode's usual setup, the day in `setup.challenge`, and a seed. */
typedef struct {
    Setup setup;
    char title[28];  /* "Night raid" */
    char about[56];  /* what is asked, and today's twist */
    int par_percent; /* of the first bot's score, for medals; it arrives as 100 */
} Challenge;

typedef struct {
    const char *name, *title;
    const char *about; /* up to 17 columns */
    Style colour;
    const Mode *modes;                       /* the first is the default */
    void (*challenge)(Challenge *challenge); /* optional; a pure function of what arrives */
} Game;

#define GAME_MAX 9 /* each has a digit in the menu */
#define MODE_MAX 8 /* of a game */

/* Every game, ended by NULL. */
extern const Game *const games[];
extern const int game_count;
/* In any letter case; or NULL. */
const Game *game_named(const char *name);

/* A mode's usual options, with no level or file. */
Setup setup_usual(const Game *game, int mode, uint64_t seed);
int mode_option_count(const Mode *mode);
bool option_is_switch(const Option *option);
/* The mode's place in the game's list, or -1. */
int game_mode(const Game *game, const char *name);
int game_mode_count(const Game *game);
/* The same for everyone on that day. A game with none of its own gives its first mode. */
Challenge game_challenge(const Game *game, Day day);

#endif
