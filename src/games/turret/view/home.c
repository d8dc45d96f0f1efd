#include "home.h"

#include "sprites.h"

/* A drawing, and under each of its glyphs a letter for its paint. */
typedef struct {
    const char *rows, *coats;
} Building;

// clang-format off
static const Building bases[SITE_COUNT][2] = {
    {
        {"    |>\n"
         "nnn | nnn\n"
         "|o|nnn|o|\n"
         "| |.-.| |\n"
         "|_|| ||_|",

         "    lf\n"
         "lll l lll\n"
         "wyslllwys\n"
         "wwswwwwws\n"
         "wwsgggwws"},
        {"          |>>\n"
         "n_n_n     |     n_n_n\n"
         "|   |  n_n|n_n  |   |\n"
         "| o |__| o o |__| o |\n"
         "|   |    .-.    |   |\n"
         "|___|____| |____|___|",

         "          lff\n"
         "lllll     l     lllll\n"
         "wwwws  lllllll  wwwws\n"
         "wwywsllwwywywsllwwyws\n"
         "wwwwsswwwwwwwwwwwwwws\n"
         "wwwwsswwwgggwwwwwwwws"},
    },
    {
        {"     |>\n"
         " __ /^\\ __\n"
         "/__\\|o|/__\\\n"
         "|oo||_||oo|",

         "     lf\n"
         " ee rrr ee\n"
         "rrrrwysrrrr\n"
         "wyyswgswyys"},
        {"         |>>\n"
         "        /^\\\n"
         "  ___  /___\\  ____\n"
         " /___\\ | o | /____\\\n"
         " |o o|_|   |_|o  o|\n"
         " |___|_|_n_|_|_n__|",

         "         lff\n"
         "        rrr\n"
         "  eee  rrrrr  eeee\n"
         " rrrrr wwyws rrrrrr\n"
         " wywyslwwwwslwywwys\n"
         " wwwwsswwgwsswwgwws"},
    },
    {
        {"    |>\n"
         "  _|_|_n_\n"
         "__|o o o|__\n"
         "\\_________/",

         "    lf\n"
         "  lwwslel\n"
         "llwywywysll\n"
         "hhhhhhhhhhh"},
        {"         |>>\n"
         "       __|__  __\n"
         "    __|_o_o_|_||_\n"
         " __|_o_o_o_o_o_o_|___\n"
         " \\   o   o   o   o  /\n"
         "  \\________________/",

         "         lff\n"
         "       lllll  ee\n"
         "    llwwywywslrrl\n"
         " llwwywywywywywywslll\n"
         " hhhhhhhhhhhhhhhhhhhh\n"
         "  hhhhhhhhhhhhhhhhhh"},
    },
};
// clang-format on

#define RUIN (GREY(12) | PAPER(GREY(3)))

static const PaintBox paints = {
    ['w'] = GREY(7) | PAPER(GREY(21)),          /* wall */
    ['s'] = GREY(4) | PAPER(GREY(14)),          /* wall in shade */
    ['y'] = RGB(5, 5, 1) | PAPER(GREY(6)),      /* window */
    ['g'] = GREY(14) | PAPER(GREY(3)),          /* gate */
    ['r'] = RGB(2, 4, 5) | PAPER(RGB(0, 1, 2)), /* roof */
    ['e'] = RGB(0, 1, 2) | BOLD,                /* its edge */
    ['h'] = GREY(21) | PAPER(GREY(5)),          /* hull */
    ['f'] = RGB(5, 5, 0) | BOLD,                /* flag */
    ['l'] = GREY(23) | BOLD,                    /* a line against the sky */
};
static const PaintBox ruins = {['w'] = RUIN, ['s'] = RUIN, ['g'] = RUIN, ['h'] = RUIN};

/* More of them as the hull goes. */
static void draw_fires(Canvas *canvas, ChartCell roof, const Defend *defend)
{
    for (int fire = 0; fire < (HULL_MAX + 1 - defend->hull) / 3; fire++) {
        int x = roof.x - 3 + 3 * fire;
        canvas_put(canvas, x, roof.y, RGB(5, 5, 0) | PAPER(RGB(5, 1, 0)) | BOLD, 'W');
        canvas_put(canvas, x, roof.y - 1, RGB(5, 3, 0) | BOLD,
                   "()"[(defend->time / 40 + fire) % 2]);
    }
}

void home_draw(Canvas *canvas, const Chart *chart, const Defend *defend)
{
    const Building *building = &bases[defend->site][chart->large];
    Sprite shape = sprite_of(building->rows);
    ChartCell at = chart_ground(chart, land_base(&defend->land));
    at.x = clamp_int(at.x, shape.width / 2, canvas->width - 1 - shape.width / 2);
    at.y += shape.height > 4;
    sprite_make_room(canvas, &shape, at.x, at.y, false);
    canvas_painted(canvas, at.x - shape.width / 2, at.y + 1 - shape.height, building->rows,
                   building->coats, defend->hull ? paints : ruins, RUIN);
    draw_fires(canvas, (ChartCell){at.x, at.y + 3 - shape.height}, defend);
}
