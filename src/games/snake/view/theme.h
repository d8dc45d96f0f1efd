/* The look of each kind of board, and of each snake. */
#ifndef SNAKE_THEME_H
#define SNAKE_THEME_H

#include "ttyarcade/palette.h"

#define SOOT RGB(0, 0, 0)
#define GOLD RGB(5, 4, 0)
#define CHALK RGB(5, 5, 5)
#define ALARM RGB(5, 1, 1)
#define LIME RGB(2, 5, 1)
#define FAINT GREY(14)
#define EDGE_INK RGB(0, 4, 4)
#define TUFT ',' /* of grass, which sparks and labels may cover */
#define FRUIT_STYLE (RGB(5, 4, 3) | PAPER(RGB(4, 0, 0)) | BOLD)

typedef struct {
    Colour floors[2]; /* in alternate stripes */
    Style wall;
    const char
        *courses[2]; /* a pair of glyphs for the wall's even rows, and one for its odd ones */
    Style outside;
    const char *ornaments[3]; /* scattered outside the board */
    bool grassy;              /* its floor has tufts */
} SnakeTheme;

/* The campaign's three chapters come first. */
enum {
    THEME_GARDEN,
    THEME_CAVERN,
    THEME_WORKS,
    THEME_LAWN,
    THEME_COURT,
    THEME_PIT,
    THEME_NIGHT,
    THEMES
};
extern const SnakeTheme snake_themes[THEMES];

/* A snake is a dark line on a band of colour. With one ink for all of it, and none for the floor, a
 * step changes only papers, which keeps it to about 60 bytes. */
typedef struct {
    Colour body, face;
    char head, spine;
    bool own;
} SnakeSkin;

/* The viewer's own, which alone has the '@'. */
extern const SnakeSkin own_skin;
/* For the snake of that seat, seen by anyone else. Its head is the first letter of the name. */
SnakeSkin rival_skin(int who, const char *name);

#endif
