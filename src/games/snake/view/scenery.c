#include "scenery.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "fixtures.h"

#define LANDMARK_WIDTH 13
#define LANDMARK_AREA 200 /* columns times rows, for each */
#define LANDMARK_TRIES 40
#define TUFT_RARITY 70
#define FLECK_RARITY 9
#define LANTERN_REACH 6 /* cells */
#define LEAF_INK RGB(2, 4, 1)
#define CROWN (LEAF_INK | PAPER(RGB(0, 2, 0)))
#define TRUNK (RGB(3, 2, 1) | PAPER(RGB(1, 0, 0)))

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

static void paint_landmarks(const BoardPainter *painter)
{
    Canvas *canvas = painter->canvas;
    Rng rng = rng_seeded(3);
    for (int i = 0; i < canvas->width * canvas->height / LANDMARK_AREA; i++) {
        const char *landmark = painter->theme->landmarks[i % LANDMARK_KINDS];
        CellBox plot = {.width = LANDMARK_WIDTH, .height = art_height(landmark)};
        for (int tries = 0; tries < LANDMARK_TRIES; tries++) {
            plot.x = rng_int(&rng, 0, canvas->width - plot.width);
            plot.y = rng_int(&rng, 0, canvas->height - plot.height);
            if (is_vacant(painter, plot)) {
                canvas_sprite(canvas, plot.x, plot.y, painter->theme->landmark_ink, landmark);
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

/* True in about one place in so many, with no pattern to be seen. */
static bool is_sown(int x, int y, int rarity)
{
    Rng rng = rng_seeded((uint64_t)x << 16 | (uint64_t)y);
    return rng_int(&rng, 1, rarity) == 1;
}

static void paint_wall(const BoardPainter *painter, int x, int y)
{
    const SnakeTheme *theme = painter->theme;
    const char *course = theme->courses[y % 2];
    bool left = !is_wall(painter, x - 1, y), right = !is_wall(painter, x + 1, y);
    bool lit = is_wall(painter, x, y + 1) || painter->layout.cell_height == 1;
    int glyph = painter->layout.cell_width == 1 ? '#'
                : left || right                 ? theme->sides[right]
                                                : course[(size_t)x % strlen(course)];
    if (theme->fleck && lit && !left && !right && is_sown(x, y, FLECK_RARITY))
        put(painter, x, y, theme->fleck | PAPER(theme->wall), glyph);
    else
        put(painter, x, y, theme->grain | PAPER(lit ? theme->wall : theme->wall_foot) | DIM, glyph);
}

static bool is_tree(const BoardPainter *painter, int x, int y)
{
    return painter->trees && is_wall(painter, x, y) &&
           !board_is_rim(&painter->world->board, layout_cell_at(&painter->layout, x, y));
}

/* A block of wall becomes a rounded crown, with a trunk and its shade in the lowest row. */
static void paint_tree(const BoardPainter *painter, int x, int y)
{
    int left = 0, right = 0;
    while (is_tree(painter, x - left - 1, y))
        left++;
    while (is_tree(painter, x + right + 1, y))
        right++;
    bool top = !is_wall(painter, x, y - 1) && painter->layout.cell_height > 1;
    bool foot = !is_wall(painter, x, y + 1);
    if (foot && abs(left - right) <= 1)
        put(painter, x, y, TRUNK, '|');
    else if (foot)
        put(painter, x, y, LEAF_INK | PAPER(GREY(1)), '_');
    else if (top && (!left || !right))
        put(painter, x, y, LEAF_INK, '.');
    else
        put(painter, x, y, CROWN, !left ? '(' : !right ? ')' : '&');
}

/* Where the cells are large, tufts grow thicker at the foot of a wall. */
static bool is_overgrown(const BoardPainter *painter, int x, int y)
{
    bool sheltered = painter->layout.cell_height > 1 && is_wall(painter, x, y - 1);
    return !painter->plain && is_sown(x, y, sheltered ? 4 : TUFT_RARITY);
}

/* At so many half cells across and down. */
static bool has_sheen(GroundWeave weave, int x, int y)
{
    switch (weave) {
    case WEAVE_MOWN: return (x + 4) / 8 % 2;
    case WEAVE_FLAGS: return is_sown((x + y / 4 % 2 * 4) / 8, y / 4, 2);
    case WEAVE_POOLS: return sine(x * 0.19 + 2 * sine(y * 0.17)) + sine(y * 0.3 + x * 0.07) > 0.5;
    case WEAVE_GLINTS: return (x + y) % 28 < 10;
    case WEAVE_CHECKS: return ((x + 2) / 4 + (y + 2) / 4) % 2;
    }
    return false;
}

/* A line down the middle, a ring round the centre, and a half disc at each end. */
static bool is_marked_out(const SnakeBoard *board, int x, int y)
{
    double dx = fabs(x + 0.5 - board->width), dy = y - board->height, end = board->width - 2 - dx;
    double centre = dx * dx + dy * dy;
    return dx < 1 || (centre > 60 && centre < 105) || centre < 10 || end * end + dy * dy < 105;
}

/* The light comes from the top left. */
static Colour floor_paper(const BoardPainter *painter, int x, int y)
{
    const SnakeGround *ground = painter->dressing;
    const BoardLayout *layout = &painter->layout;
    if (painter->plain)
        return ground->floor;
    if (layout->cell_height > 1 &&
        ((x && is_wall(painter, x - 1, y)) || (y && is_wall(painter, x, y - 1))))
        return ground->shade;
    x = 2 * x * layout->cells_across / layout->board.width;
    y = 2 * y / layout->cell_height;
    bool sheen = painter->court
                     ? is_marked_out(&painter->world->board, x, y + (layout->cell_height == 1))
                     : has_sheen(ground->weave, x, y);
    return sheen ? ground->sheen : ground->floor;
}

/* Dots mark the track of a moving wall, and an edge that leads to the far side. */
static void paint_floor(const BoardPainter *painter, int x, int y)
{
    const BoardLayout *layout = &painter->layout;
    int cell = layout_cell_at(layout, x, y);
    char tile = tile_under(painter, x, y);
    int column = layout->board.x + x - layout_cell(layout, cell).x;
    bool middle = column == (layout->cell_width - 1) / 2 &&
                  y % layout->cell_height == (layout->cell_height - 1) / 2;
    Style paper = PAPER(floor_paper(painter, x, y));
    if (middle && (tile == TILE_TRACK || tile == TILE_EDGE))
        put(painter, x, y, CHALK | paper | (tile == TILE_TRACK ? DIM : BOLD), '.');
    else
        put(painter, x, y, CHALK | paper | BOLD, ' ');
}

static void paint_undergrowth(const BoardPainter *painter)
{
    CellBox board = painter->layout.board;
    for (int y = 0; y < board.height; y++)
        for (int x = 0; x < board.width; x++)
            if (tile_under(painter, x, y) == TILE_FLOOR && is_overgrown(painter, x, y) &&
                canvas_at(painter->canvas, board.x + x, board.y + y).glyph == ' ')
                put(painter, x, y, painter->dressing->ink | DIM, painter->dressing->tuft);
}

static void paint_afresh(const BoardPainter *painter)
{
    for (int y = 0; y < painter->layout.board.height; y++)
        for (int x = 0; x < painter->layout.board.width; x++) {
            paint_floor(painter, x, y);
            if (is_tree(painter, x, y))
                paint_tree(painter, x, y);
            else if (is_wall(painter, x, y))
                paint_wall(painter, x, y);
        }
    paint_portals(painter);
    if (painter->court)
        return;
    /* Tracks and scraps must stand out. */
    if (!painter->scraps && !memchr(painter->world->board.tiles, TILE_TRACK, BOARD_CELLS))
        paint_undergrowth(painter);
    paint_landmarks(painter);
}

void paint_scenery(BoardPainter *painter, SceneryCache *cache)
{
    const SnakeBoard *board = &painter->world->board;
    int width = painter->canvas->width, height = painter->canvas->height;
    assert(width * height <= COUNT(cache->cells));
    size_t used = (size_t)cell_at(0, board->height);
    painter->ground =
        (Canvas){.cells = cache->cells, .width = width, .height = height, .stride = width};
    if (cache->theme != painter->theme || cache->dressing != painter->dressing ||
        cache->plain != painter->plain || cache->width != width || cache->height != height ||
        memcmp(&cache->layout, &painter->layout, sizeof cache->layout) != 0 ||
        memcmp(cache->tiles, board->tiles, used) != 0) {
        cache->theme = painter->theme;
        cache->dressing = painter->dressing;
        cache->plain = painter->plain;
        cache->layout = painter->layout;
        cache->width = width;
        cache->height = height;
        memcpy(cache->tiles, board->tiles, used);
        painter->ground = canvas_over(cache->cells, width, height);
        /* A portal's ring gives way to whatever is on the board, and here it must not. */
        SnakeWorld deserted = {.board = *board};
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
            if (!cell_is_within(cell, lantern, LANTERN_REACH) && !is_lit_by_portal(board, cell))
                paint_box(painter->canvas, box, PAPER(GREY(0)), "  ");
        }
}
