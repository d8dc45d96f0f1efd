/* The bots of all three modes. */
#ifndef DICE_BOTS_BOTS_H
#define DICE_BOTS_BOTS_H

#include "ttyarcade/rules.h"

typedef struct {
    int stop; /* of the tour */
    int wait; /* ticks with the dice at rest, until its next move */
} DiceMind;

extern const Bot table_bots[], yacht_bots[], voyage_bots[];

#endif
