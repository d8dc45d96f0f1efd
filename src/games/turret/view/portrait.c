#include "portrait.h"

#include "barrel.h"
#include "decal.h"
#include "sprites.h"

#define RECOIL 1.2
#define AWAY (-0.6) /* how far a barrel points north before the rotator hides it */
#define PLATE (-2)  /* the height of the base */
#define MUZZLE RGB(5, 2, 0)
#define SHEEN RGB(1, 3, 5)
#define ARMOUR RGB(0, 2, 4)
#define BRASS RGB(4, 3, 0)
#define BRONZE RGB(2, 1, 0)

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

/* The middle of the drawing's bottom row goes on the point. */
static void mark(Canvas *canvas, const Camera *camera, Vec3 point, Style style, const char *rows)
{
    Point at = sketch_point(camera, point);
    Sprite sprite = sprite_of(rows);
    sprite_draw_solid(canvas, &sprite, nearest_int(at.x), nearest_int(at.y), style, false);
}

/* A beam across the base, so far to the south. It is drawn from its middle, to be even. */
static void draw_beam(Canvas *canvas, const Camera *camera, Quat base, double south, Bar bar)
{
    for (int side = -1; side <= 1; side += 2)
        barrel_draw(canvas, sketch_point(camera, quat_rotate(base, vec3(0, PLATE, south))),
                    sketch_point(camera, quat_rotate(base, vec3(side * 3.2, PLATE, south))), bar);
}

/* Small, a sloping beam is a second staircase beside the barrel. So the base is one solid wedge. */
static void draw_wedge(Canvas *canvas, const Camera *camera, Quat base)
{
    Point west = sketch_point(camera, quat_rotate(base, vec3(-3.2, PLATE, 1.5)));
    Point east = sketch_point(camera, quat_rotate(base, vec3(3.2, PLATE, 1.5)));
    Point foot = sketch_point(camera, vec3(0, PORTRAIT_FLOOR, 0));
    int left = nearest_int(west.x), right = nearest_int(east.x), floor_row = nearest_int(foot.y);
    double fall = (east.y - west.y) / (right - left);
    for (int x = left; x <= right; x++) {
        double y = fabs(fall) < 0.01 ? round(west.y) : west.y + fall * (x - left);
        int top = min_int(nearest_int(y), floor_row - 1);
        bool step = top < floor_row - 1 && nearest_int(y + fabs(fall)) > top;
        canvas_fill(canvas, x, top, 1, floor_row - top, RGB(3, 2, 0) | PAPER(BRONZE),
                    x == left || x == right ? '|' : '#');
        canvas_put(canvas, x, top, BRONZE | PAPER(BRASS), step ? "/\\"[fall > 0] : '=');
    }
}

static void draw_jacks(Canvas *canvas, const Camera *camera, Quat base)
{
    for (int side = -1; side <= 1; side += 2) {
        Point top = sketch_point(camera, quat_rotate(base, vec3(side * 2.2, PLATE, 0)));
        int x = nearest_int(top.x) - 2, y = nearest_int(top.y);
        int rows = nearest_int(sketch_point(camera, vec3(0, PORTRAIT_FLOOR, 2)).y) - y;
        canvas_fill(canvas, x, y, 5, rows, GREY(21) | PAPER(GREY(5)), '|');
        canvas_fill(canvas, x + 1, y, 3, rows, GREY(9) | PAPER(GREY(21)), '=');
    }
}

