#include "painter.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define SIDEBAR_MAX 32

BoardLayout layout_board(const View *view, const SnakeBoard *board, int reserve)
{
    int room = view->width - (view->preview ? 0 : reserve),
        across = max_int(room / board->width, 1);
    /* Wide cells that overlap look better than small ones. */
    bool overlap = across == 1 ? view->preview
                               : across == 2 && 2 * room >= 5 * board->width &&
                                     view->height >= 2 * board->height;
    across += overlap;
    int rows =
        clamp_int(min_int((across + 1) / 2, view->height / board->height), 1, CELL_HEIGHT_MAX);
    BoardLayout layout = {
        .cell_width = min_int(2 * rows, across), .cell_height = rows, .cells_across = board->width};
    int width = overlap ? max_int(room, board->width) : layout.cell_width * board->width;
    int height = rows * board->height;
    int spare = view->width - width;
    int side = spare >= SIDEBAR_MIN && !view->preview ? min_int(spare, SIDEBAR_MAX) : 0;
    layout.board = (CellBox){(spare - side) / 2, (view->height - height) / 2, width, height};
    int side_height = min_int(max_int(height, SIDEBAR_TALL), view->height);
    layout.sidebar =
        (CellBox){layout.board.x + width, (view->height - side_height) / 2, side, side_height};
    return layout;
}

CellBox layout_cell(const BoardLayout *layout, int cell)
{
    return (CellBox){layout->board.x + cell_x(cell) * layout->board.width / layout->cells_across,
                     layout->board.y + layout->cell_height * cell_y(cell), layout->cell_width,
                     layout->cell_height};
}

int layout_cell_at(const BoardLayout *layout, int x, int y)
{
    if (x < 0 || y < 0 || x >= layout->board.width || y >= layout->board.height)
        return NO_CELL;
    return cell_at(((x + 1) * layout->cells_across - 1) / layout->board.width,
                   y / layout->cell_height);
}

void layout_focus(const BoardLayout *layout, int cell, Chrome *chrome)
{
    CellBox box = layout_cell(layout, cell);
    chrome->focus_x = box.x;
    chrome->focus_y = box.y;
}

CellBox box_middle(CellBox box)
{
    return (CellBox){box.x + max_int(box.width / 2 - 1, 0), box.y + (box.height - 1) / 2,
                     min_int(box.width, 2), 1};
}

void paint_box(Canvas *canvas, CellBox box, Style style, const char *pair)
{
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++)
            canvas_put(canvas, box.x + x, box.y + y, style, pair[x % 2]);
}

/* Whether only the floor and its scenery show at a place on the canvas. */
static bool is_clear(const BoardPainter *painter, int x, int y)
{
    const BoardLayout *layout = &painter->layout;
    int cell = layout_cell_at(layout, x - layout->board.x, y - layout->board.y);
    Cell shown = canvas_at(painter->canvas, x, y), ground = canvas_at(&painter->ground, x, y);
    bool bare = shown.glyph == ' ' || shown.glyph == ground.glyph;
    return bare && cell != NO_CELL && !painter->world->holds[cell] &&
           board_is_open(&painter->world->board, cell);
}

int art_height(const char *rows)
{
    int height = 1;
    for (; *rows; rows++)
        height += *rows == '\n';
    return height;
}

/* So many columns to the right of its usual place. Returns whether all of it has room; with no
 * styles it only finds that out. */
static bool place_art(const BoardPainter *painter, int cell, const CellArt *art, int shift,
                      const Style *styles, const Style *by_glyph)
{
    CellBox box = layout_cell(&painter->layout, cell);
    const char *rows = art->sizes[box.width == 1 ? 0 : box.height];
    int width = (int)strcspn(rows, "\n"), y = (box.height - 1) / 2 - (art_height(rows) - 1) / 2;
    bool squeezed = box.width % 2 && width % 2 == 0 && width > 2, whole = true;
    int left = (box.width + squeezed) / 2 - width / 2 + shift;
    for (int column = 0; *rows; rows++, column++) {
        int x = left + column - (squeezed && column > width / 2);
        bool inside = y >= 0 && y < box.height && x >= 0 && x < box.width;
        if (*rows == '\n') {
            column = -1;
            y++;
        } else if (*rows != ' ' && !(squeezed && column == width / 2)) {
            bool room = inside || is_clear(painter, box.x + x, box.y + y);
            whole &= room;
            Style own = by_glyph ? by_glyph[(int)*rows] : 0;
            if (room && styles)
                canvas_put(painter->canvas, box.x + x, box.y + y, own ? own : styles[!inside],
                           *rows);
        }
    }
    return whole;
}

