/* Saucers: a sprite that stretches for the small, and a lit solid for the large. */
#ifndef UFO_SAUCER_H
#define UFO_SAUCER_H

#include "pane.h"

#define DANGER_ORANGE RGB(5, 2, 0) /* of whatever is coming at the player */

Colour ufo_disc_colour(DiscColour colour);
/* The glyph between the two ends of its rim. */
char ufo_saucer_glyph(const Disc *disc);
void ufo_draw_saucer(Pane *pane, const Disc *disc, Footprint place);
/* All that shows of one in the dark. */
void ufo_draw_saucer_lights(Pane *pane, const Disc *disc, Footprint place);
/* Without its rim, so that it cannot be taken for a disc to shoot. */
void ufo_draw_hulk(Pane *pane, Footprint place);
/* For show: a saucer in each top corner, and perhaps the mothership between them. */
void ufo_draw_fleet(Pane *pane, bool mothership);

#endif
