/* A game being played, as the play loop holds it: the match, its save, and its score table. */
#ifndef TTYARCADE_SESSION_H
#define TTYARCADE_SESSION_H

#include "ttyarcade/arcade.h"
#include "ttyarcade/ranking.h"
#include "ttyarcade/saved.h"

/* A copy of the match's state. */
typedef struct {
    Match match;
    int64_t clock;
} Checkpoint;

typedef struct {
    Arcade *arcade;
    Request next; /* what a new game will be */
    Saved now;
    bool not_as_asked; /* the game found in the slot has other options, or is another day's */

    Slot slot;
    bool unsaved; /* the match has changed since it was last written */
    bool save_fails;
    Progress progress;

    Checkpoint seen, sent; /* a moment that the player has seen, and one on its way to them */

    Top top;
    char table[32]; /* the Status.table that it was read for */
    bool finished;  /* the save is gone and the score is in */
    int place;      /* of that score in the top, or -1 */
} Session;

/* The mode and table of a game so asked for and so played; `way` is Status.table. */
Score ranking_key(const Request *request, const char *way);
bool ranking_counts(const Request *request, const Match *match);

/* True if it found a saved game to go on with; otherwise it starts a new one. */
bool session_open(Session *session, Arcade *arcade, const Request *request);
void session_restart(Session *session);
/* Saves, or finishes a game that is over, and frees everything. */
void session_close(Session *session);

/* A tick or the player's input, told how late the player's screen is. */
void session_step(Session *session, Input input);
/* Call after each frame and answer: keeps checkpoints, progress and scores up to date. */
void session_settle(Session *session);
/* Undoes the ticks that ran while the link was already dead. */
void session_rewind(Session *session);
void session_save(Session *session, bool durable);

#endif
