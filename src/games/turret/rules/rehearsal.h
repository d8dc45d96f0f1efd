/* The next wave, fought out beforehand by the same rules, with no lock, overdrive or rockets. */
#ifndef TURRET_REHEARSAL_H
#define TURRET_REHEARSAL_H

#include "defend.h"

typedef struct {
    int leaks[ROUTE_COUNT][BREED_COUNT]; /* raiders that got through */
    int harm;                            /* that they did, however little hull there was */
} Rehearsal;

/* In a lull. The gun, if not NULL, is added, or takes the place of the one on its plot. */
Rehearsal rehearse(const Defend *defend, const Tower *gun);

#endif
