/* The view of `range`: the gun on its rock, and beside it the dials. */
#include <stdio.h>

#include "../rules/range.h"
#include "displays.h"
#include "needles.h"
#include "offing.h"
#include "portrait.h"
#include "sprites.h"

/* In the gun's own units. */
#define BARREL_LENGTH 7.0
#define TARGET_NEAR 10.0
#define TARGET_FAR 11.5
#define SEA_LEVEL (-5.5)
#define CAMERA_DISTANCE 200
#define GOLD (RGB(5, 5, 1) | BOLD)
#define LAMPS 5

typedef struct {
    bool tilting; /* the direction keys tilt the base instead of moving the target */
} RangeUi;

/* The columns of the picture, and the size of each of the two dials beside it. */
typedef struct {
    int width, plan_width, plan_height;
} RangeLayout;

static RangeLayout layout_of(const View *view)
{
    if (view->preview)
        return (RangeLayout){.width = view->width};
    int height = min_int(view->height / 2, view->width / 7);
    height -= height % 2 == 0;
    return (RangeLayout){view->width - 2 * height - 1, 2 * height + 1, height};
}

/* Directions are true, but distances shrink to fit between the muzzle and the picture's edge. */
static Vec3 drawn_in(Vec3 place)
{
    return vec_scale(vec_unit(place),
                     lerp(TARGET_NEAR, TARGET_FAR, fmin(vec_length(place) / 100, 1)));
}

/* A striped balloon, in new colours each time. */
static void draw_target(Canvas *canvas, Point at, bool large, int number)
{
    static const Colour paints[] = {RGB(5, 0, 0), RGB(0, 4, 1), RGB(5, 2, 0), RGB(5, 0, 4)};
    static const char *const arts[][2] = {{" .---.\n"
                                           "/ | | \\\n"
                                           "\\ | | /\n"
                                           " `\\ /'\n"
                                           "  [_]",
                                           " ppwpp\n"
                                           "ppwwwpp\n"
                                           "ppwwwpp\n"
                                           "  ppp \n"
                                           "  bbb"},
                                          {"   _.---._\n"
                                           "  / /   \\ \\\n"
                                           " / |     | \\\n"
                                           "|  | (+) |  |\n"
                                           " \\  \\   /  /\n"
                                           "  `. \\ / .'\n"
                                           "    \\   /\n"
                                           "    [___]",
                                           "    ppwpp \n"
                                           "  ppwpppwpp\n"
                                           " ppwwpppwwpp\n"
                                           "ppwwpppppwwpp\n"
                                           " ppwwpppwwpp\n"
                                           "    wpppw  \n"
                                           "         \n"
                                           "    bbbbb"}};
    Colour paint = paints[number % COUNT(paints)];
    const PaintBox box = {['p'] = RGB(5, 5, 5) | PAPER(paint) | BOLD,
                          ['w'] = RGB(5, 5, 5) | PAPER(RGB(5, 5, 4)) | BOLD,
                          ['b'] = RGB(5, 5, 5) | PAPER(RGB(2, 1, 0)) | BOLD};
    Sprite sprite = sprite_of(arts[large][0]);
    canvas_painted(
        canvas,
        clamp_int(2 * nearest_int(at.x / 2) - sprite.width / 2, 0, canvas->width - sprite.width),
        max_int(nearest_int(at.y) - 2 - large, 0), sprite.rows, arts[large][1], box,
        RGB(5, 5, 5) | BOLD);
}

static void draw_rock(Canvas *canvas, const Camera *camera, double rows)
{
    Point top = sketch_point(camera, vec3(0, PORTRAIT_FLOOR, 2));
    int x = nearest_int(top.x), y = nearest_int(top.y);
    for (int row = 0; y + row < canvas->height; row++)
        for (int half = nearest_int(8 * rows) + row, i = -half; i <= half; i++)
            canvas_put(canvas, x + i, y + row,
                       RGB(2, 1, 0) | PAPER(row ? RGB(3, 2, 1) : RGB(4, 3, 2)),
                       i == -half                 ? '/'
                       : i == half                ? '\\'
                       : (i + half + 3 * row) % 5 ? '_'
                                                  : '|');
}