/* A ball keeps its shape at any tilt. It is cut off at the base, and its fittings show its yaw. */
static void draw_rotator(Canvas *canvas, const Camera *camera, const Gun *gun, int size)
{
    enum { WIDTH = 21, HEIGHT = 11 };
    static const Decal balls[] = {{"   .---.\n"
                                   " /'     '\\\n"
                                   "|         |\n"
                                   "|_._._._._|\n"
                                   " \\_______/",
                                   "   tthhh\n"
                                   " ttthhhhhh\n"
                                   "tthhhhhhhhh\n"
                                   "tthhhhhhhhh\n"
                                   " hhhhhhhhh"},
                                  {"       _______\n"
                                   "    .-'       '-.\n"
                                   "  .'             '.\n"
                                   " /                 \\\n"
                                   "|                   |\n"
                                   "|                   |\n"
                                   "|                   |\n"
                                   "|                   |\n"
                                   " \\                 /\n"
                                   "  '.             .'\n"
                                   "    '-._______.-'",
                                   "\n"
                                   "     tttthhhhhhh\n"
                                   "   ttttthhhhhhhhhh\n"
                                   " tttthhhhhhhhhhhhhhh\n"
                                   "tttthhhhhhhhhhhhhhhhh\n"
                                   "ttthhhhhhhhhhhhhhhhhh\n"
                                   "ttthhhhhhhhhhhhhhhhhh\n"
                                   "ttthhhhhhhhhhhhhhhhhh\n"
                                   " ttthhhhhhhhhhhhhhhh\n"
                                   "  ttthhhhhhhhhhhhhh\n"
                                   "    hhhhhhhhhhhhh"}};
    Cell cells[WIDTH * HEIGHT];
    Canvas ball = canvas_over(cells, WIDTH, HEIGHT);
    decal_draw(&ball, &balls[size - 1], WIDTH / 2, HEIGHT / 2, ARMOUR, SHEEN, false);
    Point hub = sketch_point(camera, vec3(0, 0, 0));
    Point west = sketch_point(camera, quat_rotate(gun->base, vec3(-1, PLATE, 1.5)));
    Point east = sketch_point(camera, quat_rotate(gun->base, vec3(1, PLATE, 1.5)));
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int x = nearest_int(hub.x) + i % WIDTH - WIDTH / 2;
        int y = nearest_int(hub.y) + i / WIDTH - HEIGHT / 2;
        bool painted = cells[i].style & REVERSE || style_paper(cells[i].style) == ARMOUR;
        if (y < lerp(west.y, east.y, (x - west.x) / (east.x - west.x)) &&
            (painted || cells[i].glyph != ' '))
            canvas_put(canvas, x, y, painted ? cells[i].style : RGB(2, 4, 5) | BOLD,
                       cells[i].glyph);
    }
    Vec3 back = quat_rotate(gun_rotator(gun), vec3(0, 0, 1.5));
    if (gun_direction(gun).z < AWAY)
        mark(canvas, camera, back, GREY(20) | PAPER(RGB(0, 1, 2)),
             size > 1 ? "[===]\n[===]" : "[=]");
}

static void draw_barrel(Canvas *canvas, const Camera *camera, const Portrait *portrait, int size)
{
    static const Decal hubs[] = {{"(O)", "hhh"},
                                 {" .---.\n"
                                  "( (O) )\n"
                                  " `---'",
                                  " hhhhh\n"
                                  "hhhhhhh\n"
                                  " hhhhh"}};
    Vec3 along = gun_direction(&portrait->gun);
    Point breech = sketch_point(camera, vec3(0, 0, 0));
    Vec3 tip = vec_scale(along, portrait->length - portrait->firing * RECOIL);
    Point beyond = sketch_point(camera, vec_scale(along, portrait->length));
    int x = nearest_int(beyond.x), y = nearest_int(beyond.y);
    barrel_draw(canvas, breech, sketch_point(camera, tip),
                (Bar){2 * size - 1 + portrait->bore, GREY(18), MUZZLE, GREY(9)});
    if (along.z >= AWAY) /* the axle */
        decal_draw(canvas, &hubs[size - 1], nearest_int(breech.x), nearest_int(breech.y),
                   RGB(0, 1, 2), 0, false);
    if (along.z > 0.8)
        decal_draw(canvas, &hubs[size - 1], x, y, MUZZLE, 0, false);
    if (!portrait->firing)
        return;
    canvas_sprite(canvas, x - 3, y - 1, RGB(5, 5, 1) | BOLD, " \\ | /\n--   --\n / | \\");
    canvas_sprite(canvas, x - 1, y, RGB(5, 2, 0) | PAPER(RGB(5, 5, 3)) | BOLD, ">*<");
}

void portrait_draw(Canvas *canvas, const Camera *camera, const Portrait *portrait)
{
    const Gun *gun = &portrait->gun;
    int size = camera->focal > 1.7 * vec_length(camera->eye) ? 2 : 1;
    bool behind = gun_direction(gun).z < AWAY;
    if (size > 1) {
        draw_jacks(canvas, camera, gun->base);
        draw_beam(canvas, camera, gun->base, -0.5, (Bar){3, BRONZE, BRONZE, BRASS});
    }
    if (behind)
        draw_barrel(canvas, camera, portrait, size);
    draw_rotator(canvas, camera, gun, size);
    if (size > 1)
        draw_beam(canvas, camera, gun->base, 1.5, (Bar){3, BRASS, BRASS, BRONZE});
    else
        draw_wedge(canvas, camera, gun->base);
    if (!behind)
        draw_barrel(canvas, camera, portrait, size);
}
