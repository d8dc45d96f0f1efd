#include "dressing.h"

#define PROP_AREA 146 /* columns times rows of cells, for each */
#define LAVENDER (RGB(4, 3, 5) | BOLD)
#define PROP_TRIES 30
#define PROP_COLUMNS 10

/* With a margin above, below and on the left. */
static bool is_bare(const BoardPainter *painter, CellBox plot)
{
    CellBox board = painter->layout.board;
    for (int y = plot.y - 1; y <= plot.y + plot.height; y++)
        for (int x = plot.x - 1; x < plot.x + plot.width; x++)
            if (layout_cell_at(&painter->layout, x - board.x, y - board.y) == NO_CELL ||
                canvas_at(painter->canvas, x, y).glyph != ' ')
                return false;
    return true;
}

static void paint_prop(const BoardPainter *painter, CellBox plot, const char *prop)
{
    const SnakeGround *ground = painter->dressing;
    const PaintBox box = {['*'] = ground->accent, [';'] = LAVENDER};
    canvas_painted(painter->canvas, plot.x, plot.y, prop, prop, box, ground->ink | DIM);
}

void paint_props(const BoardPainter *painter)
{
    CellBox board = painter->layout.board;
    Rng rng = rng_seeded(5);
    for (int i = 0; !painter->plain && i < board.width * painter->world->board.height / PROP_AREA;
         i++) {
        const char *prop = painter->dressing->props[i % GROUND_PROPS];
        if (!prop)
            continue;
        CellBox plot = {.width = PROP_COLUMNS, .height = art_height(prop)};
        for (int tries = 0; tries < PROP_TRIES; tries++) {
            plot.x = board.x + rng_int(&rng, 0, board.width - 1);
            plot.y = board.y + rng_int(&rng, 0, board.height - 1);
            if (is_bare(painter, plot)) {
                paint_prop(painter, plot, prop);
                break;
            }
        }
    }
}
