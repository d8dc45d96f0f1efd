/* Line drawings that stand on the ground or fly over it. */
#ifndef TURRET_SPRITES_H
#define TURRET_SPRITES_H

#include "ttyarcade/canvas.h"

#define REACH_MARK '='

/* Its body is what lies between the first and the last upright stroke of each row. The rest, such
 * as wheels and roofs, shows the paper behind it. */
typedef struct {
    const char *rows; /* parted by '\n', and facing east */
    int width, height;
    Style body;   /* or 0, for lines alone */
    Colour shade; /* the paper of the body's east end; or 0 */
} Sprite;

Sprite sprite_of(const char *rows);
/* Both have the middle of the bottom row at (x, y). Spaces show what is behind, but for those
 * between two glyphs of a row. Bold lines turn black on a pale paper. */
void sprite_draw(Canvas *canvas, const Sprite *sprite, int x, int y, Style lines, bool mirrored);
/* The same, with every glyph in that style, paper and all, and every space clear. A ';' is
 * paper alone. */
void sprite_draw_solid(Canvas *canvas, const Sprite *sprite, int x, int y, Style style,
                       bool mirrored);
/* Rubs out the glyphs under a sprite and a cell to each side, so that it will stand clear. */
void sprite_make_room(Canvas *canvas, const Sprite *sprite, int x, int y, bool mirrored);
/* Rubs out the glyphs of a box, but for the marks of a gun's reach. */
void sprite_clear(Canvas *canvas, int left, int top, int width, int height);
/* Whether part of a row is clear of guns and raiders, which are bold. */
bool sprite_has_room(const Canvas *canvas, int left, int y, int width);

#endif
