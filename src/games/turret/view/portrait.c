#include "portrait.h"

#include "barrel.h"
#include "decal.h"

#define RECOIL 0.9
#define FACING 0.75 /* how far a barrel points south before it is seen end on */
#define PLATE (-2)  /* the height of the base */
#define BRASS (RGB(5, 5, 1) | BOLD)
#define PLATE_HALF 2.5

#define TINY 0.8 /* rows to a unit, below which the dome is its smallest */
#define LARGE 1.7

static const GunPaint day_paint = {RGB(1, 2, 0), RGB(2, 2, 0), GREY(0) | BOLD,
                                   GREY(16) | PAPER(GREY(5)), GREY(19)};

static double stepped(double angle, double step)
{
    return step * round(angle / step);
}

Gun portrait_stepped(const Gun *gun, double step)
{
    Lean lean = lean_of(gun->base);
    double notch = (step < 30 * DEGREE ? 5 : 10) * DEGREE;
    return (Gun){lean_rotation((Lean){stepped(lean.east, notch), stepped(lean.north, notch)}),
                 {stepped(gun->aim.yaw, step), stepped(gun->aim.pitch, step)}};
}

char portrait_line_glyph(double height)
{
    return "_.-'"[clamp_int((int)(4 * height + 2), 0, 3)];
}

/* A plain block, so that the slope of its top is the one thing to see in it. */
static void draw_base(Canvas *canvas, const Camera *camera, Quat base)
{
    Point hub = sketch_point(camera, vec3(0, 0, 0));
    double rows = sketch_point(camera, vec3(0, -1, 0)).y - hub.y, fall = 0.4 * lean_of(base).east;
    int x = nearest_int(hub.x), half = max_int(nearest_int(2 * PLATE_HALF * rows), 4);
    int floor_row = nearest_int(hub.y - PORTRAIT_FLOOR * rows);
    for (int i = -half; i <= half; i++) {
        double y = round(hub.y - PLATE * rows) + fall * i;
        bool end = i == -half || i == half;
        /* An end stays level with its neighbour, or it would be a spike. */
        int row = min_int(nearest_int(y - end * fall * i / half), floor_row - 1);
        canvas_fill(canvas, x + i, row, 1, floor_row - row, GREY(12) | PAPER(GREY(4)),
                    end ? '|' : '_');
        canvas_put(canvas, x + i, row, BRASS,
                   fabs(fall) < 0.01 ? '=' : portrait_line_glyph(row - y));
    }
}

/* A dome keeps its shape at any tilt. The teeth of its ring go round as it turns. */
static void draw_rotator(Canvas *canvas, Point hub, double yaw, const GunPaint *paint, int size)
{
    static const Decal domes[] = {{" /\"\"\"\\\n"
                                   "(_____)\n",
                                   " thhhh\ntthhhhh"},
                                  {" /\"\"\"\"\"\\\n"
                                   "|       |\n"
                                   "|_______|",
                                   " tthhhhh\n"
                                   "tthhhhhhh\n"
                                   "tthhhhhhh"},
                                  {"     _______\n"
                                   "  .-'       '-.\n"
                                   " /             \\\n"
                                   "|               |\n"
                                   "|               |\n"
                                   "|_______________|\n"
                                   " \\             /\n"
                                   "   \\_________/\n",
                                   "\n"
                                   "   ttthhhhhhhh\n"
                                   " tttthhhhhhhhhhh\n"
                                   "tttthhhhhhhhhhhhh\n"
                                   "ttthhhhhhhhhhhhhh\n"
                                   "ttthhhhhhhhhhhhhh\n"
                                   " ttthhhhhhhhhhhh\n"
                                   "   tthhhhhhhhh"}};
    int x = nearest_int(hub.x), y = nearest_int(hub.y), half = 3 * size;
    int turn = nearest_int(angle_wrap(yaw) / (30 * DEGREE)) + 30;
    decal_draw(canvas, &domes[size], x, y, paint->armour, paint->sheen, false);
    for (int i = -half; size && i <= half; i++)
        if ((i + turn) % 3 == 0)
            canvas_put(canvas, x + i, y + size, BRASS, 'o');
}

void portrait_draw(Canvas *canvas, const Camera *camera, const Portrait *portrait)
{
    const Gun *gun = &portrait->gun;
    const GunPaint *paint = portrait->paint ? portrait->paint : &day_paint;
    double rows = camera->focal / vec_length(camera->eye);
    int size = rows > LARGE ? 2 : 1;
    Vec3 along = gun_direction(gun);
    Point hub = sketch_point(camera, vec3(0, 0, 0));
    Point mouth =
        sketch_point(camera, vec_scale(along, portrait->length - portrait->firing * RECOIL));
    Style muzzle = portrait->hot ? RGB(5, 5, 2) | PAPER(RGB(5, 0, 0)) | BOLD : paint->muzzle;
    Bar bar = {size + portrait->bore, paint->barrel, muzzle, paint->metal};
    void (*draw_barrel)(Canvas *, Point, Point, Bar) =
        portrait->paint ? barrel_draw : barrel_draw_tube;
    draw_base(canvas, camera, gun->base);
    draw_barrel(canvas, hub, mouth, bar);
    draw_rotator(canvas, hub, gun->aim.yaw, paint, rows < TINY ? 0 : size);
    if (along.z > -FACING) {
        Point at = along.z > FACING ? mouth : hub;
        if (along.z > FACING)
            draw_barrel(canvas, hub, mouth, bar);
        canvas_sprite(canvas, nearest_int(at.x) - size, nearest_int(at.y),
                      along.z > FACING ? muzzle : GREY(23) | BOLD, size > 1 ? "((O))" : "(O)");
    }
    if (!portrait->firing)
        return;
    Point beyond = sketch_point(camera, vec_scale(along, portrait->length + 0.4));
    int x = nearest_int(beyond.x), y = nearest_int(beyond.y);
    canvas_sprite(canvas, x - 2, y - 1, RGB(5, 3, 0) | BOLD, "\\ | /\n\n/ | \\");
    canvas_sprite(canvas, x - 1, y, RGB(5, 2, 0) | PAPER(RGB(5, 5, 3)) | BOLD, ">*<");
}
