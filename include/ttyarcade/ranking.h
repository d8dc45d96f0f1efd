/* Score tables: which one a game belongs in, and who is at the top. */
#ifndef TTYARCADE_RANKING_H
#define TTYARCADE_RANKING_H

#include "ttyarcade/match.h"
#include "ttyarcade/request.h"
#include "ttyarcade/store.h"

#define TOP_COUNT 10

typedef struct {
    Score key; /* its mode and table */
    Score best[TOP_COUNT];
    int count;
    int total; /* of scores in the table, shown or not */
} Top;

/* Every score of a game, by mode and table and then best first. Free `scores`. */
typedef struct {
    Score *scores;
    int count;
} Ranking;

bool ranking_same_table(const Score *a, const Score *b);

/* Each returns false, with a warning, if it had to skip something. */
bool ranking_top(Top *top, const Places *places, const Game *game, const Score *key,
                 Error *warning);
bool ranking_all(Ranking *all, const Places *places, const Game *game, Error *warning);

/* Returns its place from 0, or -1 below the top. A tie goes to the earlier score. */
int top_add(Top *top, const Score *score);
/* A row of a table, 44 columns wide. */
void score_draw(Canvas *canvas, int x, int y, Style style, int place, const Score *score);

#endif
