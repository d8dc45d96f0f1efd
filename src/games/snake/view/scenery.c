#include "scenery.h"

#include <assert.h>
#include <string.h>

#include "fixtures.h"

#define LANDMARK_WIDTH 13
#define LANDMARK_AREA 200 /* columns times rows, for each */
#define LANDMARK_TRIES 40
#define PATCH_WIDTH 17 /* on the floor, each patch of this size has a clump of litter */
#define PATCH_HEIGHT 5
#define JEWEL_RARITY 23
#define MOTE_AREA 560   /* columns times rows, for each */
#define MOTE_STEPS 6    /* from one place to the next */
#define LANTERN_REACH 6 /* cells */

static bool overlap(CellBox a, CellBox b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static bool is_vacant(const BoardPainter *painter, CellBox plot)
{
    CellBox board = painter->layout.board;
    CellBox captioned = {board.x - 1, board.y - 1, board.width + 2, board.height + 2};
    if (overlap(plot, captioned) || overlap(plot, painter->layout.sidebar))
        return false;
    for (int y = plot.y - 1; y <= plot.y + plot.height; y++)
        for (int x = plot.x - 2; x < plot.x + plot.width + 2; x++)
            if (canvas_at(painter->canvas, x, y).glyph != ' ')
                return false;
    return true;
}

static void paint_outside(const BoardPainter *painter, Rng *rng)
{
    Canvas *canvas = painter->canvas;
    for (int i = 0; i < canvas->width * canvas->height / LANDMARK_AREA; i++) {
        const Ornament *landmark = &painter->theme->landmarks[i % LANDMARK_KINDS];
        CellBox plot = {.width = LANDMARK_WIDTH, .height = art_height(landmark->rows)};
        for (int tries = 0; tries < LANDMARK_TRIES; tries++) {
            plot.x = rng_int(rng, 0, canvas->width - plot.width);
            plot.y = rng_int(rng, 0, canvas->height - plot.height);
            if (is_vacant(painter, plot)) {
                canvas_sprite(canvas, plot.x, plot.y, landmark->ink, landmark->rows);
                break;
            }
        }
    }
}

/* From here on, x and y count columns and rows from the board's corner. Beyond it, all is wall. */
static char tile_under(const BoardPainter *painter, int x, int y)
{
    int cell = layout_cell_at(&painter->layout, x, y);
    return (char)(cell == NO_CELL ? TILE_WALL : painter->world->board.tiles[cell]);
}

static bool is_wall(const BoardPainter *painter, int x, int y)
{
    char tile = tile_under(painter, x, y);
    return tile == TILE_WALL || tile == TILE_EXIT;
}

static void put(const BoardPainter *painter, int x, int y, Style style, int glyph)
{
    canvas_put(painter->canvas, painter->layout.board.x + x, painter->layout.board.y + y, style,
               glyph);
}

static char pattern_at(const char *pattern, int x)
{
    return pattern[(size_t)x % strlen(pattern)];
}

static void paint_wall(const BoardPainter *painter, int x, int y, Rng *rng)
{
    const SnakeTheme *theme = painter->theme;
    bool left = !is_wall(painter, x - 1, y), right = !is_wall(painter, x + 1, y);
    bool top = !is_wall(painter, x, y - 1), foot = !is_wall(painter, x, y + 1);
    Style paper = PAPER(foot && !top ? theme->wall_foot : theme->wall);
    if (painter->layout.cell_width == 1)
        put(painter, x, y, theme->edge | paper, '#');
    else if (left || right)
        put(painter, x, y, theme->edge | paper, theme->sides[2 * (y % 2) + right]);
    else if (rng_int(rng, 1, JEWEL_RARITY) == 1)
        put(painter, x, y, theme->jewel.ink | paper, *theme->jewel.rows);
    else
        put(painter, x, y, (top || rng_int(rng, 0, 7) == 0 ? theme->edge : theme->grain) | paper,
            pattern_at(theme->courses[y % COURSES], x));
}

static void paint_floor(const BoardPainter *painter, int x, int y)
{
    const SnakeTheme *theme = painter->theme;
    const BoardLayout *layout = &painter->layout;
    bool shadowed = (y > 0 && is_wall(painter, x, y - 1)) ||
                    (x > 0 && is_wall(painter, x - 1, y)) ||
                    (x > 0 && y > 0 && is_wall(painter, x - 1, y - 1));
    Style paper = PAPER(shadowed ? GREY(0) : NIGHT);
    bool large = layout->cell_height > 1;
    if (tile_under(painter, x, y) == TILE_TRACK)
        put(painter, x, y, RGB(2, 1, 0) | paper, x % 2 || y % layout->cell_height ? ' ' : '.');
    else if (y + 1 < layout->board.height && is_wall(painter, x, y + 1))
        put(painter, x, y, theme->grain | paper, pattern_at(theme->caps[large], x));
    else if (y > 0 && is_wall(painter, x, y - 1))
        put(painter, x, y, theme->grain | paper, pattern_at(theme->skirts[large], x));
    else
        put(painter, x, y, paper, ' ');
}

/* Only on open floor, and with a space on either side. */
static bool drop_litter(const BoardPainter *painter, int x, int y, Ornament litter)
{
    CellBox board = painter->layout.board;
    for (int i = -1; i <= (int)strlen(litter.rows); i++)
        if (tile_under(painter, x + i, y) != TILE_FLOOR ||
            canvas_at(painter->canvas, board.x + x + i, board.y + y).glyph != ' ')
            return false;
    canvas_sprite(painter->canvas, board.x + x, board.y + y, litter.ink | DIM, litter.rows);
    return true;
}

/* Rival snakes are enough to look at. */
static void paint_litter(const BoardPainter *painter, bool crowded, Rng *rng)
{
    CellBox board = painter->layout.board;
    for (int top = 0; top < board.height; top += PATCH_HEIGHT)
        for (int left = 0; left < board.width; left += PATCH_WIDTH) {
            int x = left + rng_int(rng, 0, PATCH_WIDTH - 1);
            int y = top + rng_int(rng, 0, PATCH_HEIGHT - 1);
            for (int pieces = crowded ? 1 : rng_int(rng, 2, 4); pieces > 0; pieces--) {
                int kind = rng_int(rng, crowded, LITTER_KINDS - 1);
                Colour bloom = painter->theme->blooms[rng_int(rng, 0, BLOOM_KINDS - 1)];
                if (drop_litter(painter, x, y, painter->theme->litter[kind]) && !kind && bloom)
                    drop_litter(painter, x + 1, y - 1, (Ornament){bloom, "*"});
                x += rng_int(rng, -5, 5);
                y += rng_int(rng, -1, 1);
            }
        }
}

/* An arrow points out through each gap in the outer wall. */
static void paint_gap(const BoardPainter *painter, int cell)
{
    const SnakeBoard *board = &painter->world->board;
    CellBox box = layout_cell(&painter->layout, cell);
    bool sideways = cell_x(cell) == 0 || cell_x(cell) == board->width - 1;
    int glyph = sideways ? "<>"[cell_x(cell) > 0] : "^v"[cell_y(cell) > 0];
    paint_box(painter->canvas, box, PLAIN, "  ");
    if (sideways || cell_x(cell) % 2)
        canvas_put(painter->canvas, box.x + box.width / 2 - (glyph == '<' && box.width > 1),
                   box.y + box.height / 2, GAP_INK | DIM, glyph);
}

static void paint_afresh(const BoardPainter *painter)
{
    const SnakeBoard *board = &painter->world->board;
    Rng rng = rng_seeded(3);
    for (int y = 0; y < painter->layout.board.height; y++)
        for (int x = 0; x < painter->layout.board.width; x++)
            if (is_wall(painter, x, y))
                paint_wall(painter, x, y, &rng);
            else
                paint_floor(painter, x, y);
    paint_portals(painter);
    if (painter->layout.cell_width > 1)
        paint_litter(painter, painter->world->snake_count > 1, &rng);
    for (int y = 0; y < board->height; y++)
        for (int x = 0; x < board->width; x++)
            if (board_is_gap(board, cell_at(x, y)))
                paint_gap(painter, cell_at(x, y));
    paint_outside(painter, &rng);
}

void paint_scenery(BoardPainter *painter, SceneryCache *cache)
{
    const SnakeBoard *board = &painter->world->board;
    int width = painter->canvas->width, height = painter->canvas->height;
    assert(width * height <= COUNT(cache->cells));
    size_t used = (size_t)cell_at(0, board->height);
    painter->ground =
        (Canvas){.cells = cache->cells, .width = width, .height = height, .stride = width};
    if (cache->theme != painter->theme || cache->width != width || cache->height != height ||
        memcmp(&cache->layout, &painter->layout, sizeof cache->layout) != 0 ||
        memcmp(cache->tiles, board->tiles, used) != 0) {
        cache->theme = painter->theme;
        cache->layout = painter->layout;
        cache->width = width;
        cache->height = height;
        memcpy(cache->tiles, board->tiles, used);
        painter->ground = canvas_over(cache->cells, width, height);
        /* Signs give way to whatever is on the board, and these must not. */
        SnakeWorld deserted = {.board = *board, .snake_count = painter->world->snake_count};
        BoardPainter fresh = *painter;
        fresh.canvas = &fresh.ground;
        fresh.world = &deserted;
        paint_afresh(&fresh);
    }
    canvas_paste(painter->canvas, 0, 0, &painter->ground);
}

static bool is_lit_by_portal(const SnakeBoard *board, int cell)
{
    for (int pair = 0; pair < PORTAL_PAIRS; pair++)
        for (int end = 0; end < 2 && board_has_portals(board, pair); end++)
            if (cell_is_within(cell, board->portals[pair][end], 1))
                return true;
    return false;
}

void paint_darkness(const BoardPainter *painter, int lantern)
{
    const SnakeBoard *board = &painter->world->board;
    for (int y = 1; y < board->height - 1; y++)
        for (int x = 1; x < board->width - 1; x++) {
            int cell = cell_at(x, y);
            CellBox box = layout_cell(&painter->layout, cell);
            bool lit = cell_is_within(cell, lantern, LANTERN_REACH);
            if (!lit && !is_lit_by_portal(board, cell))
                paint_box(painter->canvas, box, PAPER(GREY(0)), "  ");
            else if (lit && board_is_open(board, cell) && !painter->slow)
                canvas_wash(painter->canvas, box.x, box.y, box.width, box.height, GREY(2));
        }
}

void paint_motes(const BoardPainter *painter)
{
    CellBox board = painter->layout.board;
    const Ornament *mote = &painter->theme->mote;
    Rng rng = rng_seeded(2);
    for (int i = 0; i < board.width * board.height / MOTE_AREA / painter->layout.cell_height; i++) {
        int x = rng_int(&rng, 0, board.width - 1), y = rng_int(&rng, 0, board.height * 2 / 3);
        int age = (painter->world->steps + rng_int(&rng, 0, STEP_CYCLE)) % STEP_CYCLE / MOTE_STEPS;
        paint_spark(painter, board.x + x + (i % 2 ? age : -age), board.y + y + age / 2, mote->ink,
                    pattern_at(mote->rows, age));
    }
}
