/* Score tables: which there are, and who is at the top. A shared board shows each name's best,
 * once, and a player's own shows their best games. */
#ifndef TTYARCADE_RANKING_H
#define TTYARCADE_RANKING_H

#include "ttyarcade/match.h"
#include "ttyarcade/request.h"
#include "ttyarcade/store.h"

#define TOP_COUNT 100
#define TABLE_LIST_MAX 256

typedef struct {
    Score key; /* its mode and table, and the name of the player who is looking, if any */
    Score best[TOP_COUNT];
    int count;
    bool by_game;  /* a name may have many rows */
    int total;     /* of rows in the table, shown or not */
    Score own;     /* that player's best, even from below the top; all zero if they have none */
    int own_place; /* from 0, or -1 if they have none */
} Top;

/* A game's tables by mode: those of "rules=N", the standard one, the others by name, then the daily
 * ones from the newest. Past the limit, the oldest daily ones are left out first. */
typedef struct {
    Score keys[TABLE_LIST_MAX]; /* each with the date of its latest score */
    int count;
} TableList;

/* The N of "rules=N" in a table's name, or 1. */
int table_edition(const char *table);

/* The highest scores in any of a mode's tables, but for the daily ones and those of old rules. */
typedef struct {
    int own;      /* of one player; or 0 */
    Score leader; /* of anyone; or zeroed */
} ModeBest;

/* One for each of the game's modes, in one pass over its board. It passes over any fault. */
void ranking_bests(ModeBest *bests, const Places *places, const Game *game, const char *name);

/* Each returns false, with a warning, if it had to skip something of the player's own. */
bool ranking_top(Top *top, const Places *places, const Game *game, const Score *key,
                 Error *warning);
bool ranking_tables(TableList *list, const Places *places, const Game *game, Error *warning);

/* Returns its place from 0; or -1 if it is below the top, or is not its name's best. A tie goes to
 * the earlier score. Below the top, `total` and `own_place` are exact only from ranking_top. */
int top_add(Top *top, const Score *score);

typedef void RankVisitor(void *context, const Score *score, int place);

/* Visits every table in that order, best first: so many rows of each, or with 0 every score
 * that is stored. It takes memory for what it visits, and warns of anyone's damaged file. */
bool ranking_report(const Places *places, const Game *game, int rows, RankVisitor *visit,
                    void *context, Error *warning);

#endif
