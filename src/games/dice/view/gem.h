/* What dice are made of: deep colours, under bright edges and white marks. A cell's paper can only
 * step, so it is kept dark, and the lines draw the shape. */
#ifndef DICE_VIEW_GEM_H
#define DICE_VIEW_GEM_H

#include "ttyarcade/solids.h"

typedef struct {
    Colour edge;
    Colour papers[SOLID_SHADES]; /* from the face that counts, to one in shade */
} Gem;

extern const Gem gem_discarded, gem_golden;

/* Ten, and then round again. Neighbours differ in more than red and green. */
const Gem *gem_of(int die);
/* Of a die's result. */
Style gem_mark(const Gem *gem);

#endif
