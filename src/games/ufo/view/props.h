/* The sprites that stand in the scenes. */
#ifndef UFO_PROPS_H
#define UFO_PROPS_H

#include "../rules/scene.h"
#include "pane.h"

extern const Prop ufo_barn, ufo_silo, ufo_windmill, ufo_tree, ufo_cactus, ufo_lighthouse;
extern const Prop ufo_rocket, ufo_crater, ufo_crescent;

/* What the player guards in each scene. */
typedef struct {
    const char *name; /* of several */
    Style style;
    Prop prop;
} HerdLook;

extern const HerdLook ufo_herd_looks[SCENE_COUNT];

#endif
