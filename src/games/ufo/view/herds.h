/* What the player guards in each scene. */
#ifndef UFO_HERDS_H
#define UFO_HERDS_H

#include "../rules/scene.h"
#include "prop.h"

typedef struct {
    const char *name; /* of several */
    const char *cry;  /* of one that is caught in a beam */
    const Prop *prop;
} HerdLook;

extern const HerdLook ufo_herd_looks[SCENE_COUNT];

#endif
