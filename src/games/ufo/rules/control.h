/* From moves and ticks to the few things that a mode's rules can be asked to do. */
#ifndef UFO_CONTROL_H
#define UFO_CONTROL_H

#include "gallery.h"

/* Each function is given the mode's whole state, which begins with the gallery. */
typedef struct {
    void (*launch)(void *state); /* only with the sky settled */
    void (*fire)(void *state, Gunshot shot);
    void (*expire)(void *state, Disc *disc); /* its flight is over: return it to the pool */
    void (*fumble)(void *state);             /* a letter was typed that nothing wears */
} Referee;

void ufo_control_move(Gallery *gallery, const Referee *referee, const Move *move);
void ufo_control_tick(Gallery *gallery, const Referee *referee, Lag lag);
/* Whether the sky has been empty for so long that no shot at its last disc is still to come. */
bool ufo_control_lull(const Gallery *gallery, Lag lag);

#endif
