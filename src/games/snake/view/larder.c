#include "larder.h"

#include "../rules/food.h"
#include "../rules/hedgehog.h"
#include "../rules/melee.h"

#define LEAF RGB(3, 5, 1)
#define RIPE RGB(5, 0, 0)
#define SHINE RGB(5, 3, 3) /* still red on eight colours */
#define REMAINS (RGB(5, 3, 3) | BOLD)
#define WILTING_STEPS 8 /* of freshness left, at which a fruit darkens and its leaf drops */
#define WILTED RGB(4, 1, 0)
#define SHRIVELLED RGB(2, 1, 0)
#define FUR RGB(5, 4, 4)
#define EAR (RGB(2, 0, 1) | PAPER(RGB(5, 3, 4)) | BOLD)
#define TAIL (RGB(5, 3, 4) | BOLD)

/* clang-format off */
static const CellArt apple = {{
    "*",
    "()",
    "(##)\n"
    " ##",
    " .--. \n"
    "(####)\n"
    " '--'",
}};
/* A cell two rows high cannot be rounded with paper alone. */
static const CellArt apple_rim = {{
    "",
    "",
    ".  .\n"
    "\n"
    "\\  /\n"
    "",
    "",
}};
static const CellArt husk = {{
    "+",
    "{}",
    "{~~}\n"
    "{__}",
    " ~~~~ \n"
    "{ ~~ }\n"
    " ~~~~",
}};
static const CellArt berry = {{
    "*",
    "()",
    ".--.\n"
    "'--'",
    " .--. \n"
    "(    )\n"
    " '--'",
}};
static const CellArt sprig = {{
    "Y",
    "\\/",
    "-\\/-\n"
    " ||",
    "<>\\/<>\n"
    "  ||\n"
    "  ||",
}};
static const CellArt pellet = {{".", "o ", " () ", "  ()  "}};
static const CellArt stalk = {{
    "",
    "_/\n"
    "\n"
    "",
    " _/ \n"
    "\n"
    "\n"
    "",
    " <>/  \n"
    "\n"
    "\n"
    "\n"
    "",
}};
static const CellArt mouse = {{
    "m",
    "<:3)~ ",
    " ()_() \n"
    " (o.o)_/",
    " ()_() \n"
    " (o.o) )\n"
    " (> <)/",
}};
static const CellArt hedgehog = {{
    "w",
    " \\\\// \n"
    " (MM'>\n"
    "",
    " \\\\||// \n"
    "(MMMMM'>\n"
    " \"\" \"\"",
    "  \\\\||//  \n"
    " \\MMMMMM/ \n"
    "(MMMMMMM'>\n"
    "  \"\"  \"\"",
}};
static const CellArt hedgehog_leftwards = {{
    "w",
    " \\\\// \n"
    "<'MM) \n"
    "",
    " \\\\||// \n"
    "<'MMMMM)\n"
    "  \"\" \"\"",
    "  \\\\||//  \n"
    " \\MMMMMM/ \n"
    "<'MMMMMMM)\n"
    "  \"\"  \"\"",
}};
static const CellArt coin = {{
    "$",
    "(  )",
    "(  )\n"
    "'--'",
    " .--. \n"
    "(    )\n"
    " '--'",
}};
/* clang-format on */

/* What has scrolled out of sight leaves an arrow at the edge. */
static void paint_pointer(const BoardPainter *painter, int cell, Style style)
{
    CellBox box = layout_cell(&painter->layout, cell);
    int x = clamp_int(box.x, 0, painter->canvas->width - 1);
    int y = clamp_int(box.y, 0, painter->canvas->height - 1);
    if (x != box.x)
        canvas_put(painter->canvas, x, y, style, box.x < 0 ? '<' : '>');
    else if (y != box.y)
        canvas_put(painter->canvas, x, y, style, box.y < 0 ? '^' : 'v');
}

/* Fills a cell, but for its corners if it is large enough to spare them. */
static void paint_disc(Canvas *canvas, CellBox box, Style style)
{
    int corner = box.height > 2;
    paint_box(canvas, box, PLAIN, "  ");
    canvas_fill(canvas, box.x + corner, box.y, box.width - 2 * corner, box.height, style, ' ');
    canvas_fill(canvas, box.x, box.y + corner, box.width, box.height - 2 * corner, style, ' ');
}

