/* Drawing, which only reads the state. */
#ifndef UFO_VIEW_H
#define UFO_VIEW_H

#include "gallery.h"

/* The wind is its strength, positive to the right. */
void ufo_draw_scenery(Canvas *canvas, int wind);
void ufo_draw_effects(Canvas *canvas, const Effects *effects);
/* Shadows, effects, the sight and the discs. Draw it after all else that could be near a disc:
 * nothing may cover one, and nothing else may use its < and >. */
void ufo_draw_gallery(Canvas *canvas, const Gallery *gallery);
Style ufo_colour_style(DiscColour colour);

void ufo_draw_classic(const void *state, Canvas *canvas);
void ufo_draw_trials(const void *state, Canvas *canvas);

#endif
