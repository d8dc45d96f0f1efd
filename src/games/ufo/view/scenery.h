/* The five scenes, in the order that they are painted: what stands still, and what is in front of
 * the far discs. */
#ifndef UFO_SCENERY_H
#define UFO_SCENERY_H

#include "../rules/scene.h"
#include "pane.h"

/* The still part of a scene, painted once for each size. */
typedef struct {
    UfoScene scene;
    bool alarm;
    int width, height;
    Cell cells[FIELD_WIDTH_MAX * FIELD_HEIGHT_MAX];
    bool rock[FIELD_WIDTH_MAX * FIELD_HEIGHT_MAX];
} Backdrop;

/* Also gives the pane the ink that shows on the scene's sky. */
void ufo_draw_backdrop(Pane *pane, Backdrop *backdrop, UfoScene scene, bool alarm);
/* The rocks or clouds of the backdrop that was last drawn. */
void ufo_draw_cover(Pane *pane, const Backdrop *backdrop, int drift);

#endif
