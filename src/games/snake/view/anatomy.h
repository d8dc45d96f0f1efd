/* The drawings of a snake's parts, for each way that it can be going. */
#ifndef SNAKE_ANATOMY_H
#define SNAKE_ANATOMY_H

#include "painter.h"

/* In a head, '@' and 'o' stand for the eyes. */
extern const CellArt snake_heads[DIRECTIONS], snake_tongues[DIRECTIONS], snake_tails[DIRECTIONS];

#endif
