/* What lies on the floor of a maze or a lair. It is all flat and dim: none of it is in the way. */
#ifndef SNAKE_GROUND_H
#define SNAKE_GROUND_H

#include "../levels/lairs.h"
#include "ttyarcade/palette.h"

#define GROUND_PROPS 4

typedef struct {
    int slab_width, slab_height; /* in cells: every other slab is a shade lighter */
    Colour slab;
    Colour ink, accent; /* of the props; the accent is for '*' */
    const char *props[GROUND_PROPS];
} SnakeGround;

extern const SnakeGround landscape_grounds[LANDSCAPES], lair_grounds[BOSS_KINDS];

#endif
