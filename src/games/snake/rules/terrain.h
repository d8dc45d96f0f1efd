/* Making boards that have no picture, and finishing those that have. */
#ifndef SNAKE_TERRAIN_H
#define SNAKE_TERRAIN_H

#include "cells.h"

/* Whether a patch, and so many cells all round it, are plain floor. */
bool board_has_floor(const SnakeBoard *board, CellPatch patch, int margin);

/* Floor with a wall round it. The size includes the wall. */
void board_plain(SnakeBoard *board, int width, int height);
/* Lets snakes pass through the outer wall. */
void board_wrap(SnakeBoard *board);
/* Adds random walls to a plain board, clear of one column. It can still be filled. */
void board_scatter(SnakeBoard *board, Rng *rng, int clear_x);
/* Makes barren whatever floor is out of reach from `start`, or is a dead end. */
void board_prune(SnakeBoard *board, int start);

#endif