void paint_art(const BoardPainter *painter, int cell, const CellArt *art, Style within,
               Style beyond)
{
    place_art(painter, cell, art, 0, (const Style[]){within, beyond}, NULL);
}

void paint_whole_art(const BoardPainter *painter, int cell, const CellArt *art, Style style,
                     const PaintBox by_glyph)
{
    static const int shifts[] = {0, -1, 1, -2, 2, -3};
    int i = 0;
    while (i < COUNT(shifts) && !place_art(painter, cell, art, shifts[i], NULL, NULL))
        i++;
    place_art(painter, cell, art, i < COUNT(shifts) ? shifts[i] : 0, (const Style[]){style, style},
              by_glyph);
}

void paint_spark(const BoardPainter *painter, int x, int y, Style style, char glyph)
{
    if (is_clear(painter, x, y))
        canvas_put(painter->canvas, x, y, style, glyph);
}

/* Whole, or not at all. */
static bool paint_if_clear(const BoardPainter *painter, int x, int y, Style style, const char *text)
{
    for (int i = 0; text[i]; i++)
        if (!is_clear(painter, x + i, y))
            return false;
    canvas_text(painter->canvas, x, y, style, text);
    return true;
}

void paint_label(const BoardPainter *painter, int cell, Style style, const char *text)
{
    CellBox box = layout_cell(&painter->layout, cell);
    int length = (int)strlen(text), centred = (box.width - length) / 2;
    const int places[][2] = {{centred, -1},    {centred, box.height}, {box.width + 2, 0},
                             {-length - 2, 0}, {centred, -2},         {centred, box.height + 1}};
    for (int i = 0; i < COUNT(places); i++)
        if (paint_if_clear(painter, box.x + places[i][0], box.y + places[i][1], style, text))
            return;
}

void paint_sign(const BoardPainter *painter, int cell, Direction side, Style style,
                const char *text)
{
    CellBox box = layout_cell(&painter->layout, cell);
    int length = (int)strlen(text);
    int x = side == DIR_LEFT ? -length : side == DIR_RIGHT ? box.width : (box.width - length) / 2;
    int y = side == DIR_UP ? -1 : side == DIR_DOWN ? box.height : (box.height - 1) / 2;
    paint_if_clear(painter, box.x + x, box.y + y, style, text);
}

int caption_row(const BoardPainter *painter, bool top)
{
    CellBox board = painter->layout.board;
    return top ? max_int(board.y - 1, 0)
               : min_int(board.y + board.height, painter->canvas->height - 1);
}

int paint_caption(const BoardPainter *painter, bool top, Style style, const char *format, ...)
{
    char text[FIELD_WIDTH + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    CellBox board = painter->layout.board;
    int width = canvas_hint_width(painter->canvas, text), y = caption_row(painter, top);
    int x =
        board.x < 0 ? (painter->canvas->width - width) / 2 : board.x + (board.width - width) / 2;
    x = max_int(x, 1);
    canvas_fill(painter->canvas, x - 1, y, width + 2, 1, PAPER(SLATE), ' ');
    return canvas_hint(painter->canvas, x, y, style, text);
}

int paint_name(Canvas *canvas, int x, int y, int width, Style style, const char *name)
{
    char copy[2 * NAME_SIZE];
    text_copy(copy, sizeof copy, name);
    for (char *at = copy; (at = strchr(at, '@'));)
        *at = 'a';
    return canvas_name(canvas, x, y, width, style, copy);
}

Canvas paint_sidebar(const BoardPainter *painter)
{
    CellBox box = painter->layout.sidebar;
    int margin = box.width > SIDEBAR_MIN + 4 ? 2 : 1;
    canvas_fill(painter->canvas, box.x, box.y, box.width, box.height, PAPER(NIGHT), ' ');
    return canvas_view(painter->canvas, box.x + margin, box.y + margin - 1,
                       box.width - 2 * margin + 1, box.height - margin + 1);
}
