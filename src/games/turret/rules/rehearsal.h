/* The next wave, fought out beforehand by the same rules, with no lock, overdrive or rockets. */
#ifndef TURRET_REHEARSAL_H
#define TURRET_REHEARSAL_H

#include "defend.h"

typedef struct {
    int leaks[ROUTE_COUNT][BREED_COUNT]; /* raiders that got through */
    int harm;                            /* that they did, however little hull there was */
    bool close;                          /* some raider came within a few seconds of the base */
    int advance;          /* the percent of its route that the average raider travelled */
    bool busy[TOWER_MAX]; /* whether each gun ever had a target */
} Rehearsal;

/* In a lull. It leaves out any raise of the stakes, which is the player's to judge. */
Rehearsal rehearse(const Defend *defend);

#endif