/* What is spent arcs on into the sea: a shell that missed, or the basket of a balloon. */
static void draw_fall(Canvas *canvas, const Camera *camera, const Flak *flak, double rows)
{
    enum { SPLASH_TICKS = 28, TRAIL = 4 };
    bool kill = flak->kind == FLAK_KILL;
    Vec3 from = drawn_in(flak->place);
    double sea = fmin(SEA_LEVEL, from.y), ticks = flak->life - SPLASH_TICKS;
    for (int back = TRAIL; back >= 0; back--) {
        int age = (flak->age / TRAIL - back) * TRAIL;
        double share = fmin(age / ticks, 1), out = 1 + 0.12 * share;
        double y = lerp(from.y, sea, share * share) + (kill ? 0 : from.y * share * (1 - share) / 2);
        Point at = sketch_point(camera, vec3(from.x * out, y, from.z));
        int column = nearest_int(at.x), row = nearest_int(at.y);
        if (share >= 1 && !back)
            canvas_sprite(canvas, column - 4, row - 3, RGB(5, 5, 5) | BOLD,
                          2 * (flak->life - age) > SPLASH_TICKS
                              ? "  . : .\n ' \\|/ '\n  \\|||/\n-~(___)~-"
                              : "\n\n '  .  '\n(  ~~~  )");
        else if (age > 0 && share < 1 && back)
            canvas_put(canvas, column, row, kill && back < 3 ? RGB(5, 3, 0) | BOLD : GREY(17),
                       kill ? "()"[back % 2] : '.');
        else if (age > 0 && share < 1)
            canvas_sprite(canvas, column - kill, row, GOLD, kill ? "[_]" : "o");
    }
    if (kill && flak->age < flak->life / 2)
        offing_burst(canvas, sketch_point(camera, from), (Point){6 * rows, 2.9 * rows},
                     2.0 * flak->age / flak->life, true);
}

/* A streak lights the lamps on the rock, and each full row sets off fireworks. */
static void draw_streak(Canvas *canvas, const Range *range, double rows)
{
    int lit = range->streak ? (range->streak - 1) % LAMPS + 1 : 0;
    const Flak *last = &range->salvo.items[max_int(range->salvo.count - 1, 0)];
    bool cheer = lit == LAMPS && range->salvo.count && last->kind == FLAK_KILL;
    for (int i = 0; i < LAMPS; i++) {
        canvas_sprite(
            canvas, canvas->width / 2 + 4 * (i - LAMPS / 2) - 1, canvas->height - nearest_int(rows),
            i < lit ? RGB(5, 1, 0) | PAPER(RGB(5, 5, 2)) | BOLD : GREY(9) | PAPER(GREY(2)),
            i < lit ? "(*)" : "(_)");
        int age = last->age - 12 * (i + 1);
        if (cheer && age >= 0 && age < 48)
            offing_burst(canvas,
                         (Point){canvas->width * (2 * i % LAMPS + 1) / 6.0, (2 + i % 2 * 2) * rows},
                         (Point){3.5 * rows, 1.7 * rows}, age / 48.0, i % 2);
    }
}

static void draw_scene(Canvas *canvas, const Range *range, bool slow)
{
    double rows = fmin(canvas->height / 19.0, canvas->width / 50.0); /* to a unit of the gun */
    bool large = rows > 1.7;
    Camera camera =
        camera_look(vec3(0, large ? 30 : 0, CAMERA_DISTANCE), vec3(0, 0, 0), CAMERA_DISTANCE * rows,
                    floor(canvas->width / 2.0), nearest_int(canvas->height / 2.0 + 2.9 * rows));
    offing_draw(canvas, LIGHT_DAWN, nearest_int(camera.row + 2.6 * rows));
    draw_rock(canvas, &camera, rows);
    draw_streak(canvas, range, rows);
    Portrait portrait = {portrait_stepped(&range->gun, (slow ? 15 : 10) * DEGREE), BARREL_LENGTH,
                         .firing = salvo_has_flash(&range->salvo)};
    Point target = sketch_point(&camera, drawn_in(range->target));
    if (range->target.z < 0)
        draw_target(canvas, target, large, range->hits);
    portrait_draw(canvas, &camera, &portrait);
    if (range->target.z >= 0)
        draw_target(canvas, target, large, range->hits);
    for (const Flak *flak = range->salvo.items; flak < range->salvo.items + range->salvo.count;
         flak++) {
        Vec3 end = drawn_in(flak->place), mouth = vec_scale(vec_unit(end), BARREL_LENGTH + 1);
        Point at = sketch_point(
            &camera, vec_along(mouth, vec_sub(end, mouth), (double)flak->age / flak->life));
        if (flak->kind == FLAK_SHELL)
            canvas_put(canvas, nearest_int(at.x), nearest_int(at.y), GOLD, '@');
        else
            draw_fall(canvas, &camera, flak, rows);
    }
}

