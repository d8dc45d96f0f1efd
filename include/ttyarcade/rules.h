/* What a game's rules are: pure functions over one pointer-free struct.
 *
 *     key or click --(view.h)--> move --(rules.h)--> state --(view.h)--> cells
 *
 * Rules take moves and ticks, in the world's own units. They know no key, cell, camera or window,
 * and use no clock, file or mutable global. So one seed and one list of moves give one game on
 * every machine, which is all that saves, bots and rooms need. */
#ifndef TTYARCADE_RULES_H
#define TTYARCADE_RULES_H

#include "ttyarcade/fields.h"
#include "ttyarcade/time.h"

#define SEAT_MAX 8
#define OPTION_MAX 8
#define LEVEL_MAX 64
#define MOVE_TEXT_SIZE 204
#define FEAT_NOTES 96

/* The best that the player has done on a level. A higher score takes its place. */
typedef struct {
    int score; /* 0 for none */
    int size;
    uint8_t notes[FEAT_NOTES]; /* how it was done, in the game's own code; check it before use */
} Feat;

/* What outlasts a game. It only ever rises, so two copies can always be merged. */
typedef struct {
    uint8_t marks[LEVEL_MAX]; /* such as stars */
    Feat feats[LEVEL_MAX];
} Progress;

typedef struct {
    uint64_t seed;
    int mode;                /* its place in the game's list */
    int level;               /* a built-in level, from 1; 0 when none was asked for */
    int options[OPTION_MAX]; /* in the order of the mode's list, each within its range */
    int seats;               /* players in a room, up to Mode.seats; 0 outside one */
    int challenge;           /* the Day whose challenge this is, or 0 */
    const char *file;        /* the text of the player's level or rules, or NULL */
    size_t file_size;
} Setup;

/* Something that a player does. It may come from another account's program, so the rules ignore
 * any that makes no sense, whatever its numbers. */
typedef struct {
    int kind; /* the game's own, from 1 */
    int args[4];
    char text[MOVE_TEXT_SIZE]; /* printable ASCII */

    /* The engine fills in the rest. */
    int seat; /* from 0, below the number of seats */
    Lag lag;
    /* 0 in a solo game. In a room everyone has the state, generator and all, so whatever must not
     * be foreseen, such as a throw, mixes this in first: the relay draws it as the move arrives. */
    uint64_t luck;
} Move;

typedef enum { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST, OUTCOME_FINISHED } Outcome;

/* How the game stands, for one seat. It arrives zeroed. The game ends for all seats at once;
 * OUTCOME_FINISHED is for one that nobody wins or loses. */
typedef struct {
    Outcome outcome;
    char reason[72]; /* why it ended, as a sentence */
    bool beaten;     /* lost to a rival, so even a best score gets no cup */
    int score;
    int peak;        /* goes in the score table instead, if it is higher */
    int level;       /* the round, wave or map reached, for `sim` */
    int first_level; /* where it began, if that was chosen in the game: one table, one start */
    char result[32]; /* a challenge's outcome to paste to a friend, such as "3 stars, 12.4 s" */
    char name[16];   /* of the rules' own bot, while it has this seat; or "" */

    /* Ticks until the screen next changes. With 0 the game waits for a move, and a tick must
     * change nothing. Frames are at least two ticks apart; a longer wait saves bytes. */
    int wait;
    bool idle; /* what moves is only for show, so a return to it needs no count */

    bool busy;      /* Rules.prepare must finish before the next move or tick */
    int bells;      /* counts events; with --sound, the bell rings when it rises */
    bool unranked;  /* this game belongs in no score table */
    char table[32]; /* what gives it a table of its own, such as "keyboard" or a map; or "" */
    int posts;      /* each time it rises, the score goes in the table and the game goes on */

} Status;

/* What it comes to in a table or a race. */
static inline int status_best(const Status *status)
{
    return status->peak > status->score ? status->peak : status->score;
}

typedef struct {
    const char *name, *about;
    /* Asked once before every tick; true if it made a move. `mind` is the bot's own memory, zeroed
     * when it sits down. It must cope with joining a game at any point. */
    bool (*play)(const void *state, int seat, void *mind, Move *move);
} Bot;

typedef struct {
    size_t size, mind_size;
    /* Optional. The state arrives zeroed, but for its Progress. Fails only for a bad file, naming
     * the line and the cause. */
    bool (*start)(void *state, const Setup *setup, Error *error);
    /* Moves come as they happen, between ticks. Neither is called once the game is over. */
    void (*move)(void *state, const Move *move);
    /* Optional. A move may yet arrive for any moment within the lag. */
    void (*tick)(void *state, Lag lag);
    void (*status)(const void *state, int seat, Status *status);
    /* Names all that decides the future: rooms send snapshots by it, and compare its hash. */
    FieldsFunction *fields;
    /* The first plays demos, holds the seat of a player who has dropped, and can win. */
    const Bot *bots;

    /* Optional, for a room that can be joined at any time: it opens with Mode.seats seats, all
     * empty, and this says when a player takes or leaves one. The rules see to the empty seats. */
    void (*sit)(void *state, int seat, bool taken);
    /* Optional. Where the state keeps its Progress, which the engine fills and saves. */
    Progress *(*progress)(void *state);
    /* Optional. Does a few milliseconds of a long, one-off computation; returns percent done. */
    int (*prepare)(void);

} Rules;

#endif
