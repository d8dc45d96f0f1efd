#include "sparks.h"

#include <assert.h>
#include <stdio.h>

#define LABEL_STEPS 6
#define BLAST_AGES 3
#define SPLASH_STEPS 3
#define JUICE RGB(5, 2, 2)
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

/* Drops of juice fly from its corners. A small cell has bytes for only the upper two. */
static void paint_splash(const BoardPainter *painter, const Meal *meal)
{
    CellBox box = layout_cell(&painter->layout, meal->cell);
    int out = meal->age + 1;
    Style style = (meal->bonus ? GOLD : JUICE) | BOLD;
    for (int corner = 0; corner < (box.height > 1 ? 4 : 2); corner++)
        paint_spark(painter, corner % 2 ? box.x + box.width - 1 + 2 * out : box.x - 2 * out,
                    corner / 2 ? box.y + box.height - 1 + out : box.y - out, style,
                    "*o."[meal->age]);
    if (box.height > 1 && meal->age < 2)
        paint_burst(painter, meal->cell, 2 * out, (meal->age ? GOLD : CHALK) | BOLD);
}

void paint_meal(const BoardPainter *painter, const Meal *meal, bool priced)
{
    if (!meal->points || meal->age >= (meal->bonus ? 2 * LABEL_STEPS : LABEL_STEPS))
        return;
    char text[16];
    snprintf(text, sizeof text, "+%d", meal->points);
    if (meal->age > 0 && priced)
        paint_label(painter, meal->cell, GOLD | BOLD, text);
    if (!painter->slow &&
        meal->age < (painter->layout.cell_height > 1 ? SPLASH_STEPS : 1 + meal->bonus))
        paint_splash(painter, meal);
}

void paint_balk(const BoardPainter *painter)
{
    const SnakeWorld *world = painter->world;
    const Snake *snake = &world->snakes[0];
    if (snake_hazard(world, 0, board_next(&world->board, snake->head, snake_aim(snake))))
        paint_label(painter, snake->head, SOOT | PAPER(world->balks % 2 ? ALARM : CHALK) | BOLD,
                    " Turn! ");
}

void paint_crash(const BoardPainter *painter, int who, int age)
{
    const SnakeWorld *world = painter->world;
    const Snake *snake = &world->snakes[who];
    int hit = board_next(&world->board, snake->head, snake->heading);
    paint_blast(painter, snake->head, age, GOLD);
    if (segment_owner(world, hit) < 0 || world->snakes[segment_owner(world, hit)].head != hit)
        paint_box(painter->canvas, layout_cell(&painter->layout, hit),
                  RGB(5, 0, 0) | PAPER(age % 2 ? GOLD : CHALK) | BOLD, "><");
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
