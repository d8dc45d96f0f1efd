/* Pictures of dice. Their sides follow the grid of cells, since a small die with slanting sides is
 * a lump. */
#ifndef DICE_VIEW_TOKEN_ART_H
#define DICE_VIEW_TOKEN_ART_H

#include "ttyarcade/dice/solid.h"

enum { TOKEN_ROWS = 12 };

/* Each row is the glyphs, a space, and their shades: 0 for the face to read and higher for darker,
 * or a blank for no die. A # is the middle of the number, or the left of a place for a pip. */
typedef struct {
    const char *rows[TOKEN_ROWS];
} TokenArt;

/* The first is for a cube at rest; the others are all of one size, for one that tumbles. */
extern const TokenArt token_cube, token_small_cube, token_leaning_cube, token_turned_cube;
extern const TokenArt token_giant_d20;
/* There is none for a d6. */
extern const TokenArt token_numbered[SOLID_KINDS];
/* From the d10 up: at rest, each has an outline of its own, and a wide face. */
extern const TokenArt token_resting[SOLID_KINDS];
/* And a smaller one, which leaves felt between ten of them. */
extern const TokenArt token_crowded[SOLID_KINDS];

#endif
