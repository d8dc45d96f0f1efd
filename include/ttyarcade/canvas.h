/* A grid of ASCII cells. Everything is clipped, so any coordinates are safe.
 *
 * A cell is about twice as tall as wide: one world unit is two columns by one row. On the wire a
 * changed cell costs about 8 bytes to reach, a change of colour 5 to 10, and bold or dim 15. */
#ifndef TTYARCADE_CANVAS_H
#define TTYARCADE_CANVAS_H

#include "ttyarcade/keymap.h"

/* One colour, or'ed with any attributes. Terminals may lack any of them but REVERSE and BOLD, and
 * the background may be light, so glyphs must tell the story alone. */
typedef uint8_t Style;
enum { PLAIN, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, COLOUR_MASK };
enum { BOLD = 8, DIM = 16, REVERSE = 32 };

typedef struct {
    char glyph;
    Style style;
} Cell;

typedef struct {
    Cell *cells;
    int width, height, stride;
    const Keymap *keymap; /* for hints */
} Canvas;

/* A blank canvas over width * height cells of the caller's, with the default keys. */
Canvas canvas_over(Cell *cells, int width, int height);
/* A window on the same cells, with its own origin and clipping. x and y are not negative. */
Canvas canvas_view(const Canvas *canvas, int x, int y, int width, int height);

/* A blank outside the canvas. */
Cell canvas_at(const Canvas *canvas, int x, int y);
/* Anything but printable ASCII becomes '?'. */
void canvas_put(Canvas *canvas, int x, int y, Style style, char glyph);
void canvas_fill(Canvas *canvas, int x, int y, int width, int height, Style style, char glyph);
/* A +-| frame around the edge of the rectangle, with the inside blanked. */
void canvas_box(Canvas *canvas, int x, int y, int width, int height, Style style);
/* With glyph 0, picks from - | / \ by the slope. */
void canvas_line(Canvas *canvas, int x0, int y0, int x1, int y1, Style style, char glyph);
/* Rows parted by '\n'. Spaces are transparent. */
void canvas_sprite(Canvas *canvas, int x, int y, Style style, const char *rows);
/* Copies all of `from`, with its top left corner at (x, y). */
void canvas_paste(Canvas *canvas, int x, int y, const Canvas *from);

/* Both return the column after the text. */
int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text);
int canvas_print(Canvas *canvas, int x, int y, Style style, const char *format, ...) PRINTF(5);
/* Text that names keys, in the braces of keymap_expand. The keys are drawn bold. */
int canvas_hint(Canvas *canvas, int x, int y, Style style, const char *hint);
int canvas_hint_width(const Canvas *canvas, const char *hint);
/* A hint, centred on the canvas. */
void canvas_centre(Canvas *canvas, int y, Style style, const char *format, ...) PRINTF(4);
/* A hint, wrapped at spaces to the canvas from column x on. Returns the row after it. */
int canvas_wrap(Canvas *canvas, int x, int y, Style style, const char *hint);

#endif
