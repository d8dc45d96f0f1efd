/* The backdrop. It keeps still, so it costs nothing on the wire. */
#include <stdlib.h>

#include "view.h"

#define FLAG_COLUMN 62

static void draw_sky(Canvas *canvas)
{
    static const Hole stars[] = {{3, 1},  {11, 5}, {19, 0}, {26, 7}, {33, 2}, {44, 5},
                                 {51, 0}, {57, 8}, {61, 3}, {77, 6}, {5, 8}};
    for (int i = 0; i < COUNT(stars); i++)
        canvas_put(canvas, stars[i].x, stars[i].y, DIM, '.');
    canvas_sprite(canvas, 70, 0, YELLOW,
                  " .-.\n"
                  "( (\n"
                  " `-'");
}

static void draw_horizon(Canvas *canvas)
{
    canvas_sprite(
        canvas, 0, HORIZON_ROW - 4, BLUE,
        "       /\\                                                              /\\\n"
        "   /\\ /''\\    /\\                                             /\\       /''\\ /\\\n"
        "  /  /    \\  /  \\_                                     _    /  \\  /\\ /    \\  \\\n"
        "_/  /      \\/     \\__.--._                       _.--./ \\__/    \\/  /      \\  \\_");
    canvas_fill(canvas, 0, HORIZON_ROW, FIELD_WIDTH, 1, GREEN | DIM, '_');
    canvas_sprite(canvas, 35, HORIZON_ROW - 2, DIM,
                  "  __    _\n"
                  " /__\\__| |\n"
                  " |_n|__|_|");
    canvas_text(canvas, 3, HORIZON_ROW, GREEN, "^^_^^^");
    canvas_text(canvas, 22, HORIZON_ROW, GREEN, "^_^^");
    canvas_text(canvas, 48, HORIZON_ROW, GREEN, "^^");
    canvas_text(canvas, 70, HORIZON_ROW, GREEN, "^^^_^");
}

/* A line on the ground that runs straight away from the player, `x` to one side. Where it is
 * shallow, glyphs that sit high, midway and low in their cells keep it smooth. */
static void draw_furrow(Canvas *ground, double x)
{
    double columns_a_row = 2 * x / ufo_camera.eye.y;
    for (int column = 0; column < FIELD_WIDTH; column++) {
        double below = (column - ufo_camera.column) / columns_a_row - 0.5;
        if (below < 0 || below >= ground->height)
            continue;
        int thirds = (int)(3 * below);
        char steep = x < 0 ? '/' : '\\';
        canvas_put(ground, column, thirds / 3, GREEN,
                   fabs(columns_a_row) > 1 ? "'-."[thirds % 3] : steep);
    }
}

static void draw_ground(Canvas *canvas)
{
    static const double furrows[] = {3, 15, 36};
    Canvas ground =
        canvas_view(canvas, 0, HORIZON_ROW + 1, FIELD_WIDTH, PANEL_ROW - HORIZON_ROW - 1);
    for (int i = 0; i < COUNT(furrows); i++) {
        draw_furrow(&ground, -furrows[i]);
        draw_furrow(&ground, furrows[i]);
    }
}

static void draw_flag(Canvas *canvas, int wind)
{
    int top = HORIZON_ROW + 1, length = 2 * abs(wind);
    canvas_fill(canvas, FLAG_COLUMN, top, 1, 3, PLAIN, '|');
    canvas_fill(canvas, wind > 0 ? FLAG_COLUMN + 1 : FLAG_COLUMN - length, top, length, 1, CYAN,
                '~');
}

void ufo_draw_scenery(Canvas *canvas, int wind)
{
    draw_sky(canvas);
    draw_horizon(canvas);
    draw_ground(canvas);
    if (wind)
        draw_flag(canvas, wind);
}
