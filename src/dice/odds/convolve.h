/* Sums of independent rolls. Costs are in nanoseconds on a usual machine. */
#ifndef DICE_ODDS_CONVOLVE_H
#define DICE_ODDS_CONVOLVE_H

#include "pmf.h"

/* What the cost of working with a Pmf depends on. */
typedef struct {
    double width;
    double runs; /* of equal chances: a plain die is one run */
    double deviation;
} PmfSize;

Pmf convolve(const Pmf *a, const Pmf *b);
double convolve_cost(PmfSize a, PmfSize b);

/* The sum of so many of one die, which may be none. */
Pmf convolve_power(const Pmf *die, int dice);
double convolve_power_cost(PmfSize die, double dice);
/* Once its negligible tails are trimmed. */
PmfSize convolve_power_size(PmfSize die, double dice);

#endif
