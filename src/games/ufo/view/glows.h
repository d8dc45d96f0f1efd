/* Fireballs, and the weak points of bosses. Whatever is ready to be hit is cyan. */
#ifndef UFO_GLOWS_H
#define UFO_GLOWS_H

#include "pane.h"

/* A bolt or a port. */
void ufo_draw_glow(Pane *pane, const Disc *disc, Footprint place);

#endif
