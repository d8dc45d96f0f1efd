#include "lagoon.h"

#include "../rules/range.h"
#include "decal.h"

#define ROWS 22.0 /* units from top to bottom */
#define STOPS_FROM 5.2
#define LEVEL_SLOPE 0.13 /* a barrel shallower than this is drawn level, to keep its length */
#define POSE_STEP (5 * DEGREE)
#define YAW_STEP (22.5 * DEGREE)

Lagoon lagoon_of(int width, int height, double units)
{
    Point scale = {width / units, height / ROWS};
    return (Lagoon){{nearest_int((width - 1) / 2.0), nearest_int(11.5 * scale.y - 0.5)},
                    scale,
                    scale.x > 3.4 && scale.y > 1.7};
}

Vec3 lagoon_place(const Lagoon *lagoon, int x, int y)
{
    return vec3((x - lagoon->pivot.x) / lagoon->scale.x, (lagoon->pivot.y - y) / lagoon->scale.y,
                0);
}

Point lagoon_point(const Lagoon *lagoon, Vec3 place)
{
    return (Point){nearest_int(lagoon->pivot.x + place.x * lagoon->scale.x),
                   nearest_int(lagoon->pivot.y - place.y * lagoon->scale.y)};
}

/* Each colour has its shade, for the cells under the barrel's stop. */
static void draw_air_and_sea(Canvas *canvas, const Lagoon *lagoon, Quat base)
{
    static const Colour papers[][2] = {{RGB(2, 4, 5), RGB(3, 4, 5)},
                                       {RGB(3, 5, 5), RGB(3, 4, 5)},
                                       {RGB(4, 5, 5), RGB(3, 4, 5)},
                                       {RGB(0, 2, 4), RGB(0, 2, 3)}};
    Vec3 up = quat_rotate(base, vec3(0, 1, 0));
    double stop = sine(range_motors(0, false).lowest);
    int horizon = (int)lagoon_point(lagoon, vec3(0, LAGOON_HORIZON, 0)).y;
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            Vec3 place = lagoon_place(lagoon, x, y);
            bool under = vec_dot(place, up) < stop * vec_length(place), sea = y >= horizon;
            int band = sea ? 3 : (4 * y >= horizon) + (2 * y >= horizon);
            canvas_put(canvas, x, y, RGB(1, 3, 5) | PAPER(papers[band][under]),
                       sea && (x / 2 + 5 * y * y) % 9 == 0 ? '~' : ' ');
        }
}

/* Where the stop's cone meets the plane of the picture, on each side. */
void lagoon_draw_stops(Canvas *canvas, const Lagoon *lagoon, Quat base, Style style)
{
    Vec3 up = quat_rotate(base, vec3(0, 1, 0));
    double stop = sine(range_motors(0, false).lowest) / vec_length(vec3(up.x, up.y, 0));
    for (int x = 0; x < canvas->width; x++) {
        double east = lagoon_place(lagoon, x, 0).x;
        double angle = arctan2(up.x, up.y) + copysign(arccos(stop), east); /* from upright */
        double y = lagoon->pivot.y - east * cosine(angle) / sine(angle) * lagoon->scale.y;
        int row = nearest_int(y);
        if (fabs(east) > STOPS_FROM)
            canvas_put(canvas, x, row, style, portrait_line_glyph(row - y));
    }
}

static void draw_clouds(Canvas *canvas, const Lagoon *lagoon)
{
    static const Decal clouds[] = {{"   (  )\n"
                                    "(__   ___)",
                                    "   hhhh\nhhhhhhhhhh"},
                                   {"       (     )\n"
                                    "   (            )\n"
                                    "(____   _____    ____)",
                                    "       hhhhhhh\n   hhhhhhhhhhhhhh\nhhhhhhhhhhhhhhhhhhhhhh"}};
    static const Point places[] = {{0.1, 0.1}, {0.33, 0.17}};
    for (int i = 0; i < COUNT(places); i++)
        decal_draw(canvas, &clouds[lagoon->large], nearest_int(places[i].x * canvas->width),
                   nearest_int(places[i].y * canvas->height), RGB(4, 5, 5), 0, i);
}

/* It is lit from the west, and has surf at its foot. */
void lagoon_draw_rock(Canvas *canvas, const Lagoon *lagoon, int top, int foot, int crown,
                      const Style faces[4])
{
    int x = (int)lagoon->pivot.x, half = crown;
    for (int y = top; y <= foot; y++) {
        half = crown + (y - top) * crown / nearest_int(18 * lagoon_gun_rows(lagoon));
        for (int i = -half; i <= half; i++) {
            int face = (2 * i + y % 3 > -half) + (3 * i + y % 2 * 3 > half);
            char glyph = "__/    \\_   .    "[(i + half + 7 * (y - top)) % 17];
            canvas_put(canvas, x + i, y, faces[y == top ? 0 : 1 + face],
                       y == top     ? '"'
                       : i == -half ? '/'
                       : i == half  ? '\\'
                                    : glyph);
        }
    }
    canvas_fill(canvas, x - half - 1, foot + 1, 2 * half + 3, 1, RGB(5, 5, 5), '~');
}

double lagoon_gun_rows(const Lagoon *lagoon)
{
    return fmin(lagoon->scale.y, fmax(0.525 * lagoon->scale.x, 1));
}

void lagoon_draw_gun(Canvas *canvas, const Lagoon *lagoon, Portrait portrait)
{
    enum { FAR = 999 }; /* from so far, there is no perspective */
    double rows = lagoon_gun_rows(lagoon);
    Camera camera =
        camera_look(vec3(0, 0, FAR), vec3(0, 0, 0), FAR * rows, lagoon->pivot.x, lagoon->pivot.y);
    Gun gun = portrait.gun;
    portrait.gun = portrait_stepped(&gun, POSE_STEP);
    portrait.gun.aim.yaw = portrait_stepped(&gun, YAW_STEP).aim.yaw;
    double slope = gun_direction(&portrait.gun).y;
    if (fabs(slope) < LEVEL_SLOPE)
        portrait.gun.aim.pitch -= slope;
    portrait_draw(canvas, &camera, &portrait);
}

void lagoon_draw(Canvas *canvas, const Lagoon *lagoon, Portrait portrait)
{
    static const Style sandstone[] = {
        RGB(0, 1, 0) | PAPER(RGB(1, 3, 0)), RGB(3, 2, 1) | PAPER(RGB(5, 4, 2)),
        RGB(2, 1, 0) | PAPER(RGB(4, 3, 1)), RGB(1, 0, 0) | PAPER(RGB(3, 2, 1))};
    double rows = lagoon_gun_rows(lagoon);
    draw_air_and_sea(canvas, lagoon, portrait.gun.base);
    draw_clouds(canvas, lagoon);
    lagoon_draw_stops(canvas, lagoon, portrait.gun.base, RGB(4, 0, 0) | BOLD);
    lagoon_draw_rock(canvas, lagoon, nearest_int(lagoon->pivot.y - PORTRAIT_FLOOR * rows),
                     (int)lagoon_point(lagoon, vec3(0, -9, 0)).y, nearest_int(7 * rows), sandstone);
    lagoon_draw_gun(canvas, lagoon, portrait);
}
