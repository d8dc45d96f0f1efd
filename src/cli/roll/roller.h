/* The parts of `ttyarcade roll`. */
#ifndef CLI_ROLLER_H
#define CLI_ROLLER_H

#include "ttyarcade/dice/odds.h"
#include "ttyarcade/dice/roll.h"
#include "ttyarcade/text.h"

enum {
    STATS_MAX_ROLLS = 10000000, /* repeats included */
    STATS_MAX_DICE = 10000000,  /* in all those rolls */
    ODDS_MAX_COLUMNS = 8,
};

typedef struct {
    enum { ROLL_PICTURES, ROLL_QUIET, ROLL_JSON } format;
    int width;         /* in columns */
    int stats;         /* the N of --stats, or 0 */
    bool odds;         /* --odds */
    bool answered;     /* something has been printed */
    const char *rolls; /* the player's named rolls */
    Error warning;     /* a mistake in the settings, told only if a name fails; or "" */
    Rng rng;
} Roller;

/* The shell has cut the expressions into words. Joins those of the first into `text`, with spaces,
 * and returns how many it took. If where it ends is in doubt, says why in `doubt`; if not, sets its
 * column to -1. */
int roll_join_words(char *const *words, int count, Buffer *text, ExpressionError *doubt);

/* Each rolls the expression and prints the outcome. */
void roll_print(Roller *roller, const Expression *expression);
void roll_print_stats(Roller *roller, const Expression *expression);
/* Whether --stats on this expression is within the limits. */
bool roll_stats_fit(const Roller *roller, const Expression *expression, Error *error);

/* Prints their odds side by side. Tests aside, there are no more than roll_odds_columns. */
void roll_print_odds(Roller *roller, const Expression *expressions, int count);
int roll_odds_columns(const Roller *roller);
bool roll_odds_fit(const Roller *roller, const Expression *expression, Error *error);

#endif