static void paint_fruit(const BoardPainter *painter, const Fruit *fruit)
{
    CellBox box = layout_cell(&painter->layout, fruit->cell);
    bool ripe = fruit->fresh > WILTING_STEPS;
    Colour peel = ripe ? RIPE : fruit->fresh ? WILTED : SHRIVELLED;
    Style style = SHINE | PAPER(peel) | BOLD;
    if (painter->world->terms.mice) {
        Style fur = SOOT | PAPER(fruit->fresh ? FUR : GREY(17)) | BOLD;
        const PaintBox parts = {
            ['('] = EAR, [')'] = EAR, ['3'] = EAR, ['_'] = TAIL, ['/'] = TAIL, ['~'] = TAIL};
        paint_box(painter->canvas, box, PAPER(GREY(4)), "  "); /* the cell that counts */
        paint_whole_art(painter, fruit->cell, &mouse, fur, parts);
    } else if (painter->scraps && fruit_is_scrap(fruit)) {
        paint_art(painter, fruit->cell, &pellet, REMAINS, REMAINS);
    } else {
        if (fruit->fresh && box.height == 2)
            paint_box(painter->canvas, box, PLAIN, "  ");
        else
            paint_disc(painter->canvas, box, style);
        paint_art(painter, fruit->cell, fruit->fresh ? &apple : &husk, style, style);
        if (fruit->fresh)
            paint_art(painter, fruit->cell, &apple_rim, ALARM | BOLD, ALARM | BOLD);
        if (ripe)
            paint_art(painter, fruit->cell, &stalk, LEAF | BOLD, LEAF | BOLD);
    }
    paint_pointer(painter, fruit->cell, style);
}

/* It keeps within its own cells, since a path may run right beside them. */
static void paint_berry(const BoardPainter *painter, const Fruit *fruit)
{
    Style style = SHINE | PAPER(fruit->fresh ? RIPE : SHRIVELLED) | BOLD;
    paint_disc(painter->canvas, layout_cell(&painter->layout, fruit->cell), style);
    paint_art(painter, fruit->cell, &berry, style, style);
}

static void paint_coin(const BoardPainter *painter)
{
    int cell = painter->world->bonus;
    CellBox box = layout_cell(&painter->layout, cell);
    Style face = GOLD | PAPER(SOOT) | REVERSE | BOLD;
    paint_disc(painter->canvas, box, face);
    paint_art(painter, cell, &coin, face, GOLD | BOLD);
    paint_box(painter->canvas, box_middle(box), face,
              (const char[]){'$', (char)('0' + food_bonus_stage(painter->world))});
    paint_pointer(painter, cell, face);
}

static void paint_hedgehog(const BoardPainter *painter, int cell)
{
    Style spines = SOOT | PAPER(RGB(4, 3, 2)) | BOLD;
    paint_box(painter->canvas, layout_cell(&painter->layout, cell), spines, "  ");
    bool leftwards = hedgehog_way(painter->world) == DIR_LEFT;
    paint_art(painter, cell, leftwards ? &hedgehog_leftwards : &hedgehog, spines,
              RGB(5, 4, 3) | BOLD);
}

void paint_food(const BoardPainter *painter)
{
    const SnakeWorld *world = painter->world;
    CellPatch bunch;
    bool bunched = food_bunch(world, &bunch);
    if (bunched)
        paint_art(painter, bunch.cell + 1, &sprig, LEAF | BOLD, LEAF | BOLD);
    for (const Fruit *fruit = world->fruits; fruit < world->fruits + world->fruit_count; fruit++)
        (bunched && bunch_has(bunch, fruit->cell) ? paint_berry : paint_fruit)(painter, fruit);
    for (int i = 0; i < world->hedgehog_count; i++)
        paint_hedgehog(painter, world->hedgehogs[i]);
    if (world->bonus_steps)
        paint_coin(painter);
}
