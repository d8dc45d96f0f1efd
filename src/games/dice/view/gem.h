/* What dice are made of: ivory and clear colours, the brightest things on the felt. */
#ifndef DICE_VIEW_GEM_H
#define DICE_VIEW_GEM_H

#include "ttyarcade/solids.h"

typedef struct {
    Colour hue;                  /* for whatever stands for the die on a dark ground */
    Colour line;                 /* its edges, on its own papers */
    Colour mark;                 /* its result */
    Colour papers[SOLID_SHADES]; /* from the face that counts, to one in shade */
} Gem;

extern const Gem gem_discarded, gem_golden;

/* Ten, and then round again. Neighbours differ in more than red and green. */
const Gem *gem_of(int die);

#endif
