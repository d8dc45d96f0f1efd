/* The look of each landscape. */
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

/* The floor is dark, so that what moves on it is the brightest thing in sight. Tufts stand on it in
 * rows, which the eye can follow across the board. */
typedef struct {
    Colour floor, shadow; /* papers */
    Colour tuft_ink;
    char tuft;

    Colour wall, wall_foot; /* papers; in large cells, the foot is the lowest row */
    Colour grain;           /* the ink of a wall */
    const char *courses[2]; /* patterns that repeat along its even rows and its odd ones */
    const char *sides;      /* its left end and its right */

    Colour landmark_ink; /* of the land around the board */
    const char *landmarks[LANDMARK_KINDS];
} SnakeTheme;

extern const SnakeTheme snake_themes[LANDSCAPES];

#endif
