#include "home.h"

#include <stdio.h>

#include "sprites.h"

// clang-format off
static const char *const bases[SITE_COUNT][2] = {
    {"    |>\n"
     "n_n_|_n_n\n"
     "| o   o |\n"
     "|__/^\\__|",

     "         |>>\n"
     " n_n_n   |   n_n_n\n"
     " |   |n_n|n_n|   |\n"
     " | o |  o o  | o |\n"
     " |   |  .-.  |   |\n"
     " |___|__|_|__|___|"},
    {"     |\n"
     "    /^\\\n"
     " /\\ |o| /\\\n"
     "|oo||_||oo|",

     "         |\n"
     "        / \\\n"
     "   __n /___\\  ____\n"
     "  /___\\| o | /____\\\n"
     "  |o o||   |_|o  o|\n"
     " _|___||_n_|_|_n__|_"},
    {"    |>\n"
     "  _|_|_n_\n"
     "__|o o o|__\n"
     "\\_________/",

     "         |>>\n"
     "       __|__  ||\n"
     "    __|_o_o_|_||_\n"
     " __|_o_o_o_o_o_o_|___\n"
     " \\   .   .   .   .  /\n"
     "  \\________________/"},
};
// clang-format on

/* More of them as the hull goes. */
static void draw_fires(Canvas *canvas, ChartCell roof, const Defend *defend)
{
    for (int fire = 0; fire < (HULL_MAX + 1 - defend->hull) / 3; fire++) {
        int x = roof.x - 3 + 3 * fire, sway = (defend->time / 40 + fire) % 2;
        canvas_put(canvas, x, roof.y, RGB(5, 4, 0) | PAPER(RGB(2, 0, 0)) | BOLD, 'W');
        canvas_put(canvas, x, roof.y - 1, RGB(5, 2, 0) | BOLD, "()"[sway]);
        canvas_put(canvas, x + sway, roof.y - 2, GREY(12), ")("[sway]);
    }
}

void home_draw(Canvas *canvas, const Chart *chart, const Defend *defend)
{
    ChartCell at = chart_ground(chart, land_base(&defend->land));
    at.y += chart->large;
    Sprite sprite = sprite_of(bases[defend->site][chart->large]);
    sprite.lamps = defend->hull ? "o>" : "";
    sprite.light = RGB(5, 4, 0) | BOLD;
    sprite_make_room(canvas, &sprite, at.x, at.y, false);
    sprite_draw(canvas, &sprite, at.x, at.y,
                (defend->hull ? RGB(5, 5, 4) | BOLD : GREY(9)) | PAPER(GREY(3)), false);
    draw_fires(canvas, (ChartCell){at.x, at.y + 3 - sprite.height}, defend);
    char label[24];
    int length = snprintf(label, sizeof label, "%s", defend_site(defend)->base_name);
    if (defend->hull < HULL_MAX)
        length += snprintf(label + length, sizeof label - (size_t)length, " %d/%d", defend->hull,
                           HULL_MAX);
    canvas_text(canvas, at.x - length / 2, at.y + 1,
                (2 * defend->hull > HULL_MAX ? RGB(5, 5, 4) : RGB(5, 2, 1) | BOLD) | PAPER(GREY(3)),
                label);
}
