/* The exact chances of an expression, each right to 1e-12:
 *
 *     if (odds_seconds(&expression) < what_can_be_spared) {
 *         Odds odds = odds_of(&expression);
 *         histogram = odds_histogram(&odds, bins);
 *         luck = odds_between(&odds, INT_MIN, total - 1);
 *         odds_free(&odds);
 *     }
 *
 * They are those of fair dice, and of one roll however many repeats the expression has. */
#ifndef TTYARCADE_DICE_ODDS_H
#define TTYARCADE_DICE_ODDS_H

#include "ttyarcade/dice/expression.h"
#include "ttyarcade/histogram.h"

#define ODDS_MAX_SECONDS 2.0
#define ODDS_MAX_BYTES (256.0 * 1024 * 1024)

typedef struct {
    int total;
    double chance; /* above 0 */
} OddsEntry;

/* Totals that are too unlikely to matter may be left out. */
typedef struct {
    int count;
    OddsEntry *entries; /* by rising total */
    double mean, deviation;
    bool endless; /* explosions give it tails that only luck ends */
} Odds;

/* What odds_of would take, judged in microseconds from the expression's form. It is the same on
 * every machine, and a usual one seldom takes more than three times as long. */
typedef struct {
    double seconds, bytes;
    double totals; /* about how many it would give */
} OddsCost;

OddsCost odds_cost(const Expression *expression);
/* The cost's seconds; or infinity, if it passes either limit. */
double odds_seconds(const Expression *expression);

/* The expression's cost is within the limits. */
Odds odds_of(const Expression *expression);
void odds_free(Odds *odds);

/* The chance of a total from low to high, both included. For a test, that is from 1 to 1. */
double odds_between(const Odds *odds, int low, int high);
/* The curve, with nothing seen yet: a bin for each total if they fit, or else for equal spans, with
 * the far tails gathered in the bins at the ends. */
Histogram odds_histogram(const Odds *odds, int most_bins);
/* The same for several, over the same bins, to be set side by side. */
void odds_histograms(Histogram *histograms, const Odds *odds, int count, int most_bins);

#endif
