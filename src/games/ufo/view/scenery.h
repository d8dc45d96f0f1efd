/* The five scenes, in the order that they are painted: what stands still, and what is in front of
 * the far discs. */
#ifndef UFO_SCENERY_H
#define UFO_SCENERY_H

#include "../rules/scene.h"
#include "pane.h"

/* The still part of a scene, painted once for each size. */
typedef struct {
    UfoScene scene;
    int hour;
    int width, height;
    Cell cells[FIELD_WIDTH_MAX * FIELD_HEIGHT_MAX];
    bool rock[FIELD_WIDTH_MAX * FIELD_HEIGHT_MAX];
} Backdrop;

/* With an hour, from 1, it is the range of `classic` instead. Also gives the pane the ink that
 * shows on the scene's sky. */
void ufo_draw_backdrop(Pane *pane, Backdrop *backdrop, UfoScene scene, int hour);
/* The rocks or clouds of the backdrop that was last drawn. */
void ufo_draw_cover(Pane *pane, const Backdrop *backdrop, int drift);

#endif
