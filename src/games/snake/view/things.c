#include "things.h"

#include <stdio.h>

#include "../rules/food.h"

#define WILTING_STEPS 5 /* the last of a fruit's freshness */
#define LABEL_STEPS 6
#define BLINK_STEPS 5

/* A round thing that fills a cell: two glyphs in a small one, and wrapped in a rind in a larger. */
static void paint_round(const BoardPainter *painter, int cell, Style style, const char *rind,
                        const char *heart)
{
    CellBox core = layout_core(&painter->layout, cell);
    if (painter->layout.cell_height == 1) {
        paint_box(painter->canvas, core, style, heart ? heart : rind);
        return;
    }
    paint_bead(painter->canvas, core, style, rind);
    CellBox middle = {core.x + core.width / 2 - 1, core.y + (core.height - 1) / 2, 2, 1};
    if (heart || core.height == 1)
        paint_box(painter->canvas, middle, style, heart ? heart : "__");
}

/* What has scrolled out of sight leaves an arrow at the edge. */
static void paint_pointer(const BoardPainter *painter, int cell, Style style)
{
    CellBox core = layout_core(&painter->layout, cell);
    int x = clamp_int(core.x, 0, painter->canvas->width - 1);
    int y = clamp_int(core.y, 0, painter->canvas->height - 1);
    if (x != core.x)
        canvas_put(painter->canvas, x, y, style, core.x < 0 ? '<' : '>');
    else if (y != core.y)
        canvas_put(painter->canvas, x, y, style, core.y < 0 ? '^' : 'v');
}

static void paint_fruit(const BoardPainter *painter, const Fruit *fruit)
{
    Style style = FRUIT_STYLE;
    if (!fruit->fresh)
        style = RGB(4, 3, 2) | PAPER(RGB(1, 0, 0));
    else if (fruit->fresh <= WILTING_STEPS)
        style = CHALK | PAPER(RGB(3, 1, 0)) | BOLD;
    const char *rind = fruit->fresh ? "()" : "{}", *speck = fruit->fresh ? "*" : "+";
    paint_round(painter, fruit->cell, style, painter->layout.cell_width == 1 ? speck : rind, NULL);
    CellBox core = layout_core(&painter->layout, fruit->cell);
    if (painter->layout.cell_height > 1)
        canvas_sprite(painter->canvas, core.x + core.width / 2 - 1, core.y - 1,
                      fruit->fresh ? LIME : FAINT, fruit->fresh ? "_/" : "_,");
    paint_pointer(painter, fruit->cell, style);
}

static void paint_bonus(const BoardPainter *painter)
{
    Style style = GOLD | PAPER(SOOT) | REVERSE | BOLD;
    const char face[] = {'$', (char)('0' + food_bonus_stage(painter->world))};
    paint_round(painter, painter->world->bonus, style, "[]", face);
    paint_pointer(painter, painter->world->bonus, style);
}

static void paint_portal(const BoardPainter *painter, int pair, Style style)
{
    const char letters[] = {(char)('A' + pair), (char)('A' + pair)};
    for (int end = 0; end < 2; end++) {
        int cell = painter->world->board.portals[pair][end];
        CellBox box = layout_cell(&painter->layout, cell);
        if (box.height > 1)
            paint_box(painter->canvas, box, style, "~~");
        paint_round(painter, cell, style, "()", letters);
    }
}

void paint_passage(const BoardPainter *painter, int cell, Colour light)
{
    char tile = painter->world->board.tiles[cell];
    if (tile_is_portal(tile))
        paint_portal(painter, tile - TILE_PORTAL, SOOT | PAPER(light) | BOLD);
}

static void paint_exit(const BoardPainter *painter)
{
    const SnakeWorld *world = painter->world;
    CellBox box = layout_cell(&painter->layout, world->board.exit);
    if (!world_exit_is_open(world)) {
        paint_box(painter->canvas, box, GOLD | PAPER(GREY(7)) | BOLD, "##");
        return;
    }
    bool lit = painter->slow || world->steps / BLINK_STEPS % 2;
    paint_box(painter->canvas, box, (lit ? GOLD : CHALK) | PAPER(SOOT) | REVERSE | BOLD, "GO");
    if (!world->ending)
        paint_burst(painter, world->board.exit, lit ? 2 : 4, GOLD);
}

void paint_things(const BoardPainter *painter)
{
    static const Colour portal_papers[PORTAL_PAIRS] = {RGB(3, 0, 4), RGB(0, 2, 3), RGB(3, 1, 0),
                                                       RGB(1, 1, 5)};
    const SnakeWorld *world = painter->world;
    for (int pair = 0; pair < PORTAL_PAIRS; pair++)
        if (world->board.tiles[world->board.portals[pair][0]] == TILE_PORTAL + pair)
            paint_portal(painter, pair, CHALK | PAPER(portal_papers[pair]) | BOLD);
    if (world->board.exit != NO_CELL)
        paint_exit(painter);
    for (const MovingBar *bar = world->bars; bar < world->bars + world->bar_count; bar++)
        for (int i = 0; i < bar->size; i++)
            paint_box(painter->canvas, layout_cell(&painter->layout, bar_cell(bar, i)),
                      SOOT | PAPER(RGB(4, 2, 0)), "XX");
    for (const Fruit *fruit = world->fruits; fruit < world->fruits + world->fruit_count; fruit++)
        paint_fruit(painter, fruit);
    if (world->bonus_steps)
        paint_bonus(painter);
}

void paint_meal(const BoardPainter *painter, const Meal *meal)
{
    if (!meal->points || meal->age >= (meal->bonus ? 2 * LABEL_STEPS : LABEL_STEPS))
        return;
    char text[16];
    snprintf(text, sizeof text, "+%d", meal->points);
    if (meal->age > 0)
        paint_label(painter, meal->cell, GOLD, text);
    int sparkling = meal->bonus ? 2 : painter->layout.cell_height > 1; /* steps */
    if (!painter->slow && meal->age < sparkling)
        paint_burst(painter, meal->cell, 2 * meal->age + 1, GOLD);
}
