/* The walls of each landscape, and the land around them. */
#ifndef SNAKE_THEME_H
#define SNAKE_THEME_H

#include "../levels/mazes.h"
#include "ttyarcade/palette.h"

#define SOOT RGB(0, 0, 0)
#define GOLD RGB(5, 4, 0)
#define CHALK RGB(5, 5, 5)
#define ALARM RGB(5, 1, 1)
#define LIME RGB(3, 5, 1)
#define FAINT GREY(14)

#define LANDMARK_KINDS 2

typedef struct {
    Colour wall, wall_foot; /* papers; in large cells, the foot is the lowest row */
    Colour grain;           /* the ink of a wall */
    Colour fleck;           /* and of a blossom, a crystal or a lamp here and there; or 0 */
    const char *courses[2]; /* patterns that repeat along its even rows and its odd ones */
    const char *sides;      /* its left end and its right */

    Colour landmark_ink; /* of the land around the board */
    const char *landmarks[LANDMARK_KINDS];
} SnakeTheme;

extern const SnakeTheme snake_themes[LANDSCAPES];

#endif
