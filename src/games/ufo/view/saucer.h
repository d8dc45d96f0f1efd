/* Saucers: a sprite that stretches for the small, and a lit solid for the large. */
#ifndef UFO_SAUCER_H
#define UFO_SAUCER_H

#include "pane.h"

#define DANGER_ORANGE RGB(5, 3, 0) /* with black, the mark of whatever means harm */
#define WARD_STYLE (NIGHT_INK | PAPER(RGB(1, 0, 5)) | BOLD)
#define DOME_LIGHT 1.4

extern const Colour ufo_saucer_paints[DISC_COLOURS];

void ufo_draw_saucer(Pane *pane, const Disc *disc, Footprint place);
/* All that shows of one in the dark: its outline, in its own colour. One that means harm glows. */
void ufo_draw_saucer_lights(Pane *pane, const Disc *disc, Footprint place);
/* The force field round one. */
void ufo_draw_ward(Pane *pane, Footprint place);
/* For show: a saucer in each top corner. */
void ufo_draw_fleet(Pane *pane);

#endif
