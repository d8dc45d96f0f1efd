#include "barrel.h"

#include "ttyarcade/maths.h"

#define LEVEL 9 /* columns to a row, past which it is drawn level */
#define STEEL (GREY(9) | PAPER(GREY(22)))
#define MUZZLE (GREY(3) | PAPER(GREY(16)) | BOLD)
#define FLASH (RGB(5, 2, 0) | PAPER(RGB(5, 5, 3)) | BOLD)

static void draw_level(Canvas *canvas, int x, int y, int reach, int rows)
{
    int east = reach < 0 ? -1 : 1;
    for (int i = 0; i <= east * reach; i++) {
        bool muzzle = i >= east * reach - rows;
        canvas_fill(canvas, x + east * i, y - rows / 2, 1, rows, muzzle ? MUZZLE : STEEL,
                    "=#"[muzzle]);
    }
}

/* Every row is as wide as the last, and as far along, since uneven steps do not read as a bar. */
static void draw_slanted(Canvas *canvas, int x, int y, double slope, int rows, double thickness)
{
    double run = fabs(slope) < 0.8 ? slope : round(slope);
    int width = max_int(nearest_int(thickness * sqrt(4 + run * run)), 2), down = rows < 0 ? -1 : 1;
    char grain = fabs(run) < 0.4 ? '|' : fabs(run) > 3 ? '=' : "/\\"[run * down > 0];
    for (int i = 0; i <= down * rows; i++) {
        int left = x + nearest_int(i * run - (width - 1) / 2.0), cap = fabs(run) < 3 ? width : 2;
        canvas_fill(canvas, left, y + down * i, width, 1, STEEL, grain);
        if (i == down * rows)
            canvas_fill(canvas, run > 0 ? left + width - cap : left, y + rows, cap, 1, MUZZLE, '#');
    }
}

void barrel_draw(Canvas *canvas, Point breech, Point mouth, double thickness, bool firing)
{
    double across = mouth.x - breech.x, down = mouth.y - breech.y;
    int x = nearest_int(breech.x), y = nearest_int(breech.y);
    if (fabs(down) < 1 || fabs(across) > LEVEL * fabs(down))
        draw_level(canvas, x, y, nearest_int(across), nearest_int(thickness));
    else
        draw_slanted(canvas, x, y, across / fabs(down), nearest_int(0.9 * down), thickness);
    if (firing)
        canvas_sprite(canvas, nearest_int(mouth.x) - 1, nearest_int(mouth.y), FLASH, ">*<");
}
