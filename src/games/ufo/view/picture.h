/* The whole picture of a gallery, back to front. */
#ifndef UFO_PICTURE_H
#define UFO_PICTURE_H

#include "../rules/gallery.h"
#include "scenery.h"

typedef struct {
    UfoScene scene;
    const uint8_t *herd; /* which of it are there */
    bool fleet;   /* hang saucers in the sky, for a preview of a game that has yet to begin */
    UfoBoss boss; /* whose wreck may be falling */
    bool classic; /* its tiny discs leave trails, and it has no bullseyes */
    int invaders; /* on the ground */
    int wingmen;
    int overrun; /* ticks since the gun was, or 0 */
    bool alarm;  /* the sky burns */
} PictureSetting;

void ufo_draw_picture(Pane *pane, Backdrop *backdrop, const Gallery *gallery,
                      PictureSetting setting);

#endif
