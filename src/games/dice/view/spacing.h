/* Moves dice clear of each other on the screen. */
#ifndef DICE_VIEW_SPACING_H
#define DICE_VIEW_SPACING_H

#include "layout.h"

/* Puts the numbers of so many dice in the order of their keys, from the least. */
void sort_dice(const double *keys, int *order, int count);
/* Changes the middles of the dice, until each has so many cells of the felt to itself. The felt has
 * room for them all, in rows and columns. */
void set_apart(double *columns, double *rows, int count, DiceArea felt, int width, int height);

#endif
