/* The next wave, or the rest of this one, fought out beforehand by the same rules with no more
 * orders. */
#ifndef TURRET_REHEARSAL_H
#define TURRET_REHEARSAL_H

#include "defend.h"

#define STRIKERS_MAX 32
#define THREATS_MAX 3

typedef struct {
    int leaks[ROUTE_COUNT][BREED_COUNT]; /* raiders that got through */
    int through;                         /* how many of them did harm */
    int harm;                            /* that they did, however little hull there was */
    bool close;                          /* some raider came within a few seconds of the base */
    int advance;                /* the percent of its route that the average raider travelled */
    bool busy[TOWER_MAX];       /* whether each gun ever had a target */
    int strikers[STRIKERS_MAX]; /* the serials of the first that got through, and then 0 */
} Rehearsal;

/* In a lull it leaves out any raise of the stakes, which is the player's to judge. */
Rehearsal rehearse(const Defend *defend);
/* The same, if the gun on a plot were tilted so. */
Rehearsal rehearse_tilt(const Defend *defend, int plot, Jack jack);
/* The first few of its strikers that are now in the field, and how many; none beside a boss. */
int rehearsal_threats(const Rehearsal *rehearsal, const Defend *defend, int serials[THREATS_MAX]);

#endif
