#include "lettering.h"

#include <string.h>

#include "ttyarcade/solids.h"

enum { LINES_ROWS = 3, BLOCK_ROWS = 5, LETTER_COLUMNS = 3, PITCH = LETTER_COLUMNS + 1 };

static const char letters[] = "0123456789-+?YACHT!BONUS";

static const char *const lines[LINES_ROWS] = {
    " _       _   _       _   _  __   _   _           _  ",
    "| | /|   _|  _| |_| |_  |_    / |_| |_| ___ _|_  _) ",
    "|_|  |  |_   _|   |  _| |_|  /  |_|  _|      |   .  "};

/* An octal digit for each row of three blocks. */
static const int blocks[] = {075557, 026227, 071747, 071717, 055711, 074717, 074757, 071222,
                             075757, 075717, 000700, 002720, 071302, 055722, 075755, 074447,
                             055755, 072222, 022202, 065757, 075557, 075555, 055557, 074717};

/* The columns that each of a letter's own takes. */
static int stretch(Lettering size)
{
    return size == LETTERING_GIANT ? 4 : size == LETTERING_BLOCKS ? 2 : 1;
}

/* And the rows. */
static int thickness(Lettering size)
{
    return size == LETTERING_GIANT ? 2 : 1;
}

int lettering_height(Lettering size)
{
    return size == LETTERING_TEXT    ? 1
           : size == LETTERING_LINES ? LINES_ROWS
                                     : BLOCK_ROWS * thickness(size) + (size > LETTERING_NARROW);
}

int lettering_width(Lettering size, const char *text)
{
    int length = (int)strlen(text);
    return size == LETTERING_TEXT
               ? length
               : (length * PITCH - 1) * stretch(size) + (size > LETTERING_NARROW);
}

Lettering lettering_headline(const Canvas *canvas, const char *text)
{
    bool room = lettering_width(LETTERING_GIANT, text) < canvas->width &&
                3 * lettering_height(LETTERING_GIANT) <= canvas->height;
    return room ? LETTERING_GIANT : LETTERING_BLOCKS;
}

/* Whether a letter has a block at a cell, counted from its top left corner. */
static bool has_block(Lettering size, int letter, int x, int y)
{
    int column = x / stretch(size), row = y / thickness(size);
    return x >= 0 && y >= 0 && column < LETTER_COLUMNS && row < BLOCK_ROWS &&
           blocks[letter] >> (LETTER_COLUMNS * (BLOCK_ROWS - row) - 1 - column) & 1;
}

/* A line goes round the blocks. Its cells are half a column left of theirs, and a row above. */
static void draw_outlined(Canvas *canvas, int x, int y, Lettering size, Colour ink, int letter)
{
    for (int row = -1; row < BLOCK_ROWS * thickness(size); row++) {
        for (int column = 0; column <= LETTER_COLUMNS * stretch(size); column++) {
            bool left = has_block(size, letter, column - 1, row);
            bool right = has_block(size, letter, column, row);
            bool level = left != has_block(size, letter, column - 1, row + 1) &&
                         right != has_block(size, letter, column, row + 1);
            if (left || right || level)
                canvas_put(canvas, x + column, y + row + 1,
                           ink | BOLD | (left && right ? PAPER(colour_shade(ink, 2)) : 0),
                           left != right ? '|'
                           : level       ? '_'
                                         : ' ');
        }
    }
}

/* Without colour a narrow figure is hard to make out, so it is built of itself. */
static void draw_small(Canvas *canvas, int x, int y, Lettering size, Colour ink, int letter)
{
    for (int i = 0; i < LETTER_COLUMNS * lettering_height(size); i++) {
        int row = i / LETTER_COLUMNS, column = i % LETTER_COLUMNS;
        if (size == LETTERING_LINES && letter * PITCH < (int)strlen(lines[0]))
            canvas_put(canvas, x + column, y + row, ink | BOLD,
                       lines[row][letter * PITCH + column]);
        else if (has_block(size, letter, column, row))
            canvas_put(canvas, x + column, y + row, colour_shade(ink, 1) | PAPER(ink),
                       letters[letter]);
    }
}

void lettering_draw(Canvas *canvas, int x, int y, Lettering size, Colour ink, const char *text)
{
    if (size == LETTERING_TEXT) {
        canvas_text(canvas, x, y, ink | BOLD, text);
        return;
    }
    for (int i = 0; text[i]; i++) {
        const char *found = strchr(letters, text[i]);
        if (found)
            (size > LETTERING_NARROW ? draw_outlined : draw_small)(
                canvas, x + i * PITCH * stretch(size), y, size, ink, (int)(found - letters));
    }
}
