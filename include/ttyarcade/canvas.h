/* A grid of ASCII cells. Everything is clipped, so any coordinates are safe.
 *
 * A cell is about twice as tall as wide: one world unit is two columns by one row. On the wire a
 * changed cell costs about 7 bytes to reach, and a change of ink or of paper 11: keep scenery
 * still, and in long runs of one colour. */
#ifndef TTYARCADE_CANVAS_H
#define TTYARCADE_CANVAS_H

#include "ttyarcade/keymap.h"
#include "ttyarcade/palette.h"

/* Only canvas_name goes past ASCII: to a code point, with any accent in the bits above it, and a
 * GLYPH_TAIL in the next cell if it is two columns wide. */
enum { GLYPH_TAIL, GLYPH_ACCENT_SHIFT = 21, GLYPH_MASK = (1 << 21) - 1, GLYPH_ACCENT_LIMIT = 1024 };

typedef struct {
    int glyph;
    Style style;
} Cell;

typedef struct {
    Cell *cells;
    int width, height, stride;
    const Keymap *keymap; /* for hints */
    bool unicode;         /* the terminal can show names as they were typed */
} Canvas;

/* A blank canvas over width * height cells of the caller's, with the default keys. */
Canvas canvas_over(Cell *cells, int width, int height);
/* A window on the same cells, with its own origin and clipping. x and y are not negative. */
Canvas canvas_view(const Canvas *canvas, int x, int y, int width, int height);

/* A blank outside the canvas. */
Cell canvas_at(const Canvas *canvas, int x, int y);
/* NULL outside it. */
Cell *canvas_cell(Canvas *canvas, int x, int y);
/* Anything but printable ASCII becomes '?'. A style with no paper keeps the one that is there. */
void canvas_put(Canvas *canvas, int x, int y, Style style, int glyph);
/* Changes the paper, and leaves the glyphs and their ink. */
void canvas_wash(Canvas *canvas, int x, int y, int width, int height, Colour paper);
void canvas_fill(Canvas *canvas, int x, int y, int width, int height, Style style, char glyph);
/* A +-| frame around the edge of the rectangle, with the inside blanked. */
void canvas_box(Canvas *canvas, int x, int y, int width, int height, Style style);
/* With glyph 0, picks from - | / \ by the slope. */
void canvas_line(Canvas *canvas, int x0, int y0, int x1, int y1, Style style, char glyph);
/* Rows parted by '\n'. Spaces are transparent. */
void canvas_sprite(Canvas *canvas, int x, int y, Style style, const char *rows);
/* Of its longest row. */
int sprite_width(const char *rows);
/* As it looks from the other side: a slash, bracket or quote turns, and any other stays. */
char glyph_mirrored(char glyph);
/* A sprite with a letter under each glyph, which picks its style from the box. Past the end of the
 * letters, or where the box has none, a glyph is plain and a space is transparent. */
typedef Style PaintBox[128];
void canvas_painted(Canvas *canvas, int x, int y, const char *rows, const char *letters,
                    const PaintBox box, Style plain);
/* Copies all of `from`, papers too, with its top left corner at (x, y). */
void canvas_paste(Canvas *canvas, int x, int y, const Canvas *from);

/* These return the column after the text. They keep it legible on whatever paper it crosses. */
int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text);
int canvas_print(Canvas *canvas, int x, int y, Style style, const char *format, ...) PRINTF(5);
/* A name or a line of chat, in UTF-8, cut to that many columns. */
int canvas_name(Canvas *canvas, int x, int y, int width, Style style, const char *text);
int canvas_name_width(const Canvas *canvas, const char *text);
/* Text that names keys, in the braces of keymap_expand. The keys are drawn bold. */
int canvas_hint(Canvas *canvas, int x, int y, Style style, const char *hint);
int canvas_hint_width(const Canvas *canvas, const char *hint);
/* A hint, centred on the canvas. */
void canvas_centre(Canvas *canvas, int y, Style style, const char *format, ...) PRINTF(4);
/* A hint, wrapped at spaces to the canvas from column x on. Returns the row after it. */
int canvas_wrap(Canvas *canvas, int x, int y, Style style, const char *hint);

#endif
