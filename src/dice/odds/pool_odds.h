/* What each modifier does to the chances of a pool's sum. */
#ifndef DICE_ODDS_POOL_ODDS_H
#define DICE_ODDS_POOL_ODDS_H

#include "convolve.h"
#include "ttyarcade/dice/pool.h"

Pmf pool_odds(const Pool *pool);
/* In nanoseconds. Also tells the size of the result. */
double pool_odds_cost(const Pool *pool, PmfSize *size);

#endif
