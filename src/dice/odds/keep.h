/* The sum of the dice that a cut keeps. */
#ifndef DICE_ODDS_KEEP_H
#define DICE_ODDS_KEEP_H

#include "convolve.h"
#include "ttyarcade/dice/pool.h"

/* Of as many dice as the cut has in all. Any of its three parts may be 0. */
Pmf keep_sum(const Pmf *die, PoolCut cut);
double keep_cost(PmfSize die, PoolCut cut);
PmfSize keep_size(PmfSize die, PoolCut cut);

#endif
