/* The coil in the campaign: what there is to catch, and what a catch is worth. */
#ifndef SNAKE_HUNT_H
#define SNAKE_HUNT_H

#include "world.h"

#define HEDGEHOG_MEALS 2 /* that one counts for, towards the exit */

/* After the snake has moved. True if it ate or caught anything. */
bool hunt_squeeze(SnakeWorld *world);
/* Brings on a hedgehog if one is due. */
void hunt_stock(SnakeWorld *world, bool meal);

#endif
