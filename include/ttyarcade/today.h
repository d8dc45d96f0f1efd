/* A day's challenges, with the player's attempts and everyone's standings. */
#ifndef TTYARCADE_TODAY_H
#define TTYARCADE_TODAY_H

#include "ttyarcade/diary.h"
#include "ttyarcade/ranking.h"
#include "ttyarcade/request.h"

typedef struct {
    Day day;
    Diary diary;
    struct {
        Challenge challenge;
        Top top;
    } games[DIARY_GAMES];
    /* Over all the challenges: each gives up to 100 points, as a share of its best score. */
    Top overall;
} Today;

Request today_request(const Game *game, Day day);
/* Free it with free(). */
Today *today_load(const Places *places, Day day, const char *name);

#endif
