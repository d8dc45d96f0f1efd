/* The arithmetic of independent rolls. It works on lists of totals, since a product such as
 * d6*1000000 has a few totals far apart. */
#ifndef DICE_ODDS_COMBINE_H
#define DICE_ODDS_COMBINE_H

#include "convolve.h"
#include "ttyarcade/dice/odds.h"

/* Each index i of the Pmf stands for the total first + i * stride. Totals outside the limit on
 * them, which the limit on dice keeps any roll from reaching, are left out. */
Odds combine_list(const Pmf *pmf, int64_t first, int64_t stride);
void combine_negate(Odds *odds);
/* It may negate the operands, which the caller then frees. */
Odds combine(OpKind kind, Odds *a, Odds *b);

/* What the cost of working with a list depends on. */
typedef struct {
    double low, high; /* bounds */
    double span;      /* from its first total to its last, which may be far less */
    double count;
    int64_t stride; /* divides the difference of any two totals; 0 if there is one total */
    double runs;    /* as in PmfSize */
} OddsSize;

OddsSize combine_negated_size(OddsSize size);
/* In nanoseconds. Leaves the size of the result in `a`, and the memory that it needs in `bytes`. */
double combine_cost(OpKind kind, OddsSize *a, OddsSize b, double *bytes);

#endif
