/* How far a ship would sail, judged on imagined dice. */
#ifndef DICE_BOTS_APPRAISAL_H
#define DICE_BOTS_APPRAISAL_H

#include "../rules/voyage/reckoning.h"

/* New numbers for the dice that have no bit in `held`. */
void ship_imagine_throw(const Ship *ship, int held, int *dice, Rng *rng);
/* In proportion to the miles of a whole leg with that hazard. */
double ship_appraise(const Ship *ship, SeaHazard hazard);

#endif
