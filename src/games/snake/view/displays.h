/* Snake's two views. */
#ifndef SNAKE_DISPLAYS_H
#define SNAKE_DISPLAYS_H

#include "ttyarcade/view.h"

/* Of a SnakeGame, and of a SnakeArena. */
extern const Display snake_display, arena_display;

#endif
