/* One game in progress: the thin layer through which the play loop, `sim` and the tests drive any
 * game's rules. */
#ifndef TTYARCADE_MATCH_H
#define TTYARCADE_MATCH_H

#include "ttyarcade/game.h"

typedef struct {
    const Game *game;
    const Mode *mode;
    void *state, *mind;
    const Bot *bot; /* plays before each tick; NULL for a player */
    Status status;  /* always that of the state */
    int ticks;
} Match;

/* A mode's usual options, with no level or file. */
Setup setup_usual(const Game *game, int mode, uint64_t seed);
int mode_option_count(const Mode *mode);
/* The mode's place in the game's list, or -1. */
int game_mode(const Game *game, const char *name);

/* Gives a blank state, for match_fields to read into. Always pair it with match_free. */
void match_init(Match *match, const Game *game, int mode);
/* match_init, then the game's start. Call match_free even if it fails. */
bool match_start(Match *match, const Game *game, const Setup *setup, Error *error);
void match_free(Match *match);
/* A FieldsFunction, whose state is a Match. */
void match_fields(void *match, Fields *fields);

/* Steps once, unless the game is over. A bot, if there is one, moves before a tick. */
void match_step(Match *match, const Input *input);
/* Ticks until the game is over, that many times at most. */
void match_run(Match *match, int ticks);
/* While the status is busy: does a slice of the work, and returns the percent done. */
int match_prepare(Match *match);
/* Takes the higher of each mark into both. True if `kept` rose. */
bool match_share_progress(Match *match, Progress *kept);

#endif
