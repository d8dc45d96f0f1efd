#include "offing.h"

#include "ttyarcade/maths.h"
#include "ttyarcade/rng.h"

#define BANDS 8

typedef struct {
    Colour sky[BANDS]; /* from the top */
    Colour sea, wave, land, star;
    Colour orb;   /* the sun or the moon; or 0 */
    double orb_x; /* as a share of the width */
    int specks;   /* stars or rain, in a thousand cells */
    char speck;
} Light;

// clang-format off
static const Light lights[LIGHT_MORNING + 1] = {
    {{RGB(0, 0, 1), RGB(0, 0, 1), RGB(0, 0, 1), RGB(0, 0, 1), RGB(0, 0, 1), RGB(1, 0, 1),
      RGB(2, 0, 1), RGB(4, 1, 0)},
     RGB(0, 1, 2), RGB(1, 2, 4), GREY(2), RGB(3, 1, 3), RGB(5, 4, 1), 0.2, 16, '.'},
    {{GREY(0), GREY(0), GREY(1), GREY(1), RGB(0, 0, 1), RGB(0, 0, 1), RGB(0, 0, 2), RGB(0, 1, 2)},
     RGB(0, 0, 1), RGB(0, 1, 3), GREY(1), RGB(1, 1, 2), RGB(3, 3, 4), 0.84, 25, '.'},
    {{GREY(2), GREY(2), GREY(3), GREY(4), GREY(5), GREY(6), GREY(8), RGB(1, 2, 2)},
     RGB(0, 1, 1), RGB(1, 3, 3), GREY(3), GREY(10), 0, 0, 22, '\''},
    {{RGB(0, 0, 1), RGB(0, 0, 1), RGB(0, 0, 1), RGB(0, 0, 1), RGB(0, 0, 2), RGB(1, 0, 2),
      RGB(2, 0, 2), RGB(4, 1, 2)},
     RGB(0, 1, 2), RGB(1, 2, 4), GREY(2), RGB(2, 2, 4), 0, 0, 18, '.'},
    {{RGB(0, 1, 3), RGB(0, 2, 4), RGB(1, 2, 4), RGB(1, 3, 5), RGB(2, 3, 5), RGB(4, 3, 4),
      RGB(5, 4, 3), RGB(5, 4, 2)},
     RGB(0, 2, 3), RGB(2, 4, 5), RGB(1, 2, 2), RGB(5, 5, 5), RGB(5, 5, 3), 0.76, 0, '.'},
};
// clang-format on

/* The same for a cell every time: from 0 to 999. */
static int speckle(int x, int y)
{
    Rng rng = rng_seeded((uint64_t)y << 16 ^ (uint64_t)x);
    return rng_int(&rng, 0, 999);
}

/* The sun is half under the horizon, and the moon clear of it. */
static void draw_orb(Canvas *canvas, const Light *light, int horizon)
{
    int middle = nearest_int(light->orb_x * canvas->width), radius = horizon / 5;
    bool moon = light == &lights[LIGHT_MOON];
    int size = moon ? 2 * radius / 3 : radius, centre = horizon - moon * (size + 1);
    for (int y = centre - size; y < min_int(centre + size, horizon); y++) {
        double up = centre - y - 0.5;
        int half = nearest_int(2.2 * sqrt(size * size - up * up));
        canvas_fill(canvas, middle - half, y, 2 * half, 1, PAPER(light->orb), ' ');
        for (int x = 1 - half; moon && x < half - 1; x++)
            if (speckle(x + half, y - centre + size) < 130)
                canvas_put(canvas, middle + x, y, RGB(2, 2, 3), "o."[x & 1]);
    }
    for (int down = 0; down < radius; down++) {
        int half = 2 * (radius - down) - speckle(0, down) % 2;
        canvas_fill(canvas, middle - half + down % 2, horizon + down, 2 * half, 1, light->orb, '-');
    }
}

/* A headland at each edge. */
static void draw_land(Canvas *canvas, const Light *light, int horizon)
{
    for (int side = 0; side < 2; side++)
        for (int up = 0, rows = horizon / 7 + side; up < rows; up++) {
            int width = canvas->width * (10 + 2 * side) / 100 * (rows - up) / rows;
            int x = side ? canvas->width - width : 0, y = horizon - 1 - up;
            canvas_fill(canvas, x, y, width, 1, PAPER(light->land), ' ');
            canvas_sprite(canvas, side ? x - 2 : width, y, light->land, side ? "_/" : "\\_");
        }
}

Colour offing_paper(OffingLight hour, int horizon, int y)
{
    return y < horizon ? lights[hour].sky[max_int(y, 0) * BANDS / horizon] : lights[hour].sea;
}

void offing_draw(Canvas *canvas, OffingLight hour, int horizon)
{
    const Light *light = &lights[hour];
    for (int y = 0; y < canvas->height; y++) {
        bool sky = y < horizon;
        canvas_fill(canvas, 0, y, canvas->width, 1, PAPER(offing_paper(hour, horizon, y)), ' ');
        for (int x = 0; x < canvas->width; x++)
            if (sky && speckle(x, y) < light->specks && (light->speck != '.' || 2 * y < horizon))
                canvas_put(canvas, x, y, light->star, light->speck);
            else if (!sky && speckle(x / 2, y) < 90)
                canvas_put(canvas, x, y, light->wave, '~');
    }
    if (light->orb)
        draw_orb(canvas, light, horizon);
    draw_land(canvas, light, horizon);
}

/* Two pictures and no more, since each is a good many bytes. */
void offing_burst(Canvas *canvas, Point centre, Point radius, double share, bool fiery)
{
    static const Style hearts[] = {RGB(3, 4, 5) | PAPER(RGB(5, 5, 5)),
                                   RGB(5, 3, 0) | PAPER(RGB(5, 5, 2))};
    static const Style flames[] = {RGB(5, 5, 5) | PAPER(RGB(2, 3, 5)),
                                   RGB(5, 5, 2) | PAPER(RGB(5, 1, 0))};
    static const Style rims[] = {RGB(4, 5, 5) | BOLD, RGB(5, 3, 0) | BOLD};
    int middle_x = nearest_int(centre.x), middle_y = nearest_int(centre.y);
    for (int y = -(int)radius.y - 1; y <= (int)radius.y + 1; y++)
        for (int x = -(int)radius.x - 1; x <= (int)radius.x + 1; x++) {
            double across = x / (radius.x + 1), up = y / (radius.y + 0.5);
            double out = sqrt(across * across + up * up);
            char ray = "-\\|/"[angle_eighth(arctan2(up, across)) % 4];
            int column = middle_x + x, row = middle_y + y;
            if (out >= 1)
                continue;
            if (share >= OFFING_FIRE) {
                if (out > 0.6 && speckle(x, y) < 200)
                    canvas_put(canvas, column, row + 1, rims[fiery], "*.'"[speckle(y, x) % 3]);
            } else if (out < 0.6) {
                canvas_put(canvas, column, row, out < 0.38 ? hearts[fiery] : flames[fiery],
                           out < 0.38 ? '#' : '*');
            } else if (!y || x % 2 == 0) {
                canvas_put(canvas, column, row, rims[fiery], ray);
            }
        }
}
