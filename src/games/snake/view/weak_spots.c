#include "weak_spots.h"

#include "../rules/food.h"
#include "../rules/weakness.h"
#include "beasts.h"

#define SILK GREY(19)
#define SPARK RGB(2, 5, 5)
#define WATER (RGB(1, 3, 5) | PAPER(RGB(0, 0, 1)) | BOLD)
#define FLOE (RGB(0, 1, 2) | PAPER(RGB(3, 4, 5)))
#define ICE_RIM (CHALK | PAPER(RGB(0, 0, 1)) | BOLD)

/* clang-format off */
static const CellArt halo = {{
    "",
    " \\||/ \n"
    "-(  )-\n"
    " /||\\",
    "  \\ || /  \n"
    "--(    )--\n"
    "--(    )--\n"
    "  / || \\",
    "  \\  ||  /  \n"
    "  /      \\\n"
    "-(        )-\n"
    "  \\      /\n"
    "  /  ||  \\",
}};
/* clang-format on */

/* From a cell to the middle of a box, over nothing but floor. With glyph 0 it goes by the slope. */
static void paint_ray(const BoardPainter *painter, int from, CellBox to, Style style, char glyph)
{
    CellBox a = box_middle(layout_cell(&painter->layout, from)), b = box_middle(to);
    int dx = b.x - a.x, dy = b.y - a.y, steps = max_int(max_int(abs(dx), abs(dy)), 1);
    for (int i = 0; i <= steps; i++) {
        double y = a.y + (double)dy * i / steps, sag = y - nearest_int(y);
        char level = (char)(sag < -0.17 ? '\'' : sag > 0.17 ? '.' : '-');
        char steep = (char)(abs(dx) * 2 < abs(dy) ? '|' : dx * dy > 0 ? '\\' : '/');
        paint_spark(painter, a.x + nearest_int((double)dx * i / steps), nearest_int(y), style,
                    (char)(glyph               ? glyph
                           : abs(dx) > abs(dy) ? level
                                               : steep));
    }
}

void paint_threads(const BoardPainter *painter)
{
    const SnakeBoss *boss = &painter->world->boss;
    BossWeakness weakness = lairs[boss->kind].weakness;
    for (int i = 0; weakness == WEAK_PEGS && i < boss->mark_count; i++)
        paint_ray(painter, boss->marks[i], boss_box(painter), SILK, 0);
    if (weakness == WEAK_POLES && boss->mark_count == 2)
        paint_ray(painter, boss->marks[0], layout_cell(&painter->layout, boss->marks[1]),
                  SPARK | BOLD, '~');
}

static void paint_mark(const BoardPainter *painter, int cell, Colour colour, const char *pair)
{
    CellBox box = layout_cell(&painter->layout, cell);
    Style face = colour | PAPER(SOOT) | REVERSE | BOLD;
    paint_box(painter->canvas, box, face, "  ");
    paint_art(painter, cell, &halo, face, colour | BOLD);
    paint_box(painter->canvas, box_middle(box), face, pair);
}

void paint_weak_spots(const BoardPainter *painter)
{
    const SnakeBoss *boss = &painter->world->boss;
    BossWeakness weakness = lairs[boss->kind].weakness;
    for (int cell = NO_CELL; (cell = set_next(&boss->hole, cell)) != NO_CELL;) {
        CellBox box = layout_cell(&painter->layout, cell);
        paint_box(painter->canvas, box, boss->fuse ? FLOE : WATER, boss->fuse ? "/_" : "~~");
        if (!boss->fuse && cell_y(cell) && !set_has(&boss->hole, cell - cell_at(0, 1)))
            paint_box(painter->canvas, (CellBox){box.x, box.y, box.width, 1}, ICE_RIM, "\\/");
    }
    for (int i = 0; i < boss->mark_count; i++) {
        char stage = (char)('0' + (BONUS_STAGES * boss->fuse + EMBER_STEPS - 1) / EMBER_STEPS);
        if (weakness == WEAK_EMBER)
            paint_mark(painter, boss->marks[i], RGB(5, 2, 0), (const char[]){'*', stage});
        else if (weakness == WEAK_POLES)
            paint_mark(painter, boss->marks[i], i ? SPARK : RGB(5, 3, 2), i ? "--" : "++");
        else
            paint_mark(painter, boss->marks[i], SPARK, "[]");
    }
}

void paint_blow(const BoardPainter *painter)
{
    const SnakeBoss *boss = &painter->world->boss;
    const CoilFlash *flash = &painter->world->snakes[0].flash;
    BossWeakness weakness = lairs[boss->kind].weakness;
    if (!boss->hurt || boss->clock > REELING_STEPS || !flash->points)
        return;
    int from = set_middle(&flash->inside);
    CellBox to = boss_box(painter);
    if (weakness == WEAK_POLES)
        paint_ray(painter, from, to, CHALK | PAPER(RGB(0, 3, 5)) | BOLD, 'Z');
    else if (weakness == WEAK_EMBER)
        paint_ray(painter, from, to, GOLD | PAPER(RGB(5, 1, 0)) | BOLD, '*');
}
