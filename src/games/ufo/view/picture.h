/* The whole picture of a gallery, back to front. */
#ifndef UFO_PICTURE_H
#define UFO_PICTURE_H

#include "../rules/classic.h"
#include "scenery.h"

typedef struct {
    UfoScene scene;
    const uint8_t *herd; /* which of it are there */
    bool fleet;   /* hang saucers in the sky, for a preview of a game that has yet to begin */
    UfoBoss boss; /* whose wreck may be falling */
} PictureSetting;

void ufo_draw_picture(Pane *pane, Backdrop *backdrop, const Gallery *gallery,
                      PictureSetting setting);
/* The ending, once the last boss is down. The scene is the last that was saved. */
void ufo_draw_homecoming(Pane *pane, Backdrop *backdrop, PictureSetting setting);
/* `fleet` is as in PictureSetting. */
void ufo_draw_clay_shoot(Pane *pane, Backdrop *backdrop, const UfoClassic *classic, bool fleet);

#endif
