#include "logo.h"

#include <string.h>

#define LARGE_FROM_HEIGHT 36

static const char *const small[] = {"o-o-o-o-o-o-o-o-o-o-o-o", "|  T T Y A R C A D E  |",
                                    "o-o-o-o-o-o-o-o-o-o-o-o", NULL};
static const char *const large[] = {
    "                                    ", "### ### # #   #  ##   ##  #  ##  ###",
    " #   #  # #  # # # # #   # # # # #  ", " #   #   #   ### ##  #   ### # # ## ",
    " #   #   #   # # # # #   # # # # #  ", " #   #   #   # # # #  ## # # ##  ###",
    "                                    ", NULL};
static const Colour neon[] = {RGB(0, 5, 5), RGB(1, 4, 5), RGB(2, 3, 5), RGB(4, 2, 5),
                              RGB(5, 1, 4), RGB(5, 2, 2), RGB(5, 3, 1), RGB(5, 4, 0)};

int logo_draw(Canvas *canvas)
{
    bool roomy = canvas->width >= (int)strlen(*large) + 2 && canvas->height >= LARGE_FROM_HEIGHT;
    const char *const *rows = roomy ? large : small;
    int width = (int)strlen(*rows), left = (canvas->width - width) / 2, y = 0;
    for (; rows[y]; y++)
        for (int x = 0; x < width; x++) {
            Colour colour = neon[x * COUNT(neon) / width];
            char glyph = rows[y][x];
            if (glyph == '#')
                canvas_put(canvas, left + x, y, colour_lit(colour, 1.4) | PAPER(colour), glyph);
            else
                canvas_put(canvas, left + x, y, strchr("-|", glyph) ? GREY(9) : colour | BOLD,
                           glyph);
        }
    return y;
}
