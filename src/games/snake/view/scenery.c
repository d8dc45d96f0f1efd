#include "scenery.h"

#include <assert.h>
#include <string.h>

#define PLOT_WIDTH 14 /* outside the board, each plot of this size has an ornament somewhere */
#define PLOT_HEIGHT 4
#define TUFT_SPACING 8 /* cells, along every other row */

static void paint_outside(const BoardPainter *painter)
{
    const BoardLayout *layout = &painter->layout;
    CellBox board = layout->board;
    Rng rng = rng_seeded(1);
    if (board.x < PLOT_WIDTH / 2 && board.y < PLOT_HEIGHT)
        return;
    for (int top = 0; top < painter->canvas->height; top += PLOT_HEIGHT)
        for (int left = 0; left < painter->canvas->width; left += PLOT_WIDTH) {
            int x = left + rng_int(&rng, 0, PLOT_WIDTH / 2);
            int y = top + rng_int(&rng, 0, PLOT_HEIGHT / 2);
            const char *ornament = painter->theme->ornaments[rng_int(&rng, 0, 2)];
            bool beside =
                x + PLOT_WIDTH / 2 < board.x || x > layout->sidebar.x + layout->sidebar.width;
            bool over_or_under = y + 2 < board.y || y > board.y + board.height;
            if (beside || (over_or_under && x + PLOT_WIDTH / 2 < layout->sidebar.x))
                canvas_sprite(painter->canvas, x, y, painter->theme->outside, ornament);
        }
}

/* Stripes help the eye along a row, and cost nothing to send. Squares are for large windows. */
static Colour floor_at(const BoardPainter *painter, int cell)
{
    bool squares = painter->layout.cell_height > 1 && !painter->slow;
    return painter->theme->floors[squares ? cell_is_odd(cell) : (cell_y(cell) + 1) / 2 % 2];
}

static void paint_wall(const BoardPainter *painter, CellBox box)
{
    CellBox board = painter->layout.board;
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            canvas_put(painter->canvas, x, y, painter->theme->wall | DIM,
                       painter->theme->courses[(y - board.y) % 2][(x - board.x) % 2]);
}

/* Tufts stand in rows, to help the eye along. They have the snake's ink, so that one costs no more
 * to send than bare floor when the tail uncovers it. */
static void paint_tuft(const BoardPainter *painter, int cell)
{
    int row = cell_y(cell) / 2;
    CellBox core = layout_core(&painter->layout, cell);
    if (cell_y(cell) % 2 == 0 && (cell_x(cell) + row * TUFT_SPACING / 2) % TUFT_SPACING == 0)
        paint_box(painter->canvas, (CellBox){core.x, core.y, core.width, 1}, SOOT,
                  (const char[]){TUFT, TUFT});
}

static void paint_tile(const BoardPainter *painter, int cell)
{
    char tile = painter->world->board.tiles[cell];
    CellBox box = layout_cell(&painter->layout, cell), core = layout_core(&painter->layout, cell);
    if (tile == TILE_WALL) {
        paint_wall(painter, box);
        return;
    }
    paint_box(painter->canvas, box, PAPER(tile == TILE_EDGE ? NIGHT : floor_at(painter, cell)),
              "  ");
    if (tile == TILE_EDGE || tile == TILE_TRACK)
        canvas_put(painter->canvas, core.x, core.y, tile == TILE_EDGE ? EDGE_INK : RGB(2, 1, 0),
                   '.');
    else if (painter->theme->grassy && painter->layout.cell_width > 1)
        paint_tuft(painter, cell);
}

void paint_scenery(const BoardPainter *painter, SceneryCache *cache)
{
    const SnakeBoard *board = &painter->world->board;
    int width = painter->canvas->width, height = painter->canvas->height;
    assert(width * height <= COUNT(cache->cells));
    size_t used = (size_t)cell_at(0, board->height);
    Canvas kept = {.cells = cache->cells, .width = width, .height = height, .stride = width};
    if (cache->theme != painter->theme || cache->width != width || cache->height != height ||
        cache->slow != painter->slow ||
        memcmp(&cache->layout, &painter->layout, sizeof cache->layout) != 0 ||
        memcmp(cache->tiles, board->tiles, used) != 0) {
        cache->theme = painter->theme;
        cache->layout = painter->layout;
        cache->width = width;
        cache->height = height;
        cache->slow = painter->slow;
        memcpy(cache->tiles, board->tiles, used);
        kept = canvas_over(cache->cells, width, height);
        BoardPainter fresh = *painter;
        fresh.canvas = &kept;
        paint_outside(&fresh);
        for (int y = 0; y < board->height; y++)
            for (int x = 0; x < board->width; x++)
                paint_tile(&fresh, cell_at(x, y));
    }
    canvas_paste(painter->canvas, 0, 0, &kept);
}
