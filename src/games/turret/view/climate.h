/* The colours of each site, under each sky. */
#ifndef TURRET_CLIMATE_H
#define TURRET_CLIMATE_H

#include "../rules/defend.h"
#include "relief.h"

#define SKY_BANDS 3

typedef struct {
    Weather weather;
    Colour sky[SKY_BANDS], sun; /* from the top down */
    Colour ground, road, rut;
    Colour growth; /* of trees, or of waves */
    Colour shadow; /* of what flies, on the road */
    Colour beach;  /* or 0 */
    ReliefLook hills;
} Climate;

Climate climate_at(int site, Weather weather);
/* Of one of so many rows of sky, from the top. */
Colour climate_sky(const Climate *climate, int row, int rows);
/* A boss reddens the sky, and night falls for the fireworks. */
Climate climate_of(const Defend *defend);

#endif
