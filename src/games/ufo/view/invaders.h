/* Those who have landed in `classic`. They close in on the gun, and take the herd as they come. */
#ifndef UFO_INVADERS_H
#define UFO_INVADERS_H

#include "pane.h"

/* Marks which of the herd so many leave. */
void ufo_invaders_spare(int count, uint8_t herd[HERD_SIZE]);
void ufo_draw_invaders(Pane *pane, int count);
/* The gun burns, and the mothership comes down on it. */
void ufo_draw_invasion(Pane *pane, int age);

#endif
