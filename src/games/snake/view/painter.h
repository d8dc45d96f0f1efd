/* Where a board lies on the canvas, and what all the code that draws on it shares. */
#ifndef SNAKE_PAINTER_H
#define SNAKE_PAINTER_H

#include "../rules/world.h"
#include "theme.h"
#include "ttyarcade/view.h"

#define SIDEBAR_MIN 16  /* columns */
#define SIDEBAR_TALL 34 /* rows that it takes if the window has them, however low the board */

typedef struct {
    int x, y, width, height;
} CellBox;

typedef struct {
    int cell_width, cell_height; /* 2x1, 4x2 and so on; or a column less, if that lets it fit */
    CellBox board;               /* it may be scrolled partly out of sight */
    CellBox sidebar;             /* with no width if there is no room for one */
} BoardLayout;

typedef struct {
    Canvas *canvas;
    const SnakeWorld *world;
    const SnakeTheme *theme;
    BoardLayout layout;
    bool slow;
} BoardPainter;

/* As on a chessboard: each step changes it. */
static inline bool cell_is_odd(int cell)
{
    return (cell_x(cell) + cell_y(cell)) % 2;
}

/* The largest whole cells that leave `reserve` columns spare, centred with any sidebar. */
BoardLayout layout_board(const View *view, const SnakeBoard *board, int reserve);
CellBox layout_cell(const BoardLayout *layout, int cell);
/* The part of a cell that a snake's body passes through. */
CellBox layout_core(const BoardLayout *layout, int cell);
/* Sets the focus on a cell. */
void layout_focus(const BoardLayout *layout, int cell, Chrome *chrome);

/* Fills a box with a pair of glyphs, repeated across. */
void paint_box(Canvas *canvas, CellBox box, Style style, const char *pair);
/* A rounded thing, a column wider than a cell's core on each side. Returns its box. */
CellBox paint_bead(Canvas *canvas, CellBox core, Style style, const char *sides);
/* Puts a glyph only where it hides nothing, and only on the board. */
void paint_spark(const BoardPainter *painter, int x, int y, Style style, char glyph);
/* A ring of sparks, that many columns out from a cell. */
void paint_burst(const BoardPainter *painter, int cell, int radius, Style style);
/* Text that hangs over a cell, if there is a clear space near by. */
void paint_label(const BoardPainter *painter, int cell, Style style, const char *text);
/* A hint, centred on the board's top or bottom wall, or beside it if there is a row to spare. */
void paint_caption(const BoardPainter *painter, bool top, Style style, const char *format, ...)
    PRINTF(4);
int caption_row(const BoardPainter *painter, bool top);
/* A name from outside, which may not put a second '@' on the screen. Returns the next column. */
int paint_name(Canvas *canvas, int x, int y, int width, Style style, const char *name);
/* Clears the sidebar, and gives the canvas inside its margins. */
Canvas paint_sidebar(const BoardPainter *painter);

#endif
