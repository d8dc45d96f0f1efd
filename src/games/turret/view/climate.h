/* The colours of each site, under each sky. */
#ifndef TURRET_CLIMATE_H
#define TURRET_CLIMATE_H

#include "../rules/defend.h"
#include "relief.h"

typedef struct {
    Weather weather;
    Colour sky, haze, sun; /* the haze lies along the horizon */
    Colour ground, road, rut;
    Colour growth; /* of trees, or of waves */
    Colour shadow; /* of what flies, on the road */
    Colour beach;  /* or 0 */
    ReliefLook hills;
} Climate;

Climate climate_at(int site, Weather weather);
/* A boss reddens the sky, and night falls for the fireworks. */
Climate climate_of(const Defend *defend);

#endif
