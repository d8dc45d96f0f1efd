/* What dice are made of: deep colours, under bright edges and white marks. A cell's paper can only
 * step, so it is kept dark, and the lines draw the shape. */
#ifndef DICE_VIEW_GEM_H
#define DICE_VIEW_GEM_H

#include "ttyarcade/solids.h"

#define GEM_MARK (RGB(5, 5, 5) | BOLD) /* of the pips or the number that count */

typedef struct {
    Colour edge;
    Colour papers[SOLID_SHADES]; /* from the face that counts, to one in shade */
} Gem;

extern const Gem gem_discarded, gem_golden;

/* Ten, and then round again. Neighbours differ in more than red and green. */
const Gem *gem_of(int die);

#endif
