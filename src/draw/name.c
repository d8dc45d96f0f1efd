/* What players type, on the canvas: the one place where a cell may hold more than ASCII. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "ttyarcade/canvas.h"
#include "ttyarcade/maths.h"
#include "ttyarcade/text.h"

#define TEXT_MAX 512

/* A Greek or Cyrillic letter in Latin ones, as a small letter. NULL for any other character. */
static const char *romanised(int small)
{
    static const char *const greek[] = {
        "a", "e", "i", "i", "y", "a", "v", "g", "d", "e",  "z",  "i", "th", "i", "k", "l", "m", "n",
        "x", "o", "p", "r", "s", "s", "t", "y", "f", "ch", "ps", "o", "i",  "y", "o", "y", "o"};
    static const char *const cyrillic[] = {
        "a",  "b",    "v", "g",  "d", "e",  "zh", "z",  "i", "y",  "k",  "l",
        "m",  "n",    "o", "p",  "r", "s",  "t",  "u",  "f", "kh", "ts", "ch",
        "sh", "shch", "'", "y",  "'", "e",  "yu", "ya", "e", "yo", "dj", "g",
        "ye", "dz",   "i", "yi", "j", "lj", "nj", "c",  "k", "i",  "w",  "dz"};
    if (small >= 0x3ac && small < 0x3ac + COUNT(greek))
        return greek[small - 0x3ac];
    return small >= 0x430 && small < 0x430 + COUNT(cyrillic) ? cyrillic[small - 0x430] : NULL;
}

/* Adds the character in ASCII, if it has such a spelling. */
static bool add_spelling(Buffer *ascii, int character)
{
    const char *roman = romanised(text_lower(character));
    if (roman) {
        bool capital = text_lower(character) != character;
        buffer_print(ascii, "%c%s", capital ? toupper(*roman) : *roman, roman + 1);
        return true;
    }
    char letter[5], plain[2];
    text_encode(letter, character < ' ' ? '?' : character);
    text_ascii(plain, sizeof plain, letter);
    bool spelt = *plain != '?' || character < 0xa0;
    buffer_print(ascii, "%s", spelt ? plain : "");
    return spelt;
}

/* A run of characters with no spelling becomes '#' and four hex digits of its hash: it cannot be
 * read, but it tells one name from another. */
static int put_ascii(Canvas *canvas, int x, int y, int end, Style style, const char *text)
{
    Buffer ascii = {0};
    buffer_add(&ascii, "", 0);
    for (uint64_t run = 0; *text;) {
        int character = text_character(&text);
        char letter[5];
        if (add_spelling(&ascii, character)) {
            run = 0;
            continue;
        }
        ascii.size -= run ? strlen("#0000") : 0;
        text_encode(letter, character);
        run = text_digest(run, letter);
        buffer_print(&ascii, "#%04x", (unsigned)(run >> 32 & 0xffff));
    }
    ascii.data[min_int((int)ascii.size, end - x)] = '\0';
    x = canvas_text(canvas, x, y, style, ascii.data);
    free(ascii.data);
    return x;
}

int canvas_name(Canvas *canvas, int x, int y, int width, Style style, const char *text)
{
    int start = x, end = x + (width > 0 ? width : 0);
    if (!canvas->unicode)
        return put_ascii(canvas, x, y, end, style, text);
    while (*text) {
        int character = text_character(&text);
        int columns = character < 0 ? -1 : wcwidth((wchar_t)character);
        if (columns == 0) {
            Cell *base = x > start ? canvas_cell(canvas, x - 1, y) : NULL;
            if (base && base->glyph != GLYPH_TAIL && character < GLYPH_ACCENT_LIMIT)
                base->glyph = (base->glyph & GLYPH_MASK) | character << GLYPH_ACCENT_SHIFT;
            continue;
        }
        if (x + (columns == 2) >= end)
            break;
        canvas_text(canvas, x, y, style, columns == 2 ? "??" : "?");
        if (columns > 0 && canvas_cell(canvas, x, y) && canvas_cell(canvas, x + columns - 1, y)) {
            canvas_cell(canvas, x + columns - 1, y)->glyph = GLYPH_TAIL;
            canvas_cell(canvas, x, y)->glyph = character;
        }
        x += 1 + (columns == 2);
    }
    return x;
}

int canvas_name_width(const Canvas *canvas, const char *text)
{
    Canvas nowhere = canvas_view(canvas, 0, 0, 0, 0);
    return canvas_name(&nowhere, 0, 0, TEXT_MAX, PLAIN, text);
}
