#include "painter.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define SIDEBAR_MAX 32

BoardLayout layout_board(const View *view, const SnakeBoard *board, int reserve)
{
    int across = max_int((view->width - (view->preview ? 0 : reserve)) / board->width, 1);
    int rows = max_int(min_int((across + 1) / 2, view->height / board->height), 1);
    BoardLayout layout = {.cell_width = min_int(2 * rows, across), .cell_height = rows};
    int width = layout.cell_width * board->width, height = rows * board->height;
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
    return (CellBox){layout->board.x + layout->cell_width * cell_x(cell),
                     layout->board.y + layout->cell_height * cell_y(cell), layout->cell_width,
                     layout->cell_height};
}

CellBox layout_core(const BoardLayout *layout, int cell)
{
    CellBox box = layout_cell(layout, cell);
    int height = max_int(2 * box.height / 3, 1), width = min_int(2 * height, box.width);
    return (CellBox){box.x + (box.width - width) / 2, box.y + (box.height - height + 1) / 2, width,
                     height};
}

void layout_focus(const BoardLayout *layout, int cell, Chrome *chrome)
{
    CellBox core = layout_core(layout, cell);
    chrome->focus_x = core.x;
    chrome->focus_y = core.y;
}

void paint_box(Canvas *canvas, CellBox box, Style style, const char *pair)
{
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++)
            canvas_put(canvas, box.x + x, box.y + y, style, pair[x % 2]);
}

CellBox paint_bead(Canvas *canvas, CellBox core, Style style, const char *sides)
{
    CellBox box = {core.x - 1, core.y, core.width + 2, core.height};
    paint_box(canvas, core, style, "  ");
    for (int y = 0; y < box.height; y++) {
        bool curves = box.height > 1 && sides[0] == '(';
        const char *ends = curves && y == 0 ? "/\\" : curves && y == box.height - 1 ? "\\/" : sides;
        canvas_put(canvas, box.x, box.y + y, style, ends[0]);
        canvas_put(canvas, box.x + box.width - 1, box.y + y, style, ends[1]);
    }
    if (box.height > 1)
        canvas_fill(canvas, core.x, core.y + core.height - 1, core.width, 1, style, '_');
    return box;
}

static bool is_clear(const BoardPainter *painter, int x, int y)
{
    const BoardLayout *layout = &painter->layout;
    int across = x - layout->board.x, down = y - layout->board.y;
    if (across < 0 || down < 0 || across >= layout->board.width || down >= layout->board.height)
        return false;
    int cell = cell_at(across / layout->cell_width, down / layout->cell_height);
    int glyph = canvas_at(painter->canvas, x, y).glyph;
    return board_is_open(&painter->world->board, cell) && !painter->world->holds[cell] &&
           (glyph == ' ' || glyph == TUFT);
}

void paint_spark(const BoardPainter *painter, int x, int y, Style style, char glyph)
{
    if (is_clear(painter, x, y))
        canvas_put(painter->canvas, x, y, style, glyph);
}

void paint_burst(const BoardPainter *painter, int cell, int radius, Style style)
{
    static const char rays[3][4] = {"\\|/", "- -", "/|\\"};
    CellBox core = layout_core(&painter->layout, cell);
    int across = radius * painter->layout.cell_height, down = max_int(across / 2, 1);
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            paint_spark(painter, core.x + (dx > 0) * (core.width - 1) + dx * (across + !dy),
                        core.y + (dy > 0) * (core.height - 1) + dy * down, style,
                        rays[dy + 1][dx + 1]);
}

void paint_label(const BoardPainter *painter, int cell, Style style, const char *text)
{
    CellBox core = layout_core(&painter->layout, cell);
    int length = (int)strlen(text), centred = (core.width - length) / 2;
    const int places[][2] = {{centred, -1},
                             {core.width + 2, 0},
                             {-length - 2, 0},
                             {centred, core.height},
                             {core.width + 2, -1},
                             {-length - 2, -1},
                             {core.width + 2, core.height}};
    for (int i = 0; i < COUNT(places); i++) {
        int x = core.x + places[i][0], y = core.y + places[i][1], clear = 0;
        while (clear < length && is_clear(painter, x + clear, y))
            clear++;
        if (clear == length) {
            canvas_text(painter->canvas, x, y, style, text);
            return;
        }
    }
}

int caption_row(const BoardPainter *painter, bool top)
{
    CellBox board = painter->layout.board;
    return top ? max_int(board.y - 1, 0)
               : min_int(board.y + board.height, painter->canvas->height - 1);
}

void paint_caption(const BoardPainter *painter, bool top, Style style, const char *format, ...)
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
    canvas_fill(painter->canvas, x - 1, y, width + 2, 1, PAPER(NIGHT), ' ');
    canvas_hint(painter->canvas, x, y, style, text);
}

int paint_name(Canvas *canvas, int x, int y, int width, Style style, const char *name)
{
    char copy[NAME_SIZE];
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
