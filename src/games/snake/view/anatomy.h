/* The drawings of a snake's parts, for each way that it can be going. */
#ifndef SNAKE_ANATOMY_H
#define SNAKE_ANATOMY_H

#include "painter.h"

/* A head fills its cell. '@' and 'o' or 'O' stand for the eyes, and '?' for an initial. Slashes are
 * its outline, and lie on the floor. */
extern const CellArt snake_heads[DIRECTIONS], snake_tongues[DIRECTIONS], snake_tails[DIRECTIONS];

#endif
