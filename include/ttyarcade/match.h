/* One game in progress: the thin layer through which the play screen, rooms, `sim` and the tests
 * drive any game's rules, and this process's view of it. */
#ifndef TTYARCADE_MATCH_H
#define TTYARCADE_MATCH_H

#include "ttyarcade/game.h"

typedef struct {
    const Game *game;
    const Mode *mode;
    void *state, *mind;
    const Bot *bot; /* plays the view's seat before each tick; NULL for a player */
    View view;      /* at first the smallest, at seat 0; set its size and names freely */
    Status status;  /* always that of the state, for the view's seat */
    int ticks;
} Match;

/* Gives a blank state, for fields to be read into. Always pair it with match_free. */
void match_init(Match *match, const Game *game, int mode);
/* match_init, then the game's start, with the player's progress or NULL. Call match_free even if it
 * fails. */
bool match_start_from(Match *match, const Game *game, const Setup *setup, const Progress *progress,
                      Error *error);
bool match_start(Match *match, const Game *game, const Setup *setup, Error *error);
void match_free(Match *match);

/* FieldsFunctions whose state is a Match: what all its players share; and that with the view's. */
void match_shared_fields(void *match, Fields *fields);
void match_fields(void *match, Fields *fields);
/* A FieldsFunction whose state is a Progress. */
void progress_fields(void *progress, Fields *fields);

/* The rules' side. None does anything once the game is over. */
void match_move(Match *match, const Move *move);
void match_tick(Match *match, Lag lag);
void match_sit(Match *match, int seat, bool taken);
/* Ticks with no lag until the game is over, that many times at most. */
void match_run(Match *match, int ticks);
Status match_status(const Match *match, int seat);
/* After the state has been written to from outside, or the view's seat has changed. */
void match_refresh(Match *match);
/* While the status is busy: does a slice of the work, and returns the percent done. */
int match_prepare(Match *match);

/* The view's side. True if the input made a move, which has its seat and lag but is not applied. */
bool match_interpret(Match *match, const Input *input, Move *move);
Chrome match_chrome(Match *match);
/* The view takes the size of the canvas. */
void match_draw(Match *match, Canvas *canvas);

/* Takes the better of each mark and feat into `kept`. True if it rose. */
bool progress_merge(Progress *kept, const Progress *other);
/* The state's own, or NULL. */
Progress *match_progress(const Match *match);
/* Merges both ways. True if `kept` rose. */
bool match_share_progress(Match *match, Progress *kept);

#endif
