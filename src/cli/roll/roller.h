/* The parts of `ttyarcade roll`. */
#ifndef CLI_ROLLER_H
#define CLI_ROLLER_H

#include "ttyarcade/dice/roll.h"

enum {
    STATS_MAX_ROLLS = 10000000, /* repeats included */
    STATS_MAX_DICE = 10000000,  /* in all those rolls */
};

typedef struct {
    enum { ROLL_PICTURES, ROLL_QUIET, ROLL_JSON } format;
    int width;     /* in columns */
    int stats;     /* the N of --stats, or 0 */
    bool answered; /* something has been printed */
    Rng rng;
} Roller;

/* The shell has cut the expressions into words. Joins those of the first into `text`, with spaces,
 * and returns how many it took. If where it ends is in doubt, sets *doubt to the column, or -1. */
int roll_join_words(char *const *words, int count, Buffer *text, int *doubt);

/* Each rolls the expression and prints the outcome. */
void roll_print(Roller *roller, const Expression *expression);
void roll_print_stats(Roller *roller, const Expression *expression);
/* Whether --stats on this expression is within the limits. */
bool roll_stats_fit(const Roller *roller, const Expression *expression, Error *error);

#endif
