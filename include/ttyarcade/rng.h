/* The seeded generator: SplitMix64, whose whole state is one number.
 *
 * Never draw twice in one expression or initialiser: C leaves the order to the compiler. Give
 * cosmetic effects a generator of their own, so that changing one does not change the game. */
#ifndef TTYARCADE_RNG_H
#define TTYARCADE_RNG_H

#include "ttyarcade/base.h"
#include "ttyarcade/vec.h"

typedef struct {
    uint64_t state;
} Rng;

/* Neighbouring seeds give unrelated streams. */
Rng rng_seeded(uint64_t seed);
uint64_t rng_next(Rng *rng);
/* From low to high, both included, with no bias. */
int rng_int(Rng *rng, int low, int high);
/* In [low, high). */
double rng_real(Rng *rng, double low, double high);
bool rng_chance(Rng *rng, double probability);
/* Uniform over all directions, and over all orientations. */
Vec3 rng_direction(Rng *rng);
Quat rng_orientation(Rng *rng);

#endif
