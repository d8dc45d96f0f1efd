/* The bots of both modes. */
#ifndef DICE_BOTS_BOTS_H
#define DICE_BOTS_BOTS_H

#include "ttyarcade/rules.h"

typedef struct {
    int next;   /* its place in the tour */
    int waited; /* ticks, since the dice came to rest or it last moved */
    int rest;   /* ticks that it means to wait */
} DiceMind;

extern const Bot table_bots[], yacht_bots[];

#endif
