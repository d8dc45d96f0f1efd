/* Line drawings that stand on the ground or fly over it, and those of the raiders. */
#ifndef TURRET_SPRITES_H
#define TURRET_SPRITES_H

#include "../levels/sites.h"
#include "ttyarcade/canvas.h"

/* The one bright paper of the ground, on which a red raider would be lost. */
#define SUNLIT_GRASS RGB(0, 1, 0)

typedef struct {
    const char *rows; /* parted by '\n', and facing east */
    int width, height;
    const char *lamps; /* the glyphs that are drawn in `light`, such as windows */
    Style light;
} Sprite;

Sprite sprite_of(const char *rows);
/* Both have the middle of the bottom row at (x, y). Spaces show what is behind, but for those
 * between two glyphs of a row. */
void sprite_draw(Canvas *canvas, const Sprite *sprite, int x, int y, Style style, bool mirrored);
/* Rubs out the glyphs under a sprite and a cell to each side, and shades any
 * SUNLIT_GRASS under it, so that it will stand clear. */
void sprite_make_room(Canvas *canvas, const Sprite *sprite, int x, int y, bool mirrored);

Sprite breed_sprite(const Site *site, BreedId breed, bool large);
Style breed_style(BreedId breed);

#endif
