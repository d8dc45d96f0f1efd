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
#define GAP_INK RGB(1, 3, 3)

#define COURSES 4
#define LITTER_KINDS 6
#define BLOOM_KINDS 3
#define LANDMARK_KINDS 3

typedef struct {
    Colour ink;
    const char *rows;
} Ornament;

/* Each pattern repeats from left to right, and its spaces show what is behind. */
typedef struct {
    Colour wall, wall_foot;       /* papers; the foot is the lowest row of a thick wall */
    Colour edge, grain;           /* inks: of a wall's outline, and of the rest */
    const char *courses[COURSES]; /* a pattern for each row of a wall in turn */
    const char *sides;            /* left and right on even rows, then on odd ones */
    /* Patterns on the floor just above a wall and just below, for small cells and for large. */
    const char *caps[2], *skirts[2];
    Ornament jewel;                /* here and there in the walls */
    Ornament mote;                 /* drifts through the air, showing each of its glyphs in turn */
    Colour blooms[BLOOM_KINDS];    /* if it has any, the first kind of litter is their stem */
    Ornament litter[LITTER_KINDS]; /* on the floor; slight, so that bare glyphs stay clear */
    Ornament landmarks[LANDMARK_KINDS]; /* outside the board */
} SnakeTheme;

extern const SnakeTheme snake_themes[LANDSCAPES];

#endif
