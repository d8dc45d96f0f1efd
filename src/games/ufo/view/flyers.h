/* Everything that flies, and the herd that it comes for. */
#ifndef UFO_FLYERS_H
#define UFO_FLYERS_H

#include "../rules/sky.h"
#include "pane.h"

/* How a disc shows in this frame. */
typedef struct {
    const Disc *disc;
    Silhouette seen;
    Footprint place;
    Visibility visibility;
} Flyer;

/* The discs that are flying, the farthest first. */
typedef struct {
    Flyer list[POOL_SIZE];
    int count;
    bool boss;    /* one is up, and fills much of a small pane */
    bool thrifty; /* a small pane must save bytes, since each hit lights up the city */
} Flock;

/* A disc that is flying, as far as it can be seen. */
void ufo_draw_flyer(Pane *pane, UfoScene scene, const Flyer *flyer);
/* Each of those that `herd` marks: on the ground, in a beam, or on its way back down. */
void ufo_draw_herd(Pane *pane, const Sky *sky, UfoScene scene, const uint8_t *herd);

#endif
