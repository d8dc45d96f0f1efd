/* The sprites that stand in the scenes. */
#ifndef UFO_PROPS_H
#define UFO_PROPS_H

#include "../rules/scene.h"
#include "pane.h"

extern const Prop ufo_silo, ufo_crater, ufo_crescent;
extern const PaintedProp ufo_barn, ufo_tree, ufo_cactus, ufo_lighthouse, ufo_rocket;

/* What the player guards in each scene. */
typedef struct {
    const char *name; /* of several */
    const char *cry;  /* of one that is caught in a beam */
    PaintedProp prop;
} HerdLook;

extern const HerdLook ufo_herd_looks[SCENE_COUNT];

#endif
