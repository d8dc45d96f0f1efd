/* The backdrop. It keeps still, so it costs nothing on the wire. */
#include <stdlib.h>

#include "view.h"

#define FURROW_SPACING 11.0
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
    canvas_sprite(canvas, 31, HORIZON_ROW - 2, DIM,
                  "  __    _\n"
                  " /__\\__| |\n"
                  " |_n|__|_|");
    canvas_text(canvas, 3, HORIZON_ROW, GREEN, "^^_^^^");
    canvas_text(canvas, 22, HORIZON_ROW, GREEN, "^_^^");
    canvas_text(canvas, 44, HORIZON_ROW, GREEN, "^^");
    canvas_text(canvas, 70, HORIZON_ROW, GREEN, "^^^_^");
}

/* Parallel furrows, which the camera draws together at the horizon. */
static void draw_ground(Canvas *canvas)
{
    for (int row = HORIZON_ROW + 1; row < PANEL_ROW; row++) {
        double depth = -ufo_camera.eye.y / camera_ray(&ufo_camera, 0, row).y;
        for (int furrow = -12; furrow < 12; furrow++) {
            Projected seen;
            double x = (furrow + 0.5) * FURROW_SPACING;
            camera_project(&ufo_camera, vec3(x, 0, -depth), &seen);
            char glyph = row <= HORIZON_ROW + 2 ? '.' : x < 0 ? '/' : '\\';
            canvas_put(canvas, nearest_int(seen.column), row, GREEN | DIM, glyph);
        }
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
