/* The drawings of a snake's parts, for each way that it can be going. */
#ifndef SNAKE_ANATOMY_H
#define SNAKE_ANATOMY_H

#include "painter.h"

/* In a small head '@' and 'o' stand for the eyes. In a large one '?' is the player's '@' or a
 * rival's initial, dots are bare floor, and the slashes and the snout lie on the floor. */
extern const CellArt snake_heads[DIRECTIONS], snake_tongues[DIRECTIONS], snake_tails[DIRECTIONS];

#endif
