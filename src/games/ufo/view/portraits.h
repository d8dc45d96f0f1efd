/* The drawings of the bosses. */
#ifndef UFO_PORTRAITS_H
#define UFO_PORTRAITS_H

#include "prop.h"

#define PORTRAIT_WIDTH 40 /* or about that; twice as much in a large pane */

typedef struct {
    Prop half;    /* the left, for ufo_paint_mirrored */
    int waist[2]; /* the row that the boss's place is on, in each size */
} UfoPortrait;

extern const UfoPortrait ufo_portraits[BOSS_COUNT];
/* The Scorpion's, shut and open. They move apart from its body. */
extern const Prop ufo_claws[2];

#endif
