#include "decal.h"

#include "sprites.h"

#define WHITE_PAINT RGB(5, 5, 5)

/* Pale paint is reversed ink, which costs the link a fifth as much as new ink and new paper. */
static Style coat(Colour paint)
{
    return colour_contrast(paint, WHITE_PAINT) < 3 ? paint | REVERSE : WHITE_PAINT | PAPER(paint);
}

void decal_draw(Canvas *canvas, const Decal *decal, int x, int y, Colour hull, Colour trim,
                bool mirrored)
{
    const PaintBox box = {
        ['h'] = coat(hull),         ['t'] = coat(trim),    ['g'] = coat(RGB(2, 5, 5)),
        ['w'] = coat(RGB(5, 5, 4)), ['k'] = coat(GREY(2)), ['b'] = coat(RGB(2, 1, 0)),
        ['f'] = RGB(5, 4, 0)};
    Sprite sprite = sprite_of(decal->rows);
    int top = y - sprite.height / 2, left = x - sprite.width / 2, across = 0;
    sprite_draw(canvas, &sprite, x, top + sprite.height - 1,
                decal->lines ? decal->lines : style_ink(box['h']), mirrored);
    for (const char *paint = decal->paints; *paint; paint++) {
        int column = left + (mirrored ? sprite.width - 1 - across : across);
        if (box[(int)*paint])
            canvas_put(canvas, column, top, box[(int)*paint], canvas_at(canvas, column, top).glyph);
        across = *paint == '\n' ? 0 : across + 1;
        top += *paint == '\n';
    }
}
