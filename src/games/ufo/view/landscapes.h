/* A painting of each scene, at any size. */
#ifndef UFO_LANDSCAPES_H
#define UFO_LANDSCAPES_H

#include "../rules/scene.h"
#include "pane.h"

/* Onto a blank pane. */
void ufo_paint_landscape(Pane *pane, UfoScene scene);

#endif
