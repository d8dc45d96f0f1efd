/* A player's record of the daily challenges: the latest day's attempts, and the streak. */
#ifndef TTYARCADE_DIARY_H
#define TTYARCADE_DIARY_H

#include "ttyarcade/game.h"
#include "ttyarcade/store.h"

#define DIARY_GAMES 16

/* The first attempt at a game's challenge, which is the one that counts. */
typedef struct {
    char game[16];
    bool done; /* or it is only begun */
    int score;
    char result[32];
} Attempt;

typedef struct {
    Day day; /* of the attempts */
    Attempt attempts[DIARY_GAMES];
    int count;
    /* A streak is of days in a row on which at least one challenge was done. */
    Day last_done;
    int streak, best_streak;
} Diary;

/* As it stands on that day: with no attempts of an earlier one, and no streak that is broken. */
Diary diary_load(const Places *places, Day day);
/* NULL if the challenge has not been begun. */
const Attempt *diary_attempt(const Diary *diary, const Game *game);
int diary_done(const Diary *diary);

/* Notes that an attempt has begun. False if one had already. Warnings are set only on trouble. */
bool diary_begin(const Places *places, Day day, const Game *game, Error *warning);
void diary_finish(const Places *places, Day day, const Game *game, const Status *status,
                  Error *warning);
/* The day's results in a few plain lines, to paste to a friend. */
void diary_share(const Diary *diary, Buffer *out);

/* A SlotReader whose context is a Diary. */
bool diary_read(void *diary, const char *text, size_t size, Error *error);

#endif
