/* The one breadth-first search: how soon each cell can be reached, and by whom. */
#ifndef SNAKE_FLOOD_H
#define SNAKE_FLOOD_H

#include "board.h"

#define FLOOD_NEVER UINT16_MAX

typedef struct {
    const SnakeBoard *board;
    uint16_t opens[BOARD_CELLS]; /* the first step on which a cell may be entered */
    uint16_t time[BOARD_CELLS];  /* the step on which it is reached */
    uint8_t side[BOARD_CELLS];   /* of the source that got there first */
    uint16_t order[BOARD_CELLS]; /* the cells reached, nearest first */
    int count;
    int enough; /* the search stops once it has reached so many */
} Flood;

/* Starts with every open cell free to enter. Then set `opens` for those that are not. */
void flood_begin(Flood *flood, const SnakeBoard *board);

/* A search: clear, add sources with the earliest first, and spread. */
void flood_clear(Flood *flood);
void flood_add(Flood *flood, int cell, int time, int side);
void flood_spread(Flood *flood);
/* All three, for one source. */
void flood_from(Flood *flood, int cell, int time);

#endif
