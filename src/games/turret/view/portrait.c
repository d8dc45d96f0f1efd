#include "portrait.h"

#include <stdio.h>

#include "ttyarcade/sketch.h"

#define PIVOT_HEIGHT 2.3
#define BARREL_LENGTH 6.8
#define RECOIL 0.7
#define STEEL GREY(20)

static double stepped(double angle, double step)
{
    return step * round(angle / step);
}

Gun portrait_stepped(const Gun *gun, double step)
{
    Lean lean = lean_of(gun->base);
    return (Gun){
        lean_rotation((Lean){stepped(lean.east, 5 * DEGREE), stepped(lean.north, 5 * DEGREE)}),
        {stepped(gun->aim.yaw, step), stepped(gun->aim.pitch, step)}};
}

Vec3 portrait_pivot(const Gun *gun)
{
    return quat_rotate(gun->base, vec3(0, PIVOT_HEIGHT, 0));
}

/* Dark faces under bright lines, so that the drawing carries the shape. */
static void place(Stage *stage, Mesh mesh, Pose pose, Colour colour)
{
    stage_solid(stage, &(Figure){.mesh = &mesh,
                                 .pose = pose,
                                 .colour = colour_shade(colour, 2),
                                 .ink = colour | BOLD});
}

/* It is modelled pointing north from the pivot. */
static void draw_barrel(Stage *stage, Pose pose)
{
    Vec3 muzzle = {0, 0, -BARREL_LENGTH};
    place(stage, mesh_rod(vec3(0, 0, 0), muzzle, 0.7, 0.55), pose, STEEL);
    place(stage, mesh_rod(vec3(0, 0, muzzle.z + 0.9), vec3(0, 0, muzzle.z - 0.1), 0.85, 0.85), pose,
          GREY(16));
}

static void outline_barrel(Stage *stage, Vec3 pivot, Vec3 along)
{
    const double breech = 0.2; /* the share that is within the rotator */
    const double bore = 0.45;  /* its radius in rows */
    Point from = sketch_point(&stage->camera, pivot);
    Point to = sketch_point(&stage->camera, vec_along(pivot, along, BARREL_LENGTH));
    Vec3 across = vec_scale(vec_unit(vec3(from.y - to.y, (to.x - from.x) / 2, 0)), bore);
    for (int line = 0; line < 3; line++) {
        int side = line == 2 ? -1 : line; /* the middle first, which only fills between the edges */
        Point near = {from.x + 2 * side * across.x, from.y + side * across.y};
        Point far = {to.x + 2 * side * across.x, to.y + side * across.y};
        for (Stroke s = stroke_begin(&stage->canvas, near, far); stroke_next(&s);)
            if (s.share > breech &&
                stage_shows(stage, vec_along(pivot, along, BARREL_LENGTH * s.share)))
                canvas_put(&stage->canvas, s.x, s.y, RGB(5, 5, 5) | PAPER(GREY(7)) | BOLD,
                           !side                  ? ' '
                           : fabs(across.x) < 0.1 ? '='
                                                  : s.glyph);
    }
    if (along.z > 0.7)
        stage_mark(stage, vec_along(pivot, along, BARREL_LENGTH), GREY(0) | PAPER(STEEL), "(O)");
}

void portrait_draw(Stage *stage, const Portrait *portrait)
{
    const Gun *gun = &portrait->gun;
    Vec3 origin = {0, 0, 0}, along = gun_direction(gun);
    place(stage, mesh_lathe(12, (LathePoint[]){{-1.0, 0}, {-1.0, 3.7}, {0, 3.7}, {0, 0}}, 4),
          (Pose){origin, gun->base}, GREY(16));
    place(stage,
          mesh_prism(4, (CrossSection){0, 1.7, 2.1, 0.3}, (CrossSection){3.0, 1.3, 1.3, 0.7}),
          (Pose){origin, gun_rotator(gun)}, RGB(2, 4, 5));
    Vec3 pivot = vec_along(portrait_pivot(gun), along, portrait->firing ? -RECOIL : 0);
    if (portrait->outlined)
        outline_barrel(stage, pivot, along);
    else
        draw_barrel(stage, (Pose){pivot, gun_barrel(gun)});
    if (portrait->firing)
        stage_mark(stage, vec_along(pivot, along, BARREL_LENGTH + 0.8), RGB(5, 5, 0) | BOLD, ">*<");
}

static void draw_scale(Canvas *canvas, int x, int y, int width, double at, const double *wanted)
{
    if (wanted)
        canvas_put(canvas, x + nearest_int(clamp(*wanted, 0, 1) * (width - 1)), y, MAGENTA, '+');
    canvas_put(canvas, x + nearest_int(clamp(at, 0, 1) * (width - 1)), y, YELLOW | BOLD, '#');
}

void portrait_gauges(Canvas *canvas, int x, int y, const Drive *drive, Aim aim, const Aim *wanted)
{
    int width = canvas->width - x;
    canvas_fill(canvas, x, y, width, 2, DIM, '-');
    for (int quarter = 0; quarter <= 4; quarter++)
        canvas_put(canvas, x + nearest_int(quarter * (width - 1) / 4.0), y, DIM, "SWNES"[quarter]);
    double goal = wanted ? 0.5 + wanted->yaw / (2 * PI) : 0;
    draw_scale(canvas, x, y, width, 0.5 + aim.yaw / (2 * PI), wanted ? &goal : NULL);

    double span = drive->highest - drive->lowest;
    canvas_print(canvas, x, ++y, DIM, "%+d", nearest_int(drive->lowest / DEGREE));
    canvas_print(canvas, canvas->width - 2, y, DIM, "%d", nearest_int(drive->highest / DEGREE));
    goal = wanted ? (wanted->pitch - drive->lowest) / span : 0;
    draw_scale(canvas, x + 3, y, width - 5, (aim.pitch - drive->lowest) / span,
               wanted ? &goal : NULL);
}

void portrait_lean_text(char *text, size_t size, Lean lean)
{
    static const char *const ways[] = {"north", "north-east", "east", "south-east",
                                       "south", "south-west", "west", "north-west"};
    int degrees = nearest_int(sqrt(lean.east * lean.east + lean.north * lean.north) / DEGREE);
    int way = (nearest_int(arctan2(lean.east, lean.north) / (PI / 4)) + 8) % 8;
    if (degrees)
        snprintf(text, size, "dips %d %s", degrees, ways[way]);
    else
        snprintf(text, size, "level");
}
