/* What lies on the floor of a maze or a lair. It is all flat and dim: none of it is in the way. */
#ifndef SNAKE_GROUND_H
#define SNAKE_GROUND_H

#include "../levels/lairs.h"
#include "ttyarcade/palette.h"

#define GROUND_PROPS 4

/* One deep colour, on which whatever moves is the brightest thing in sight. */
typedef struct {
    Colour floor;
    Colour ink, accent;              /* the accent is for a '*' in a prop */
    char tuft;                       /* stands in rows, which the eye can follow across the board */
    const char *props[GROUND_PROPS]; /* with gaps, it has fewer */
} SnakeGround;

extern const SnakeGround landscape_grounds[LANDSCAPES], lair_grounds[BOSS_KINDS];

#endif
