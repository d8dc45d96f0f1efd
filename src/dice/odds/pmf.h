/* A probability mass function: the chance of each whole number in a range, as a dense array. The
 * chances may add up to less than 1, when it is one case of several. */
#ifndef DICE_ODDS_PMF_H
#define DICE_ODDS_PMF_H

#include "ttyarcade/base.h"

#define NEGLIGIBLE 1e-30     /* a chance that is trimmed from the ends */
#define LAST_EXPLOSION 1e-17 /* explosions are followed until no more than this is left */

/* A zeroed one is empty. Whoever is returned one frees it. */
typedef struct {
    int low, count;
    double *chances;
} Pmf;

/* All zeros. */
Pmf pmf_over(int low, int high);
Pmf pmf_point(int value, double chance);
void pmf_free(Pmf *pmf);
/* Frees the old one. */
void pmf_replace(Pmf *pmf, Pmf with);

static inline int pmf_high(const Pmf *pmf)
{
    return pmf->low + pmf->count - 1;
}

/* The chance of that value or more. */
double pmf_from(const Pmf *pmf, int value);
double pmf_mass(const Pmf *pmf);
/* Makes the chances add up to 1. */
void pmf_normalise(Pmf *pmf);
void pmf_trim(Pmf *pmf);
/* Changes the sign of every value. */
void pmf_negate(Pmf *pmf);
/* Adds zeros until it covers the range. */
void pmf_grow(Pmf *pmf, int low, int high);
/* Grows to add a case: `part`, with `shift` added to its values and its chances weighted. */
void pmf_add(Pmf *pmf, const Pmf *part, int shift, double weight);

/* How many of so many dice hit, when hits and misses come in this proportion. */
Pmf pmf_binomial(int dice, double hit, double miss);
/* How many explosions so many dice have in all, up to the limit on a roll's dice. */
Pmf pmf_explosions(int dice, double chance);

#endif
