#include "fixtures.h"

#include <stdio.h>

#include "sparks.h"

#define BLINK_STEPS 3

/* clang-format off */
static const CellArt whirl = {{
    "O",
    " .--. \n"
    "((><))\n"
    " '--'",
    "  .-~~-.  \n"
    " ( .--. )\n"
    " ( '--' )\n"
    "  '-~~-'",
    "  .-~~~~-.  \n"
    " / .-~~-. \\\n"
    "( ( (><) ) )\n"
    " \\ '-~~-' /\n"
    "  '-~~~~-'",
}};
static const CellArt gate = {{
    "H",
    "HH",
    "|++|\n"
    "|++|",
    "|-++-|\n"
    "|-++-|\n"
    "|-++-|",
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

void paint_portals(const BoardPainter *painter)
{
    static const struct {
        Colour rim, depths;
    } colours[PORTAL_PAIRS] = {{RGB(4, 2, 5), RGB(2, 0, 4)},
                               {RGB(1, 4, 5), RGB(0, 2, 3)},
                               {RGB(5, 3, 1), RGB(3, 1, 0)},
                               {RGB(5, 2, 3), RGB(3, 0, 2)}};
    const SnakeBoard *board = &painter->world->board;
    for (int pair = 0; pair < PORTAL_PAIRS; pair++)
        for (int end = 0; end < 2 && board_has_portals(board, pair); end++) {
            int cell = board->portals[pair][end];
            char name[16];
            snprintf(name, sizeof name, "portal %c", 'A' + pair);
            CellBox box = layout_cell(&painter->layout, cell);
            paint_box(painter->canvas, box, PAPER(box.height == 1 ? colours[pair].depths : SOOT),
                      "  ");
            paint_art(painter, cell, &whirl, CHALK | BOLD, colours[pair].rim | BOLD);
            bool room_below = board_is_open(
                board, board_beside(board, board_beside(board, cell, DIR_DOWN), DIR_DOWN));
            paint_sign(painter, cell,
                       room_below                        ? DIR_DOWN
                       : cell_x(cell) < board->width / 2 ? DIR_RIGHT
                                                         : DIR_LEFT,
                       room_below ? 1 : 4, colours[pair].rim | DIM, name);
        }
}

void paint_passage(const BoardPainter *painter, int cell, Colour light)
{
    const SnakeBoard *board = &painter->world->board;
    for (int end = 0; end < 2 && tile_is_portal(board->tiles[cell]); end++) {
        CellBox box =
            layout_cell(&painter->layout, board->portals[board->tiles[cell] - TILE_PORTAL][end]);
        canvas_wash(painter->canvas, box.x, box.y, box.width, box.height, light);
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
    if (cell == NO_CELL)
        return;
    CellBox box = layout_cell(&painter->layout, cell);
    Direction side = doorstep_of(&world->board);
    int gap = direction_dy(side) ? 0 : 1;
    if (world_exit_is_open(world)) {
        bool lit = painter->slow || world->steps / BLINK_STEPS % 2;
        paint_box(painter->canvas, box, (lit ? GOLD : CHALK) | PAPER(SOOT) | REVERSE | BOLD,
                  ways_out[side]);
        if (world->ending)
            return;
        paint_sign(painter, cell, side, gap, GOLD | BOLD, "EXIT");
        paint_burst(painter, cell, lit ? 4 : 6, GOLD);
        return;
    }
    char sign[32];
    snprintf(sign, sizeof sign, "exit: eat %d", world->terms.quota - world->eaten);
    paint_box(painter->canvas, box, PAPER(RGB(2, 1, 0)), "  ");
    paint_art(painter, cell, &gate, GOLD | BOLD, PLAIN);
    paint_sign(painter, cell, side, gap, RGB(3, 2, 0), sign);
}

void paint_bars(const BoardPainter *painter)
{
    const SnakeWorld *world = painter->world;
    Style style = RGB(5, 4, 1) | PAPER(RGB(3, 1, 0)) | BOLD;
    for (const MovingBar *bar = world->bars; bar < world->bars + world->bar_count; bar++)
        for (int i = 0; i < bar->size; i++) {
            paint_box(painter->canvas, layout_cell(&painter->layout, bar_cell(bar, i)), style,
                      "  ");
            paint_art(painter, bar_cell(bar, i), &crate, style, PLAIN);
        }
}

void label_fixtures(const BoardPainter *painter)
{
    const SnakeWorld *world = painter->world;
    int run = 0, y = 1;
    for (; y < world->board.height - 1; y++)
        if (board_is_gap(&world->board, cell_at(0, y)))
            run++;
        else if (run)
            break;
    if (run)
        paint_sign(painter, cell_at(0, y - 1 - run / 2), DIR_RIGHT, 1, GAP_INK, "to the far side");
    if (world->bar_count)
        paint_label(painter, world->bars[0].cell, RGB(5, 3, 1), "moving wall");
}
