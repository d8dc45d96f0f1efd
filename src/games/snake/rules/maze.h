/* From a built-in picture to a world. */
#ifndef SNAKE_MAZE_H
#define SNAKE_MAZE_H

#include "../levels/mazes.h"
#include "world.h"

#define SPEED_MAX 10

/* Ticks to a step, at a speed from 1. */
int snake_period(int speed);
/* The campaign's mazes, from 0. */
const Maze *maze_at(int number);
/* Lays out the board, and any bars and snakes, in a blank world. */
void maze_build(const Maze *maze, SnakeWorld *world);

#endif
