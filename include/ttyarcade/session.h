/* A solo game being played: the match, its save and its score table, and what a bad link may undo.
 * It knows no terminal and no clock: the link's report and the day are arguments. */
#ifndef TTYARCADE_SESSION_H
#define TTYARCADE_SESSION_H

#include "ttyarcade/diary.h"
#include "ttyarcade/ranking.h"
#include "ttyarcade/saved.h"

/* A copy of the match's state. */
typedef struct {
    void *state;
    int ticks;
    int64_t clock;
} Checkpoint;

typedef enum {
    SESSION_OPEN,     /* it is being played, or the player has not yet been shown its end */
    SESSION_DOUBTED,  /* it was lost long after the last key, so perhaps nobody was there */
    SESSION_FINISHED, /* the save is gone and the score is in */
    SESSION_MOVED     /* another terminal has it now */
} SessionStage;

typedef struct {
    const Places *places;
    const Settings *settings;
    Error notice; /* for the player, unless it is empty; whoever shows it empties it */

    Request next; /* what a new game will be */
    Saved now;
    bool not_as_asked; /* the game found in the slot has other options, or is another day's */
    bool touched;      /* the player has made a move in it */
    SessionStage stage;

    Slot slot;
    bool filed;    /* the slot holds this game, and not one from before it */
    bool unsaved;  /* the match has changed since it was last written */
    bool unsynced; /* and what was written may not be on the disk yet */
    bool save_fails;
    Progress progress;

    int64_t clock;         /* counts ticks, and never falls: the stamp for each frame */
    Checkpoint seen, sent; /* a moment that the player has seen, and one on its way to them */
    Checkpoint keyed;      /* the moment of their last key */

    Top top;         /* of the game's table */
    bool had_scores; /* before this game's went in */
    int posts;       /* of Status.posts, those that have been entered */
    int place;       /* of the last score in the top, or -1 */

    Diary diary; /* these two are of a challenge's day */
    int par;     /* 0 until it is known */
} Session;

/* True if it found a saved game to go on with, which is this process's from now on; otherwise it
 * starts a new one. The places and settings must outlive it. */
bool session_open(Session *session, const Places *places, const Settings *settings,
                  const Request *request, int64_t clock);
/* Starts a new game in place of this one; if it is a daily one, of that day. */
void session_restart(Session *session, Day day);
/* Saves and frees everything. A game that is over is scored, unless its end is in doubt. */
void session_close(Session *session);

/* Each is told how late the player's screen is. An input first checks that the game is ours. */
Lag session_lag(Session *session, LinkReport link);
void session_tick(Session *session, LinkReport link);
void session_input(Session *session, Input input, LinkReport link);
/* Call after each frame and answer: keeps checkpoints, progress and scores up to date. */
void session_settle(Session *session, LinkReport link);
void session_save(Session *session, bool durable);
/* False, with the stage set, if another terminal has taken the game. */
bool session_is_ours(Session *session);

/* The line that the game would have in its table now. */
Score session_score(const Session *session);

/* Undoes the ticks that ran while the link was already dead. */
void session_rewind(Session *session, LinkReport link);
/* The two ways out of SESSION_DOUBTED: the end stands, or the game goes back to the last key. */
void session_accept(Session *session);
void session_go_back(Session *session);

/* The mode and table of a game so asked for and so played; the match may be blank. */
Score table_key(const Saved *saved);
/* Whether it goes in that table at all. */
bool table_counts(const Saved *saved);

#endif
