/* What lies on the floor of a maze or a lair. It is all flat and dim: none of it is in the way. */
#ifndef SNAKE_GROUND_H
#define SNAKE_GROUND_H

#include "../levels/lairs.h"
#include "ttyarcade/palette.h"

typedef enum { WEAVE_MOWN, WEAVE_FLAGS, WEAVE_POOLS, WEAVE_GLINTS, WEAVE_CHECKS } GroundWeave;

/* Deep colours, on which whatever moves is the brightest thing in sight. */
typedef struct {
    Colour floor, sheen, shade; /* the sheen is woven into the floor, and walls cast the shade */
    GroundWeave weave;
    Colour ink;
    char tuft; /* grows wild */
} SnakeGround;

extern const SnakeGround landscape_grounds[LANDSCAPES], lair_grounds[BOSS_KINDS];

#endif
