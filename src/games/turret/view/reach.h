/* What a gun can do to each breed of the wave in hand. */
#ifndef TURRET_REACH_H
#define TURRET_REACH_H

#include "../rules/defend.h"

/* From the worst to the best. */
typedef enum {
    COVER_ABSENT, /* the wave has none that would do harm */
    COVER_FAR,
    COVER_LOW, /* they pass under its lowest aim */
    COVER_HIGH,
    COVER_UNSEEN, /* ghosts, with no Beam by their route */
    COVER_BRIEF,  /* it reaches little of their route */
    COVER_FEEBLE, /* it reaches them, to little effect */
    COVER_HIT
} Cover;

typedef struct {
    Cover breeds[BREED_COUNT];
} Coverage;

/* Against one flight of the wave in hand. */
Cover reach_cover(const Defend *defend, const Tower *tower, int flight);
Coverage reach_coverage(const Defend *defend, const Tower *tower);

#endif
