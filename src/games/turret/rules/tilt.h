/* Whether a gun would do better level, tilted forward to hit low things, or back to hit high. */
#ifndef TURRET_TILT_H
#define TURRET_TILT_H

#include "defend.h"

typedef struct {
    Jack jack;
    int gain; /* the percent more that it would do; 0 if it stands best as it is */
} TiltAdvice;

/* Against the wave in hand. */
TiltAdvice tilt_advice(const Defend *defend, const Tower *tower);

#endif
