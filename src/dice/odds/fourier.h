/* Convolution by the fast Fourier transform. */
#ifndef DICE_ODDS_FOURIER_H
#define DICE_ODDS_FOURIER_H

#include "pmf.h"

/* Fills `sum`, which is zeroed and spans all that a + b can make. A chance that is lost in the
 * rounding, at about 1e-15 of the greatest, stays 0. */
void fourier_convolve(Pmf *sum, const Pmf *a, const Pmf *b);
/* How many points it transforms for a sum that wide, and how many passes that takes. */
double fourier_points(double width, int *passes);

#endif
