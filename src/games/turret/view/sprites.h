/* The drawings of raiders and bases, each in two sizes. */
#ifndef TURRET_SPRITES_H
#define TURRET_SPRITES_H

#include "../levels/breeds.h"
#include "ttyarcade/canvas.h"

typedef struct {
    const char *rows; /* parted by '\n', and facing east */
    int width, height;
} Sprite;

Sprite sprite_of(const char *rows);
Sprite sprite_of_breed(BreedId breed, bool large);
Sprite sprite_of_base(int site, bool large);
/* For its name in text; and for its sprite, with a paper. */
Style breed_style(BreedId breed);
Style breed_body(BreedId breed);
/* One row that stands for the breed in a line of text. */
const char *breed_badge(BreedId breed);

/* With the middle of its bottom row at (x, y). Spaces show what is behind, but for those between
 * two glyphs of a row. The style's paper goes under the body, not under the top row's masts. */
void sprite_draw(Canvas *canvas, const Sprite *sprite, int x, int y, Style style, bool mirrored);

#endif
