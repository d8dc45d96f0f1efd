#include "portrait.h"

#include "barrel.h"
#include "sprites.h"

#define PIVOT_HEIGHT 1.9
#define ROTATOR_RADIUS 3.0
#define BARREL_LENGTH 7.0
#define FOCAL_PER_BORE 70 /* so that the barrel thickens with the picture */
#define RECOIL 0.7
#define ROTATOR_PAINT RGB(2, 4, 5)
#define LINES (RGB(0, 0, 0) | BOLD)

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

static void place(Stage *stage, const LathePoint *profile, int count, Quat turn, Colour colour)
{
    Mesh mesh = mesh_lathe(16, profile, count);
    stage_solid(stage,
                &(Figure){.mesh = &mesh, .pose = {.turn = turn}, .colour = colour, .ink = LINES});
}

static void draw_barrel(Stage *stage, const Portrait *portrait)
{
    Vec3 pivot = portrait_pivot(&portrait->gun), along = gun_direction(&portrait->gun);
    Point breech = sketch_point(&stage->camera, vec_along(pivot, along, 0.6 * ROTATOR_RADIUS));
    Point mouth = sketch_point(&stage->camera,
                               vec_along(pivot, along, BARREL_LENGTH - portrait->firing * RECOIL));
    barrel_draw(&stage->canvas, breech, mouth, stage->camera.focal / FOCAL_PER_BORE,
                portrait->firing);
    if (along.z > 0.8)
        canvas_sprite(&stage->canvas, nearest_int(mouth.x) - 1, nearest_int(mouth.y),
                      GREY(22) | PAPER(RGB(0, 0, 0)) | BOLD, "(O)");
}

/* A small one is a drawing of a ball, which is the same however it turns or leans. */
static void draw_rotator(Stage *stage, const Portrait *portrait)
{
    static const LathePoint dome[] = {
        {0, ROTATOR_RADIUS}, {1.4, ROTATOR_RADIUS}, {2.5, 2.6}, {3.3, 1.8}, {3.7, 0.9}, {3.8, 0}};
    Quat turn = gun_rotator(&portrait->gun);
    if (portrait->large) {
        place(stage, dome, COUNT(dome), turn, ROTATOR_PAINT);
    } else {
        // clang-format off
        Sprite ball = sprite_of(
            "   _.-----._\n"
            "  /         \\\n"
            " /           \\\n"
            "(             )\n"
            " \\___________/");
        // clang-format on
        Point middle = sketch_point(&stage->camera, portrait_pivot(&portrait->gun));
        ball.body = LINES | PAPER(colour_shade(ROTATOR_PAINT, 1));
        ball.shade = colour_shade(ROTATOR_PAINT, 2);
        sprite_draw(&stage->canvas, &ball, nearest_int(middle.x), nearest_int(middle.y) + 2,
                    GREY(23) | BOLD, false);
    }
    for (int side = -1; side <= 1; side += 2) { /* the ends of the barrel's axle */
        Vec3 end = quat_rotate(turn, vec3(side * ROTATOR_RADIUS, PIVOT_HEIGHT, 0));
        Point at = sketch_point(&stage->camera, vec3(0.6 * end.x, end.y, end.z));
        if (end.z > ROTATOR_RADIUS / 2)
            canvas_sprite(&stage->canvas, nearest_int(at.x) - 1, nearest_int(at.y), LINES, "(o)");
    }
}

void portrait_draw(Stage *stage, const Portrait *portrait)
{
    static const LathePoint base[] = {{-1.4, 0}, {-1.4, 4.6}, {0, 4.2}, {0, 0}};
    const Gun *gun = &portrait->gun;
    bool behind = gun_direction(gun).z < 0.2;
    place(stage, base, COUNT(base), gun->base, GREY(21));
    if (behind)
        draw_barrel(stage, portrait);
    draw_rotator(stage, portrait);
    if (!behind)
        draw_barrel(stage, portrait);
}
