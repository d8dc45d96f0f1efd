#include "logo.h"

#include <string.h>

#include "ttyarcade/maths.h"

#define LARGE_FROM_HEIGHT 38
#define PITCH 4      /* a letter and the gap after it */
#define TTY_WIDTH 13 /* of the first three letters, and the gap between the words */
#define SIGN_PAPER GREY(0)

static const char *const tall[LOGO_ROWS] = {
    "### ### # #   #  ##   ##  #  ##  ###", " #   #  # #  # # # # #   # # # # #  ",
    " #   #   #   ### ##  #   ### # # ## ", " #   #   #   # # # # #   # # # # #  ",
    " #   #   #   # # # #  ## # # ##  ###"};
static const char *const squat[] = {
    "              #  ##   ##  #  ##  ###", "             # # # # #   # # # # ## ",
    "             ### ##  #   ### # # #  ", "             # # # #  ## # # ##  ###"};
static const Colour neon[] = {RGB(2, 5, 2), RGB(1, 5, 3), RGB(0, 5, 4), RGB(0, 5, 5), RGB(1, 3, 5),
                              RGB(4, 2, 5), RGB(5, 1, 3), RGB(5, 3, 1), RGB(5, 4, 0)};

/* From that column of the rows on, centred, with each dot so many cells across and down. A
 * letter is made of copies of itself, so that it can be read without colour. */
static void draw_letters(Canvas *sign, const char *const *rows, int count, int first, int across,
                         int down)
{
    int width = (int)strlen(*rows) - first;
    int left = (sign->width - across * width) / 2, top = (sign->height - down * count) / 2;
    for (int y = 0; y < count; y++)
        for (int x = 0; x < width; x++) {
            Colour colour = neon[(first + x) / PITCH];
            if (rows[y][first + x] == '#')
                canvas_fill(sign, left + x * across, top + y * down, across, down,
                            colour | PAPER(colour_lit(colour, 1.3)) | REVERSE,
                            "TTYARCADE"[(first + x) / PITCH]);
        }
}

int logo_draw(Canvas *canvas)
{
    bool large = canvas->width >= LOGO_WIDTH && canvas->height >= LARGE_FROM_HEIGHT;
    int count = large ? LOGO_ROWS : COUNT(squat), y = large, across = 1 + large;
    int width = across * ((int)strlen(*tall) - TTY_WIDTH), left = (canvas->width - width) / 2;
    canvas_fill(canvas, 0, 0, canvas->width, count + 1 + 3 * large, PAPER(SIGN_PAPER), ' ');
    for (int x = 0; x < width; x++)
        canvas_put(canvas, left + x, y, neon[(TTY_WIDTH + x / across) / PITCH] | DIM, '-');
    canvas_centre(canvas, y, BOLD, large ? "   T   T   Y   " : " T T Y ");
    Canvas letters = canvas_view(canvas, 0, y + 1, canvas->width, count + 2 * large);
    draw_letters(&letters, large ? tall : squat, count, TTY_WIDTH, across, 1);
    return y + 1 + letters.height;
}

void logo_draw_wide(Canvas *canvas, int scale)
{
    int across = min_int(2 * scale, canvas->width / ((int)strlen(*tall) + 2));
    canvas_fill(canvas, 0, 0, canvas->width, canvas->height, PAPER(SIGN_PAPER), ' ');
    draw_letters(canvas, tall, LOGO_ROWS, 0, across, scale);
}
