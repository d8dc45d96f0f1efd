#include "portrait.h"

#include <string.h>

#include "prism.h"

/* One unit of the model is about one row. The base turns about the origin. */
#define BARREL_LENGTH 7.0
#define RECOIL 0.5
#define TRUNNION_HEIGHT 3.5
#define PEDESTAL_X 14
#define HULL_DEPTH 2.7
#define SKY_NEAR 8.0
#define SKY_FAR 10.2

/* The picture moves in steps, since a finer one would resend it every frame to little effect. */
#define YAW_STEP (7.5 * DEGREE)
#define PITCH_STEP (5 * DEGREE)
#define LEAN_STEP (5 * DEGREE)

static const Prism base = {16, {-1.1, 0, 5.8, 3.2}, {0, 0, 5.8, 3.2}};
static const Prism rotator = {4, {0, 0.2, 2.7, 3.3}, {3.6, 0.4, 1.7, 2.0}};
static const Prism hull = {4, {-3.4, 0, 6.0, 0.1}, {0, 0, 8.2, 0.1}};
static const char pedestal[] = "   |%%%%%%%|\n"
                               "  /%%%%%%%%%\\\n"
                               "_/%%%%%%%%%%%\\_";

Canvas portrait_view(const Canvas *field)
{
    return canvas_view(field, PORTRAIT_X, 0, PORTRAIT_WIDTH, PORTRAIT_HEIGHT);
}

static Camera viewpoint(void)
{
    return camera_look(vec3(0, 20, 80), vec3(0, 0, 0), 82, 21, 12.5);
}

static double stepped(double angle, double step)
{
    return step * round(angle / step);
}

static Quat stepped_rotation(Lean lean)
{
    return lean_rotation((Lean){stepped(lean.east, LEAN_STEP), stepped(lean.north, LEAN_STEP)});
}

static void draw_centred(Canvas *view, Projected at, Style style, const char *text)
{
    int length = (int)strlen(text);
    int x = clamp_int(nearest_int(at.column) - length / 2, 0, view->width - length);
    canvas_sprite(view, x, clamp_int(nearest_int(at.row), 0, view->height - 1), style, text);
}

/* Prisms stand on end, so the barrel is modelled along y and then laid forward. */
static void draw_barrel(Canvas *view, const Camera *camera, const Gun *gun, bool firing)
{
    Pencil pen = {view, camera, quat_rotate(gun->base, vec3(0, TRUNNION_HEIGHT, 0)),
                  quat_mul(gun_barrel(gun), quat_about(vec3(1, 0, 0), -PI / 2)), RED};
    double length = BARREL_LENGTH - (firing ? RECOIL : 0);
    double away = vec_dot(gun_direction(gun), camera->forward);
    Projected hub = prism_project(&pen, vec3(0, 0, 0));
    prism_solid(&pen, &(Prism){8, {0, 0, 0.66, 0.66}, {length, 0, 0.46, 0.46}}, '#');
    if (away > -0.9)
        draw_centred(view, hub, RED, "(O)");
    else
        draw_centred(view, prism_project(&pen, vec3(0, length, 0)), RED, "(@)");
    if (firing)
        draw_centred(view, prism_project(&pen, vec3(0, length + 1, 0)), YELLOW, ">*<");
}

static void draw_scenery(Canvas *view, const Camera *camera, const Scenery *scenery, double roll)
{
    canvas_sprite(view, PEDESTAL_X, SCENERY_ROW + 1, PLAIN, pedestal);
    if (scenery->afloat) {
        Pencil pen = {view, camera, {0, -HULL_DEPTH, 0}, stepped_rotation((Lean){roll, 0}), BLUE};
        prism_solid(&pen, &hull, 'H');
    }
    canvas_sprite(view, 0, SCENERY_ROW, scenery->colour, scenery->sprite);
}

/* A base that leans far enough away is seen from below, and then hides the rotator's foot. */
static void draw_mount(Canvas *view, const Camera *camera, const Gun *gun)
{
    Pencil base_pen = {view, camera, {0, 0, 0}, gun->base, PLAIN};
    bool from_above = vec_dot(quat_rotate(gun->base, vec3(0, 1, 0)), camera->eye) > 0;
    if (from_above)
        prism_solid(&base_pen, &base, '8');
    prism_panels(&(Pencil){view, camera, {0, 0, 0}, gun_rotator(gun), CYAN}, &rotator, ":=:|");
    if (!from_above)
        prism_solid(&base_pen, &base, '8');
}

void portrait_draw(Canvas *view, const Gun *gun, bool firing, const Scenery *scenery, double roll)
{
    Camera camera = viewpoint();
    Gun shown = {stepped_rotation(lean_of(gun->base)),
                 {stepped(gun->aim.yaw, YAW_STEP), stepped(gun->aim.pitch, PITCH_STEP)}};
    draw_scenery(view, &camera, scenery, roll);
    draw_mount(view, &camera, &shown);
    draw_barrel(view, &camera, &shown, firing);
}

/* Directions are true, but distances shrink to fit between the muzzle and the picture's edge. */
static Projected project_sky(Vec3 place)
{
    Camera camera = viewpoint();
    double radius = lerp(SKY_NEAR, SKY_FAR, fmin(vec_length(place) / SKY_RADIUS, 1));
    Projected seen;
    camera_project(&camera, vec_along(vec3(0, TRUNNION_HEIGHT, 0), vec_unit(place), radius), &seen);
    return seen;
}

void portrait_mark(Canvas *view, Vec3 place, Style style, const char *text)
{
    draw_centred(view, project_sky(place), style, text);
}

/* A fireball, a ring of debris, and then the points that it earned. */
static void draw_kill(Canvas *view, const Flak *kill)
{
    enum { WIDTH = 11, HEIGHT = 3, DRAWN_TICKS = 9 };
    static const char *const frames[] = {
        "    \\|/\n   -=@=-\n    /|\\",
        "  \\.*#*./\n-=*#@@@#*=-\n  /'*#*'\\",
        " *  .:.  *\n+ :*   *: +\n *  ':'  *",
        ".    '    .\n\n'    .    '",
    };
    Projected at = project_sky(kill->place);
    int x = clamp_int(nearest_int(at.column) - WIDTH / 2, 0, view->width - WIDTH);
    int y = clamp_int(nearest_int(at.row) - HEIGHT / 2, 0, view->height - HEIGHT);
    int frame = kill->age / DRAWN_TICKS;
    if (frame < COUNT(frames))
        canvas_sprite(view, x, y, frame < 2 ? YELLOW : RED, frames[frame]);
    if (frame >= COUNT(frames) - 1 && kill->points)
        canvas_print(view, x + 3, y + 1, GREEN, "+%d", kill->points);
}

void portrait_flak(Canvas *view, const Sky *sky)
{
    static const char *const looks[] = {
        [FLAK_SHELL] = "*", [FLAK_MISS] = "( )", [FLAK_HIT] = "X*X"};
    for (int i = 0; i < sky->count; i++) {
        const Flak *flak = &sky->items[i];
        /* A shell has no direction until it has left the gun. */
        if (flak->kind != FLAK_KILL && flak->age > 0)
            portrait_mark(view, flak_position(flak), flak->kind == FLAK_HIT ? YELLOW : RED,
                          looks[flak->kind]);
    }
    for (int i = 0; i < sky->count; i++)
        if (sky->items[i].kind == FLAK_KILL)
            draw_kill(view, &sky->items[i]);
}
