#include "sparks.h"

#include <assert.h>
#include <stdio.h>

#define LABEL_STEPS 6
#define BLAST_AGES 3
#define FIREWORKS 14
#define FIREWORK_TICKS 10 /* between one and the next, and for its sparks to fly further */

/* A ring of sparks, about that many columns out from a cell. */
static void paint_burst(const BoardPainter *painter, int cell, int radius, Style style)
{
    static const char rays[3][4] = {"\\|/", "- -", "/|\\"};
    CellBox box = layout_cell(&painter->layout, cell);
    int across = radius * (painter->layout.cell_height + 1) / 2, down = max_int(across / 2, 1);
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            paint_spark(painter, box.x + (dx > 0) * (box.width - 1) + dx * (across + !dy),
                        box.y + (dy > 0) * (box.height - 1) + dy * down, style,
                        rays[dy + 1][dx + 1]);
}

void paint_blast(const BoardPainter *painter, int cell, int age, Colour colour)
{
    if (age < 0 || age >= BLAST_AGES)
        return;
    paint_burst(painter, cell, 2 + 2 * age, (age ? colour : CHALK) | BOLD);
    paint_burst(painter, cell, 4 + 2 * age, colour | (age < BLAST_AGES - 1 ? BOLD : DIM));
}

void paint_meal(const BoardPainter *painter, const Meal *meal)
{
    if (!meal->points || meal->age >= (meal->bonus ? 2 * LABEL_STEPS : LABEL_STEPS))
        return;
    char text[16];
    snprintf(text, sizeof text, "+%d", meal->points);
    if (meal->age > 0)
        paint_label(painter, meal->cell, GOLD | PAPER(SLATE) | BOLD, text);
    if (!painter->slow && painter->layout.cell_height > 1 && meal->age <= meal->bonus)
        paint_burst(painter, meal->cell, 2 * meal->age + 2, GOLD | BOLD);
}

void paint_fireworks(const BoardPainter *painter, int ticks)
{
    static const Colour colours[] = {GOLD, RGB(5, 2, 5), RGB(1, 5, 5), LIME};
    const SnakeBoard *board = &painter->world->board;
    Rng rng = painter->world->rng;
    for (int i = 0; i < FIREWORKS; i++) {
        int x = rng_int(&rng, 0, board->width - 1);
        int y = rng_int(&rng, 0, board->height - 1);
        paint_blast(painter, cell_at(x, y), ticks / FIREWORK_TICKS - i,
                    colours[i % COUNT(colours)]);
    }
}

void paint_countdown(Canvas *canvas, int x, int y, int digit)
{
    /* clang-format off */
    static const char *const digits[COUNTDOWN_MAX] = {
        " ##\n###\n ##\n ##\n####",
        "#####\n    ##\n ####\n##\n######",
        "#####\n    ##\n ####\n    ##\n#####",
        "##  ##\n##  ##\n######\n    ##\n    ##",
        "######\n##\n#####\n    ##\n#####",
    };
    /* clang-format on */
    assert(digit >= 1 && digit <= COUNTDOWN_MAX);
    canvas_sprite(canvas, x - 3, y, GOLD | PAPER(RGB(3, 2, 0)) | BOLD, digits[digit - 1]);
}
