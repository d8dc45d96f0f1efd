#include "lettering.h"

#include <string.h>

enum { LINES_PITCH = 4, BLOCKS_PITCH = 8 };

static const char letters[] = "0123456789-+YACHT!BONUS";

static const char *const lines[LETTERING_LINES] = {
    " _       _   _       _   _  __   _   _          ",
    "| | /|   _|  _| |_| |_  |_    / |_| |_| ___ _|_ ",
    "|_|  |  |_   _|   |  _| |_|  /  |_|  _|      |  "};

/* An octal digit for each row of three blocks. */
static const int blocks[] = {075557, 026227, 071747, 071717, 055711, 074717, 074757, 071122,
                             075757, 075717, 000700, 002720, 055222, 025755, 034443, 055755,
                             072222, 022202, 065656, 025552, 075555, 055557, 034216};

int lettering_width(Lettering size, const char *text)
{
    int length = (int)strlen(text);
    return size == LETTERING_TEXT    ? length
           : size == LETTERING_LINES ? length * LINES_PITCH - 1
                                     : length * BLOCKS_PITCH - 2;
}

static void draw_lines(Canvas *canvas, int x, int y, Colour ink, int letter)
{
    for (int row = 0; row < LETTERING_LINES; row++)
        for (int column = 0; column < LINES_PITCH - 1; column++)
            canvas_put(canvas, x + column, y + row, ink | BOLD,
                       lines[row][letter * LINES_PITCH + column]);
}

static void draw_blocks(Canvas *canvas, int x, int y, Colour ink, int letter)
{
    for (int i = 0; i < 3 * LETTERING_BLOCKS; i++)
        if (blocks[letter] >> i & 1)
            canvas_fill(canvas, x + 2 * (2 - i % 3), y + LETTERING_BLOCKS - 1 - i / 3, 2, 1,
                        ink | PAPER(ink), '#');
}

void lettering_draw(Canvas *canvas, int x, int y, Lettering size, Colour ink, const char *text)
{
    if (size == LETTERING_TEXT) {
        canvas_text(canvas, x, y, ink | BOLD, text);
        return;
    }
    for (int i = 0; text[i]; i++) {
        const char *found = strchr(letters, text[i]);
        int letter = found ? (int)(found - letters) : -1;
        if (letter >= 0 && size == LETTERING_BLOCKS)
            draw_blocks(canvas, x + i * BLOCKS_PITCH, y, ink, letter);
        else if (letter >= 0 && letter * LINES_PITCH < (int)strlen(lines[0]))
            draw_lines(canvas, x + i * LINES_PITCH, y, ink, letter);
    }
}
