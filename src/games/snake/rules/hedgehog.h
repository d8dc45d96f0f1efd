/* Hedgehogs: too prickly to bite, so only a coil catches them. */
#ifndef SNAKE_HEDGEHOG_H
#define SNAKE_HEDGEHOG_H

#include "world.h"

#define HEDGEHOG_POINTS 100
#define HEDGEHOG_ROOM 2 /* cells of open floor that it looks for on every side */

/* Puts one where there is room to go round it. Does nothing if it finds no such place. */
void hedgehog_add(SnakeWorld *world);
void hedgehog_remove(SnakeWorld *world, int cell);
/* Before a snake enters a cell. A hedgehog there pricks it, and rolls off to another place. */
void hedgehog_bump(SnakeWorld *world, int who, int cell);
/* The way that they all face. */
Direction hedgehog_way(const SnakeWorld *world);
/* After each step. Where they stroll, they stop short of walls, and at a snake's head or body. */
void hedgehog_step(SnakeWorld *world);

#endif
