/* Fruit, the bonus and the multiplier. Only a meal looks over the board; other steps do not. */
#ifndef SNAKE_FOOD_H
#define SNAKE_FOOD_H

#include "world.h"

#define FRUIT_POINTS 10
#define BONUS_POINTS 10 /* for each stage that is left */
#define BUNCH_FRUITS 3
#define BUNCH_LENGTH 16 /* from which a snake can ring a bunch */

/* A random cell of floor with nothing in it, or NO_CELL. */
int food_free_cell(SnakeWorld *world);
/* The cell must be free, and there must be fewer than FRUIT_MAX. */
void food_put_fruit(SnakeWorld *world, int cell, int fresh);
void food_remove_fruit(SnakeWorld *world, Fruit *fruit);
/* NULL if the cell has none. */
Fruit *food_fruit_at(SnakeWorld *world, int cell);
/* In a random free cell, in place of any that is out. */
void food_add_bonus(SnakeWorld *world);
void food_remove_bonus(SnakeWorld *world);
/* Takes a step off the time of each fruit and of the bonus. */
void food_age(SnakeWorld *world);

static inline bool bunch_has(CellPatch bunch, int cell)
{
    return cell == patch_cell(bunch, 0) || cell == patch_cell(bunch, 2) ||
           cell == patch_cell(bunch, 4);
}

/* The ground that a bunch stands on, and its first fruit. NULL if none is out. */
const Fruit *food_bunch(const SnakeWorld *world, CellPatch *patch);
/* Once some of a bunch is eaten, the rest falls and is lost. */
void food_drop_bunch(SnakeWorld *world, CellPatch bunch);

/* Tops up the fruit, and gives each the time that a good route to it takes. */
void food_sow(SnakeWorld *world);
/* Takes any food in the cell, for so many times its points. True if there was some. */
bool food_eat(SnakeWorld *world, int who, int cell, int factor);
/* Towards the exit and the next bonus. */
void food_count_meal(SnakeWorld *world);
/* After each step, with whether anything was eaten. */
void food_step(SnakeWorld *world, bool meal);
/* From BONUS_STAGES down to 1 as the bonus runs out. */
int food_bonus_stage(const SnakeWorld *world);
void food_score(SnakeWorld *world, int points);

#endif
