/* The player's gun and its sight. */
#ifndef UFO_GUN_H
#define UFO_GUN_H

#include "../rules/gallery.h"
#include "pane.h"

/* The places of the discs that show. Nothing here changes a glyph in the widest row of one, so that
 * a disc always reads as a disc. */
typedef struct {
    Footprint list[POOL_SIZE + 1];
    int count;
} Rims;

typedef enum { CUE_WAIT, CUE_FIRE, CUE_SPARE } SightCue;

/* It leans towards where it is aimed, and flashes as it fires. Its upgrades stand round it. */
void ufo_draw_gun(Pane *pane, Bearing aim, const Gallery *gallery);
/* Its colour, which nothing else in the sky has: a blue, deep by day and pale by night. */
Style ufo_sight_style(const Pane *pane);
/* The cells that the sight takes up. */
Footprint ufo_sight_footprint(const Pane *pane, Bearing aim);
void ufo_draw_sight(Pane *pane, Bearing aim, SightCue cue, const Rims *rims);

#endif
