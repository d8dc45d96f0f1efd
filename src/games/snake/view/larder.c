#include "larder.h"

#include "../rules/food.h"
#include "../rules/melee.h"

#define WILTING_STEPS 5 /* the last of a fruit's freshness */
#define LEAF RGB(1, 4, 0)
#define PEEL RGB(5, 4, 2) /* of a fruit that has shrivelled */

typedef struct {
    Colour skin;
    CellArt flesh, rind, stalk;
} FruitArt;

/* clang-format off */
static const FruitArt apple = {
    .skin = RGB(4, 0, 0),
    .flesh = {{
        "*",
        "__",
        "::::\n"
        " ::",
        " o::: \n"
        "::::::\n"
        " ::::",
    }},
    .rind = {{
        "",
        "(  )",
        "      \n"
        "(    )\n"
        " \\  /\n"
        "",
        "        \n"
        " /    \\\n"
        "(      )\n"
        " \\    /\n"
        "",
    }},
    .stalk = {{
        "",
        "_/\n"
        "\n"
        "",
        "_\\/_\n"
        "\n"
        "\n"
        "",
        " \\_,\n"
        "\n"
        "\n"
        "\n"
        "",
    }},
};
/* Only for tall cells: on one row, a pair of cherries looks like a rival's eyes. */
static const FruitArt cherries = {
    .skin = RGB(3, 0, 0),
    .flesh = {{
        "",
        "",
        "    \n"
        "_  _",
        "      \n"
        "\n"
        "__  __",
    }},
    .rind = {{
        "",
        "",
        "      \n"
        "( )( )",
        "        \n"
        "\n"
        "(  )(  )",
    }},
    .stalk = {{
        "",
        "",
        "   _, \n"
        "  /\\\n"
        "\n"
        "",
        "    _,  \n"
        "   /\\\n"
        "  /  \\\n"
        "\n"
        "",
    }},
};
static const CellArt berry = {{
    "*",
    "()",
    " _, \n"
    "(__)",
    "  _,  \n"
    " /  \\\n"
    " \\__/",
}};
static const CellArt husk = {{
    "+",
    " _, \n"
    "{~~}\n"
    "",
    " _, \n"
    "{~~}",
    "  _,  \n"
    " {~~}\n"
    " {__}",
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
static const CellArt coin = {{
    "$",
    "(  )",
    " .--. \n"
    "(    )\n"
    " '--'",
    " .----. \n"
    "(      )\n"
    " '----'",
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

static void paint_fruit(const BoardPainter *painter, const Fruit *fruit, FruitLook look)
{
    CellBox box = layout_cell(&painter->layout, fruit->cell);
    const FruitArt *art = box.height > 1 && cell_x(fruit->cell) % 2 ? &cherries : &apple;
    Colour skin = look.golden ? RGB(4, 3, 0) : art->skin;
    if (fruit->fresh <= WILTING_STEPS && !look.remains)
        skin = RGB(3, 1, 0);
    Style outline = colour_mix(skin, RGB(5, 4, 4), 0.6) | BOLD;
    paint_box(painter->canvas, box, PLAIN, "  ");
    if (painter->world->terms.mice) {
        Style fur = (fruit->fresh ? RGB(5, 4, 4) : FAINT) | BOLD;
        paint_art(painter, fruit->cell, &mouse, fur, fur);
    } else if (!fruit->fresh) {
        paint_art(painter, fruit->cell, &husk, PEEL | PAPER(RGB(2, 1, 0)) | BOLD, PEEL | BOLD);
    } else if (look.remains && fruit->fresh <= REMAINS_STEPS) {
        paint_art(painter, fruit->cell, &berry, box.height == 1 ? outline | PAPER(skin) : outline,
                  outline);
    } else {
        paint_art(painter, fruit->cell, &art->flesh, outline | PAPER(skin), outline);
        paint_art(painter, fruit->cell, &art->rind, outline, outline);
        paint_art(painter, fruit->cell, &art->stalk, LEAF | BOLD, LEAF | BOLD);
    }
    paint_pointer(painter, fruit->cell, outline);
}

static void paint_coin(const BoardPainter *painter)
{
    int cell = painter->world->bonus;
    CellBox box = layout_cell(&painter->layout, cell);
    Style face = GOLD | PAPER(SOOT) | REVERSE | BOLD;
    paint_box(painter->canvas, box, PLAIN, "  ");
    paint_art(painter, cell, &coin, GOLD | BOLD, GOLD | BOLD);
    paint_box(painter->canvas,
              (CellBox){box.x + max_int(box.width / 2 - 1, 0), box.y + (box.height - 1) / 2,
                        min_int(box.width, 2), 1},
              face, (const char[]){'$', (char)('0' + food_bonus_stage(painter->world))});
    paint_pointer(painter, cell, face);
}

void paint_food(const BoardPainter *painter, FruitLook look)
{
    const SnakeWorld *world = painter->world;
    for (const Fruit *fruit = world->fruits; fruit < world->fruits + world->fruit_count; fruit++)
        paint_fruit(painter, fruit, look);
    if (world->bonus_steps)
        paint_coin(painter);
}
