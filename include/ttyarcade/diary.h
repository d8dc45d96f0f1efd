/* A player's record of the daily challenges: the latest day's attempts, the streak and the medals.
 * Like saves and stars it belongs to their folder and not to a name, so a new name buys no second
 * attempt. */
#ifndef TTYARCADE_DIARY_H
#define TTYARCADE_DIARY_H

#include "ttyarcade/medal.h"
#include "ttyarcade/store.h"

#define DIARY_GAMES 16

/* The first attempt at a game's challenge, which is the one that counts. */
typedef struct {
    char game[16];
    bool done; /* or it is only begun; the rest is set once it is done */
    int score;
    int par;
    char result[32];
    char player[NAME_SIZE]; /* the name that it was played under */
} Attempt;

typedef struct {
    Day day; /* of the attempts */
    Attempt attempts[DIARY_GAMES];
    int count;
    /* A streak is of days in a row on which at least one challenge was done. */
    Day last_done;
    int streak, best_streak;
    int medals[MEDAL_GOLD + 1]; /* how many first attempts have won each, on all days */
} Diary;

/* As it stands on that day: with no attempts of an earlier one, and no streak that is broken. */
Diary diary_load(const Places *places, Day day);
/* NULL if the challenge has not been begun. */
const Attempt *diary_attempt(const Diary *diary, const Game *game);
/* MEDAL_NONE for one that is NULL or not done. */
Medal attempt_medal(const Attempt *attempt);
int diary_done(const Diary *diary);
/* The place in `games` of the first challenge not done, from that one on and going round; or -1. */
int diary_next(const Diary *diary, int from);

/* Notes that an attempt has begun. False if one had already. Warnings are set only on trouble. */
bool diary_begin(const Places *places, Day day, const Game *game, Error *warning);
/* Takes the score, par, result and player from `end`. */
void diary_finish(const Places *places, Day day, const Game *game, const Attempt *end,
                  Error *warning);
/* The day's results in a few plain lines, to paste to a friend. */
void diary_share(const Diary *diary, Buffer *out);

#endif
