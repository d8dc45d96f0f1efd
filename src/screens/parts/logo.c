#include "logo.h"

#include <string.h>

#include "ttyarcade/maths.h"

#define LARGE_FROM_HEIGHT 38
#define PITCH 4      /* a letter and the gap after it */
#define TTY_WIDTH 13 /* of the first three letters, and the gap between the words */
#define SIGN_PAPER GREY(0)

static const char *const letters[LOGO_ROWS] = {
    "### ### # #   #  ##   ##  #  ##  ###", " #   #  # #  # # # # #   # # # # #  ",
    " #   #   #   ### ##  #   ### # # ## ", " #   #   #   # # # # #   # # # # #  ",
    " #   #   #   # # # #  ## # # ##  ###"};
static const Colour neon[] = {RGB(2, 5, 2), RGB(1, 5, 3), RGB(0, 5, 4), RGB(0, 5, 5), RGB(1, 3, 5),
                              RGB(4, 2, 5), RGB(5, 1, 3), RGB(5, 3, 1), RGB(5, 4, 0)};

/* From that column of the letters on, centred, with each dot so many cells across and down. A
 * letter is made of copies of itself, so that it can be read without colour. */
static void draw_letters(Canvas *sign, int first, int across, int down)
{
    int width = (int)strlen(*letters) - first;
    int left = (sign->width - across * width) / 2, top = (sign->height - down * LOGO_ROWS) / 2;
    for (int y = 0; y < LOGO_ROWS; y++)
        for (int x = 0; x < width; x++) {
            Colour colour = neon[(first + x) / PITCH];
            if (letters[y][first + x] == '#')
                canvas_fill(sign, left + x * across, top + y * down, across, down,
                            colour | PAPER(colour_lit(colour, 1.3)) | REVERSE,
                            "TTYARCADE"[(first + x) / PITCH]);
        }
}

int logo_draw(Canvas *canvas)
{
    bool large = canvas->width >= LOGO_WIDTH && canvas->height >= LARGE_FROM_HEIGHT;
    int y = large, across = 1 + large;
    int width = across * ((int)strlen(*letters) - TTY_WIDTH), left = (canvas->width - width) / 2;
    canvas_fill(canvas, 0, 0, canvas->width, LOGO_ROWS + 1 + 3 * large, PAPER(SIGN_PAPER), ' ');
    for (int x = 0; x < width; x++)
        canvas_put(canvas, left + x, y, neon[(TTY_WIDTH + x / across) / PITCH] | DIM, '-');
    canvas_centre(canvas, y, BOLD, large ? "   T   T   Y   " : " T T Y ");
    Canvas sign = canvas_view(canvas, 0, y + 1, canvas->width, LOGO_ROWS + 2 * large);
    draw_letters(&sign, TTY_WIDTH, across, 1);
    return y + 1 + sign.height;
}

void logo_draw_wide(Canvas *canvas, int scale)
{
    int across = min_int(2 * scale, canvas->width / ((int)strlen(*letters) + 2));
    canvas_fill(canvas, 0, 0, canvas->width, canvas->height, PAPER(SIGN_PAPER), ' ');
    draw_letters(canvas, 0, across, scale);
}
