/* The drawings of a snake's parts, for each way that it can be going. */
#ifndef SNAKE_ANATOMY_H
#define SNAKE_ANATOMY_H

#include "painter.h"

/* In a head '@' is the player's own eye or a rival's initial. A large one is in profile, so that it
 * needs no other eye, and its slashes lie on the floor. A gaping head is about to bite. */
extern const CellArt snake_heads[DIRECTIONS], snake_gapes[DIRECTIONS], snake_tongues[DIRECTIONS];
/* '#' is hide, and all else lies on the floor. */
extern const CellArt snake_tails[DIRECTIONS];
/* What a meal adds on the floor, to either side of a level run and of an upright one. */
extern const CellArt level_swelling, upright_swelling;

#endif
