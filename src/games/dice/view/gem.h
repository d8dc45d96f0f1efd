/* What dice are made of: ivory and clear colours, the brightest things on the felt. */
#ifndef DICE_VIEW_GEM_H
#define DICE_VIEW_GEM_H

#include "ttyarcade/solids.h"

typedef struct {
    Colour hue;  /* for whatever stands for the die on a dark ground */
    Colour mark; /* its pips or numbers */
    /* From the face that counts, to one in shade. The last is only for lines. */
    Colour papers[SOLID_SHADES + 1];
    bool gilt;
} Gem;

extern const Gem gem_discarded, gem_golden, gem_gilded;

/* Ten, and then round again. Neighbours differ in more than red and green. */
const Gem *gem_of(int die);
/* Ink alone, on whichever face is under it: with a paper, a pip would be square. */
Style gem_pip(const Gem *gem);

#endif