static void draw_words(Canvas *canvas, const Range *range, bool tilting)
{
    Drive drive = range_drive(range);
    Reach reach = gun_reach(&drive, gun_aim_at(&range->gun, range->target));
    if (range_would_hit(range))
        canvas_centre(canvas, 0, RGB(2, 5, 2) | BOLD, " ON TARGET: {act} fires ");
    else if (reach == REACH_LOW)
        canvas_centre(canvas, 0, RGB(5, 5, 5) | PAPER(RGB(4, 0, 0)) | BOLD,
                      " Too LOW: %s{move} tilt toward it ", tilting ? "" : "{tab}, then ");
}

static void draw(const View *view, const void *state, Canvas *canvas)
{
    const Range *range = state;
    RangeLayout layout = layout_of(view);
    Canvas scene = canvas_view(canvas, 0, 0, layout.width, canvas->height);
    draw_scene(&scene, range, view->slow);
    if (view->preview)
        return;
    if (!view->watching)
        draw_words(&scene, range, ((const RangeUi *)view->ui)->tilting);
    Canvas panel = canvas_view(canvas, layout.width, 0, layout.plan_width, canvas->height);
    needles_draw(&panel, layout.plan_height, range);
}

static Move on_key(bool *tilting, const Input *input)
{
    if (key_is_direction(input->key))
        return (Move){.kind = *tilting != input->shift ? RANGE_TILT : RANGE_NUDGE,
                      .args = {key_rightward(input->key), -key_downward(input->key)}};
    *tilting ^= input->key == K_TAB;
    switch (input->key) {
    case '+':
    case '=': return (Move){.kind = RANGE_NUDGE, .args = {0, 0, 1}};
    case '-': return (Move){.kind = RANGE_NUDGE, .args = {0, 0, -1}};
    case '[': return (Move){.kind = RANGE_RATE_CHANGE, .args = {-1}};
    case ']': return (Move){.kind = RANGE_RATE_CHANGE, .args = {1}};
    case '0': return (Move){.kind = RANGE_LEVEL};
    case 'f': return (Move){.kind = RANGE_FLY};
    case 'm': return (Move){.kind = RANGE_EASE};
    default: return (Move){.kind = input->key == K_ACT ? RANGE_FIRE : 0};
    }
}

static Move on_mouse(RangeLayout layout, const Input *input)
{
    int x = input->x - layout.width;
    if (x < 0 || !layout.plan_height)
        return (Move){.kind = input->kind == INPUT_CLICK ? RANGE_FIRE : 0};
    if (input->y >= layout.plan_height)
        return (Move){0};
    Vec3 place = needles_place_at(layout.plan_height, x, input->y);
    return (Move){.kind = RANGE_PLACE, .args = {nearest_int(place.x), nearest_int(-place.z)}};
}

static bool interpret(View *view, const void *state, const Input *input, Move *move)
{
    (void)state;
    if (input->kind == INPUT_CLICK || input->kind == INPUT_DRAG)
        *move = on_mouse(layout_of(view), input);
    else
        *move =
            input->kind == INPUT_KEY ? on_key(&((RangeUi *)view->ui)->tilting, input) : (Move){0};
    return move->kind;
}

static void chrome(const View *view, const void *state, Chrome *out)
{
    const Range *range = state;
    bool tilting = ((const RangeUi *)view->ui)->tilting;
    out->keys = tilting ? "{move} tilt  {0} level  {tab} target  {act} fire"
                        : "{move} {+} {-} move  {f} fly  {tab} tilt  {act} fire";
    out->mouse = MOUSE_DRAGS;
    out->focus_x = layout_of(view).width / 2;
    snprintf(out->line, sizeof out->line, "Hits %d of %d  Streak %d  Best %d", range->hits,
             range->shots, range->streak, range->best);
}

static void fields(void *ui, Fields *f)
{
    field_bool(f, "tilting", &((RangeUi *)ui)->tilting);
}

const Display range_display = {.size = sizeof(RangeUi),
                               .interpret = interpret,
                               .draw = draw,
                               .chrome = chrome,
                               .fields = fields};
