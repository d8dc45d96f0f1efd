/* Where a board lies on the canvas, and what all the code that draws on it shares. */
#ifndef SNAKE_PAINTER_H
#define SNAKE_PAINTER_H

#include "../rules/world.h"
#include "ground.h"
#include "theme.h"
#include "ttyarcade/view.h"

#define CELL_HEIGHT_MAX 3
#define SIDEBAR_MIN 16  /* columns */
#define SIDEBAR_TALL 34 /* rows that it takes if the window has them, however low the board */

typedef struct {
    int x, y, width, height;
} CellBox;

typedef struct {
    int cell_width, cell_height; /* 2x1, 4x2 or 6x3; or a column less, if that lets it fit */
    int cells_across;
    CellBox board;   /* it may be scrolled partly out of sight */
    CellBox sidebar; /* with no width if there is no room for one */
} BoardLayout;

typedef struct {
    Canvas *canvas;
    const SnakeWorld *world;
    const SnakeTheme *theme;
    BoardLayout layout;
    bool slow;
    bool scraps; /* short-lived fruit is what a snake has left */
    bool trees;  /* stand for the inner walls */
    bool court;  /* the floor is marked out for a duel, and stands take the place of the land */
    const SnakeGround *dressing;
    bool plain;    /* the floor is one bare colour, which costs fewer bytes */
    Canvas ground; /* the scenery alone, once it is painted */
} BoardPainter;

/* A drawing for each size of cell: 1x1, 2x1, 4x2 and 6x3. It is centred on its cell, by the length
 * of its first row, and may reach beyond it. Spaces are transparent. In a cell that is a column
 * narrower, it loses the column just right of its middle. */
typedef struct {
    const char *sizes[1 + CELL_HEIGHT_MAX];
} CellArt;

/* In a circle of that many cells. */
static inline bool cell_is_within(int cell, int centre, int radius)
{
    int dx = cell_x(cell) - cell_x(centre), dy = cell_y(cell) - cell_y(centre);
    return dx * dx + dy * dy <= radius * (radius + 1);
}

/* The largest cells that leave `reserve` columns spare, centred with any sidebar. */
BoardLayout layout_board(const View *view, const SnakeBoard *board, int reserve);
CellBox layout_cell(const BoardLayout *layout, int cell);
/* The cell that many columns and rows from the board's corner, or NO_CELL. */
int layout_cell_at(const BoardLayout *layout, int x, int y);
/* Sets the focus on a cell. */
void layout_focus(const BoardLayout *layout, int cell, Chrome *chrome);

/* Its two middle columns, in its middle row. */
CellBox box_middle(CellBox box);
/* Fills a box with a pair of glyphs, repeated across. */
void paint_box(Canvas *canvas, CellBox box, Style style, const char *pair);
int art_height(const char *rows);
/* Within the cell it has one style. Beyond, it has the other, and hides nothing but floor. */
void paint_art(const BoardPainter *painter, int cell, const CellArt *art, Style within,
               Style beyond);
/* It moves a little to one side if that keeps it from being cut. Glyphs that are in the box have
 * their own styles. */
void paint_whole_art(const BoardPainter *painter, int cell, const CellArt *art, Style style,
                     const PaintBox by_glyph);
/* Puts a glyph only where it hides nothing but floor. */
void paint_spark(const BoardPainter *painter, int x, int y, Style style, char glyph);
/* Text that hangs over a cell, if there is a clear space near by. */
void paint_label(const BoardPainter *painter, int cell, Style style, const char *text);
/* Text on the floor, to one side of a cell: whole, or not at all. */
void paint_sign(const BoardPainter *painter, int cell, Direction side, Style style,
                const char *text);
/* A hint, centred on the board's top or bottom wall, or beside it if there is a row to spare.
 * Returns the column after it. */
int paint_caption(const BoardPainter *painter, bool top, Style style, const char *format, ...)
    PRINTF(4);
int caption_row(const BoardPainter *painter, bool top);
/* A name from outside, or a short line with one in it, which may not put a second '@' on the
 * screen. Returns the next column. */
int paint_name(Canvas *canvas, int x, int y, int width, Style style, const char *name);
/* Clears the sidebar, and gives the canvas inside its margins. */
Canvas paint_sidebar(const BoardPainter *painter);

#endif
