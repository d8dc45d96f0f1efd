#include "lettering.h"

#include <string.h>

enum { LINES_ROWS = 3, BLOCK_ROWS = 5, LETTER_COLUMNS = 3, PITCH = LETTER_COLUMNS + 1 };

static const char letters[] = "0123456789-+?YACHTBONUS";

static const char *const lines[LINES_ROWS] = {
    " _       _   _       _   _  __   _   _           _  ",
    "| | /|   _|  _| |_| |_  |_    / |_| |_| ___ _|_  _) ",
    "|_|  |  |_   _|   |  _| |_|  /  |_|  _|      |   .  "};

/* An octal digit for each row of three blocks. */
static const int blocks[] = {075557, 026227, 071747, 071717, 055711, 074717, 074757, 071222,
                             075757, 075717, 000700, 002720, 071302, 055222, 025755, 034443,
                             055755, 072222, 065656, 025552, 075555, 055557, 034216};

/* The columns that each of a letter's own takes. */
static int stretch(Lettering size)
{
    return size == LETTERING_GIANT ? 4 : size >= LETTERING_STOUT ? 2 : 1;
}

/* Where one of a letter's columns begins, or with PITCH the next letter. A stout letter's last
 * column overlaps its middle one. */
static int offset(Lettering size, int column)
{
    return column * stretch(size) - (size == LETTERING_STOUT && column >= LETTER_COLUMNS - 1);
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
                                     : BLOCK_ROWS * thickness(size);
}

int lettering_width(Lettering size, const char *text)
{
    int length = (int)strlen(text);
    return size == LETTERING_TEXT ? length
                                  : (length - 1) * offset(size, PITCH) +
                                        offset(size, LETTER_COLUMNS - 1) + stretch(size);
}

Lettering lettering_headline(const Canvas *canvas, const char *text)
{
    bool room = lettering_width(LETTERING_GIANT, text) < canvas->width &&
                3 * lettering_height(LETTERING_GIANT) <= canvas->height;
    return room ? LETTERING_GIANT : LETTERING_BLOCKS;
}

/* A narrow 6 or 9 is left open, since it would be one cell short of an 8. */
static int blocks_of(int letter, Lettering size)
{
    if (size == LETTERING_NARROW && (letter == 6 || letter == 9))
        return letter == 6 ? 044757 : 075711;
    return blocks[letter];
}

/* A step away in blue, to which the eye is least alive, so that strokes look whole. */
static Colour grain_of(Colour ink)
{
    if (ink >= GREY(0))
        return ink < GREY(12) ? ink + 1 : ink - 1;
    return (ink - RGB(0, 0, 0)) % 6 == 5 ? ink - 1 : ink + 1;
}

/* Without colour a close-set figure is hard to make out, so it is built of itself. */
static void draw_letter(Canvas *canvas, int x, int y, Lettering size, Colour ink, int letter)
{
    for (int i = 0; i < LETTER_COLUMNS * lettering_height(size) / thickness(size); i++) {
        int row = i / LETTER_COLUMNS, column = i % LETTER_COLUMNS;
        if (size == LETTERING_LINES && letter * PITCH < (int)strlen(lines[0]))
            canvas_put(canvas, x + column, y + row, ink | BOLD,
                       lines[row][letter * PITCH + column]);
        else if (blocks_of(letter, size) >> (LETTER_COLUMNS * BLOCK_ROWS - 1 - i) & 1)
            canvas_fill(canvas, x + offset(size, column), y + row * thickness(size), stretch(size),
                        thickness(size), grain_of(ink) | PAPER(ink),
                        size <= LETTERING_STOUT ? letters[letter] : '#');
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
            draw_letter(canvas, x + i * offset(size, PITCH), y, size, ink, (int)(found - letters));
    }
}
