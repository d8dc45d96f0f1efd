/* The coil: a snake whose head touches its own body has made a ring, and squeezes what is inside.
 *
 *     .=====.      A corner is touch enough. Walls are no part of a ring, though they may stand in
 *     | ^^  |      one, and a ring does not go through a portal or round the edge of the board.
 *     '==@> |
 *     ~-===='
 */
#ifndef SNAKE_COIL_H
#define SNAKE_COIL_H

#include "world.h"

#define COIL_TOUCH 1
#define LESSON_MARGIN 2 /* cells from the prey to the path that teaches a coil */
#define COIL_FACTOR 3   /* by which the points for food in a coil are multiplied */

typedef struct {
    CellSet inside;
    CellSet gap; /* between the head and the body */
} SnakeCoil;

/* The largest ring that a snake closes if its head need only come within `reach` cells of its body.
 * False if there is none with any floor inside. */
bool coil_find(const SnakeWorld *world, int who, int reach, SnakeCoil *coil);
/* Lights up the inside of a ring that has closed, with the points for what it caught. */
void coil_flash(Snake *snake, const SnakeCoil *coil, int points);

/* At the first hedgehog, and in the lair of a gentle boss. */
bool coil_is_lesson(const SnakeWorld *world);
/* Before a step. A ring is often closed head first, with no time left to turn, so a snake that has
 * just caught something glances off its own body: outwards, if it can. In a lesson it
 * always does, and off a boss too. */
void coil_glance(SnakeWorld *world, int who);

/* For bots: how well a step serves to go clockwise round a patch, `margin` cells out from it. */
int coil_orbit_worth(CellPatch prey, int margin, int from, int to);
/* How many segments that lap takes. */
int coil_lap(CellPatch prey, int margin);

#endif
