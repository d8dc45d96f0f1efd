#include "coils.h"

#include <stdio.h>

#include "../rules/clinch.h"
#include "../rules/coil.h"
#include "../rules/weakness.h"
#include "sparks.h"

#define HINT_REACH 4 /* cells from closing within which a ring is shown */
#define LIT_STEPS 4  /* of a flash; its points stay longer */
#define RING_GLOW RGB(2, 2, 0)
#define PATH RGB(2, 1, 0)

/* Going clockwise, the way on from a cell of a lap's edge. */
static char arrow_at(CellPatch lap, int x, int y)
{
    if (y == 0 && x < lap.width - 1)
        return '>';
    if (x == lap.width - 1 && y < lap.height - 1)
        return 'v';
    return y == lap.height - 1 && x > 0 ? '<' : '^';
}

/* The floor that it goes round is swept bare, so that only the path and the prey show. */
void paint_orbit(const BoardPainter *painter, CellPatch prey, int margin)
{
    CellPatch lap = {prey.cell - cell_at(margin, margin), prey.width + 2 * margin,
                     prey.height + 2 * margin};
    for (int i = 0; i < lap.width * lap.height; i++) {
        int cell = patch_cell(lap, i), x = i % lap.width, y = i / lap.width;
        if (cell < 0 || cell >= BOARD_CELLS || !board_is_open(&painter->world->board, cell))
            continue;
        CellBox box = layout_cell(&painter->layout, cell), middle = box_middle(box);
        bool path = patch_distance(prey, cell) == margin;
        bool corner = x % (lap.width - 1) == 0 && y % (lap.height - 1) == 0;
        paint_box(painter->canvas, box, PAPER(path ? PATH : painter->dressing->floor), "  ");
        if (path && (corner || x == lap.width / 2 || y == lap.height / 2))
            canvas_fill(painter->canvas, middle.x, middle.y, min_int(box.height, middle.width), 1,
                        GOLD | BOLD, arrow_at(lap, x, y));
        else if (path)
            canvas_put(painter->canvas, middle.x, middle.y, GOLD, '.');
    }
}

static bool has_prey(const BoardPainter *painter, const CellSet *inside)
{
    const SnakeWorld *world = painter->world;
    for (const Fruit *fruit = world->fruits; fruit < world->fruits + world->fruit_count; fruit++)
        if (set_has(inside, fruit->cell) && !(painter->scraps && fruit_is_scrap(fruit)))
            return true;
    for (int cell = NO_CELL; (cell = set_next(inside, cell)) != NO_CELL;)
        if (world->holds[cell] > HOLDS_FRUIT && world->holds[cell] != HOLDS_BAR &&
            world->holds[cell] != HOLDS_SNARE && world->holds[cell] != HOLDS_BOSS)
            return true;
    return weakness_is_within(world, inside);
}

static void wash(const BoardPainter *painter, int cell, Colour paper)
{
    CellBox box = layout_cell(&painter->layout, cell);
    canvas_wash(painter->canvas, box.x, box.y, box.width, box.height, paper);
}

void paint_open_ring(const BoardPainter *painter, int who)
{
    SnakeCoil coil;
    if (!painter->world->terms.coils || !coil_find(painter->world, who, HINT_REACH, &coil) ||
        !has_prey(painter, &coil.inside))
        return;
    for (int cell = NO_CELL; (cell = set_next(&coil.inside, cell)) != NO_CELL;)
        wash(painter, cell, RING_GLOW);
    for (int cell = NO_CELL; (cell = set_next(&coil.gap, cell)) != NO_CELL;)
        if (board_is_open(&painter->world->board, cell))
            paint_box(painter->canvas, box_middle(layout_cell(&painter->layout, cell)), GOLD | BOLD,
                      "::");
}

/* The snake's colour, which dies down to embers. A ring with nothing in it only glows. */
void paint_squeeze(const BoardPainter *painter, int who, Colour colour)
{
    const SnakeBoard *board = &painter->world->board;
    const CoilFlash *flash = &painter->world->snakes[who].flash;
    int age = FLASH_STEPS - flash->steps;
    if (age >= (flash->points ? LIT_STEPS : LIT_STEPS / 2))
        return;
    for (int cell = NO_CELL; (cell = set_next(&flash->inside, cell)) != NO_CELL;) {
        CellBox box = layout_cell(&painter->layout, cell);
        if (!board_is_open(board, cell))
            continue;
        if (!flash->points)
            wash(painter, cell, RING_GLOW);
        else if (age == 0)
            paint_box(painter->canvas, box, CHALK | PAPER(colour) | BOLD, "><");
        else
            paint_box(painter->canvas, box,
                      CHALK | PAPER(colour_lit(colour, 1 - 0.18 * age)) | BOLD,
                      age == 1   ? "**"
                      : age == 2 ? "+ "
                                 : ". ");
    }
}

/* A rim of sparks shows how far it reaches. It keeps still, to save bytes. */
void paint_shock(const BoardPainter *painter, int who, Colour colour)
{
    const CoilFlash *flash = &painter->world->snakes[who].flash;
    if (!flash->points || FLASH_STEPS - flash->steps >= LIT_STEPS)
        return;
    CellSet shock = clinch_shock(&flash->inside, SHOCK_REACH),
            within = clinch_shock(&flash->inside, SHOCK_REACH - 1);
    for (int cell = NO_CELL; (cell = set_next(&shock, cell)) != NO_CELL;)
        if (board_is_open(&painter->world->board, cell) && !set_has(&within, cell))
            paint_box(painter->canvas, layout_cell(&painter->layout, cell), colour | BOLD, "* ");
}

void paint_coil_news(const BoardPainter *painter, int who)
{
    const Snake *snake = &painter->world->snakes[who];
    if (snake->smarts > SMART_STEPS / 2)
        paint_label(painter, snake->head, ALARM | PAPER(SLATE) | BOLD, "Ouch!");
    if (!snake->flash.points || snake->flash.steps == FLASH_STEPS)
        return;
    int middle = set_middle(&snake->flash.inside);
    if (!painter->slow && !painter->scraps) /* in the arena it would pass for the shock */
        paint_blast(painter, middle, FLASH_STEPS - 1 - snake->flash.steps, GOLD);
    char text[16];
    int length = snprintf(text, sizeof text, "+%d", snake->flash.points);
    CellBox box = box_middle(layout_cell(&painter->layout, middle));
    canvas_text(painter->canvas, box.x + 1 - length / 2, box.y, GOLD | PAPER(SOOT) | BOLD, text);
}
