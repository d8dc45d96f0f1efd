#include "fixtures.h"

#include "../rules/siege.h"

#define BLINK_STEPS 3

/* clang-format off */
static const CellArt ring = {{
    "",
    " .~~. \n"
    "((  ))\n"
    " '~~'",
    "  .-~~-.  \n"
    " ((    ))\n"
    " ((    ))\n"
    "  '-~~-'",
    "  .-~~~~-.  \n"
    " //      \\\\\n"
    "(((      )))\n"
    " \\\\      //\n"
    "  '-~~~~-'",
}};
static const CellArt crate = {{
    "X",
    "XX",
    "|\\/|\n"
    "|/\\|",
    "|\\\"\"/|\n"
    "| >< |\n"
    "|/__\\|",
}};
/* clang-format on */

static void paint_letter(const BoardPainter *painter, CellBox box, int pair, Style style)
{
    char letter = (char)('A' + pair);
    paint_box(painter->canvas, box_middle(box), style, (const char[]){letter, letter});
}

void paint_portals(const BoardPainter *painter)
{
    static const Colour colours[PORTAL_PAIRS] = {RGB(5, 3, 5), RGB(2, 5, 5), RGB(5, 4, 2),
                                                 RGB(3, 5, 3)};
    const SnakeBoard *board = &painter->world->board;
    for (int pair = 0; pair < PORTAL_PAIRS; pair++)
        for (int end = 0; end < 2 && board_has_portals(board, pair); end++) {
            int cell = board->portals[pair][end];
            CellBox box = layout_cell(&painter->layout, cell);
            Style style = colours[pair] | BOLD;
            paint_box(painter->canvas, box, PAPER(SOOT), "  ");
            paint_art(painter, cell, &ring, style, style);
            paint_letter(painter, box, pair, style);
        }
}

void paint_passage(const BoardPainter *painter, int cell, Colour light)
{
    const SnakeBoard *board = &painter->world->board;
    for (int end = 0; end < 2 && tile_is_portal(board->tiles[cell]); end++) {
        CellBox box =
            layout_cell(&painter->layout, board->portals[board->tiles[cell] - TILE_PORTAL][end]);
        canvas_wash(painter->canvas, box.x, box.y, box.width, box.height, light);
        paint_letter(painter, box, board->tiles[cell] - TILE_PORTAL, SOOT | BOLD);
    }
}

/* The way from the exit to the floor in front of it. */
static Direction doorstep_of(const SnakeBoard *board)
{
    Direction side = cell_x(board->exit) ? DIR_UP : DIR_RIGHT;
    while (side < DIR_RIGHT && !board_is_open(board, board_beside(board, board->exit, side)))
        side++;
    return side;
}

void paint_exit(const BoardPainter *painter)
{
    static const char *const ways_out[DIRECTIONS] = {"vv", "^^", ">>", "<<"};
    const SnakeWorld *world = painter->world;
    int cell = world->board.exit;
    if (cell == NO_CELL || !world_exit_is_open(world))
        return;
    Direction side = doorstep_of(&world->board);
    bool lit = painter->slow || world->steps / BLINK_STEPS % 2;
    Style style = (lit ? LIME : CHALK) | PAPER(SOOT) | REVERSE | BOLD;
    if (!world->holds[cell])
        paint_box(painter->canvas, layout_cell(&painter->layout, cell), style, ways_out[side]);
    if (!world->ending)
        paint_sign(painter, cell, side, LIME | PAPER(SOOT) | BOLD, " EXIT ");
}

void paint_siege(const BoardPainter *painter)
{
    const SnakeWorld *world = painter->world;
    for (int cell = 0; siege_is_near(world) && cell < cell_at(0, world->board.height); cell++)
        if (siege_threatens(world, cell) && !world->holds[cell])
            paint_box(painter->canvas, layout_cell(&painter->layout, cell),
                      GOLD | PAPER(RGB(2, 0, 0)) | BOLD, "! ");
}

void paint_bars(const BoardPainter *painter)
{
    const SnakeWorld *world = painter->world;
    Style style = CHALK | PAPER(RGB(4, 1, 0)) | BOLD;
    for (const MovingBar *bar = world->bars; bar < world->bars + world->bar_count; bar++)
        for (int i = 0; i < bar->size; i++) {
            paint_box(painter->canvas, layout_cell(&painter->layout, bar_cell(bar, i)), style,
                      "  ");
            paint_art(painter, bar_cell(bar, i), &crate, style, PLAIN);
        }
}
