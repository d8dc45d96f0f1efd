/* What five dice score on a ship, and how, step by step. */
#ifndef DICE_RULES_VOYAGE_RECKONING_H
#define DICE_RULES_VOYAGE_RECKONING_H

#include "seas.h"

enum { RIG_MOST = 9999, RECKONING_STEPS = 2 * SHIP_DICE + SHIP_BERTHS };
/* Ticks of the show: for the pattern or a die, for a sailor, and for the miles at the end. */
enum { SHOW_DIE = 9, SHOW_SAILOR = 26, SHOW_FINALE = 64 };

typedef struct {
    int die, berth; /* who gives; the other is -1 */
    SailorGift gift;
    int amount; /* for GIFT_TIMES, in tenths */
    Rig rig;    /* after it */
    int tick;   /* of the show, at which it comes */
} ReckoningStep;

typedef struct {
    DicePattern pattern;
    DicePattern grandest; /* in the dice, which may not be the one that sails furthest */
    int faces[SHIP_DICE]; /* as they count: 0 for one that a hazard has taken */
    int counted;          /* a bit for each die */
    Rig rig;
    int miles, gold;
    int step_count;
    ReckoningStep steps[RECKONING_STEPS];
    int finale; /* the tick of the show at which the steps are over */
} Reckoning;

/* Of all the patterns in the dice, the one that sails furthest. The crew add nothing to a high die.
 */
Reckoning reckon(const Ship *ship, const SeaLeg *leg, const int *dice);

#endif
