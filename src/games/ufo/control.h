/* From keys, clicks and ticks to the few things that a mode's rules can be asked to do. */
#ifndef UFO_CONTROL_H
#define UFO_CONTROL_H

#include "gallery.h"

/* The button on the ground that launches for the mouse. */
#define BUTTON_ROW (PANEL_ROW - 1)
#define BUTTON_WIDTH 18
#define BUTTON_LEFT ((FIELD_WIDTH - BUTTON_WIDTH) / 2)

/* Each function is given the mode's whole state, which begins with the gallery. */
typedef struct {
    void (*launch)(void *state); /* only with every disc back in the pool */
    void (*fire)(void *state, Shot shot);
    void (*lose)(void *state, Disc *disc); /* must return the disc to the pool */
} Referee;

void ufo_control(Gallery *gallery, const Referee *referee, const Input *input);

#endif
