/* The view of `range`: the gun on its rock, and beside it the dials. */
#include <stdio.h>

#include "../rules/range.h"
#include "decal.h"
#include "displays.h"
#include "needles.h"
#include "offing.h"
#include "portrait.h"
#include "ttyarcade/widgets.h"

/* In the gun's own units. */
#define BARREL_LENGTH 5.6
#define TARGET_NEAR 9.0
#define SHRINK 6 /* of the world's units to one of these */
#define SEA_LEVEL (-5.5)
#define CAMERA_DISTANCE 200
#define GOLD (RGB(5, 5, 1) | BOLD)
#define ALARM (RGB(5, 5, 5) | PAPER(RGB(4, 0, 0)) | BOLD)
#define READY (RGB(2, 5, 2) | BOLD)
#define LAMPS 5
#define NEARLY_THERE 0.3 /* of a dash */
#define FUSE_RATE 6      /* columns a second */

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

/* Directions are true, but nothing comes so near as to cover the barrel. */
static Vec3 drawn_in(Vec3 place)
{
    return vec_scale(vec_unit(place), fmax(vec_length(place) / SHRINK, TARGET_NEAR));
}

static void draw_balloon(Canvas *canvas, Point at, bool large)
{
    static const Decal balloons[] = {{" .---.\n"
                                      "/ | | \\\n"
                                      "\\ | | /\n"
                                      " `\\ /'\n"
                                      "  [_]",
                                      "\n"
                                      "hhwhwhh\n"
                                      "hhwhwhh\n"
                                      "  hhh\n"
                                      "  bbb"},
                                     {"   _.---._\n"
                                      "  / /   \\ \\\n"
                                      " / |     | \\\n"
                                      "|  |     |  |\n"
                                      " \\  \\   /  /\n"
                                      "  `. \\ / .'\n"
                                      "    \\   /\n"
                                      "    [___]",
                                      "\n"
                                      "  hhwwhwwhh\n"
                                      " hhwwhhhwwhh\n"
                                      "hhwwwhhhwwwhh\n"
                                      " hhwwhhhwwhh\n"
                                      "    whhhw\n"
                                      "\n"
                                      "    bbbbb"}};
    int across = large ? 6 : 3, up = large ? 4 : 2;
    decal_draw(canvas, &balloons[large],
               clamp_int(nearest_int(at.x), across, canvas->width - 1 - across),
               clamp_int(nearest_int(at.y), up, canvas->height - up), RGB(5, 0, 0), 0, false);
}

/* Each five have their own colour. */
static void draw_helicopter(Canvas *canvas, Point at, bool large, const Range *range)
{
    static const Colour hulls[] = {GREY(22), RGB(5, 3, 5), RGB(5, 3, 1), RGB(3, 3, 5)};
    static const Decal helicopters[] = {{"       +\n"
                                         "+\\___/ [_\\\n"
                                         " `--\\______)\n"
                                         "     -'--'-",
                                         "\n"
                                         "tt   hhggg\n"
                                         "    hhhhhhhh\n"
                                         ""},
                                        {"              _+_\n"
                                         "\\ /        ___|_|___\n"
                                         " X\\_______/   |  \\  \\\n"
                                         "/ \\___.__  == |___\\__\\\n"
                                         "         \\____________)\n"
                                         "          __/_____\\___,",
                                         "\n"
                                         "              kkk\n"
                                         " tt       hhhhggggggg\n"
                                         "  tthhhhhhhtthgggggggg\n"
                                         "         hhhhhhhhhhhhhh\n"
                                         ""}};
    const Flypast *visit = &range->visit;
    if (visit->phase < -1)
        return;
    int stride = 1 + (int)(16 * range_dash(range, visit->phase)); /* to spare the link */
    int x = stride * nearest_int(at.x / stride), y = nearest_int(at.y);
    int way = visit->from.x < 0 ? 1 : -1, mast = x + way * (1 + 2 * large) - (way < 0 && !large);
    int blade = (1 + large) * (stride > 1 || nearest_int(10 * visit->phase) % 2 ? 5 : 3);
    Colour hull = hulls[range->streak / LAMPS % COUNT(hulls)];
    decal_draw(canvas, &helicopters[large], x, y, hull, RGB(4, 0, 0), way < 0);
    canvas_fill(canvas, mast - blade, y - 2 - large, 2 * blade + 1, 1, hull, '-');
    canvas_put(canvas, mast, y - 2 - large, hull, '+');
}

/* Round the place where it will hover. They close on it when a shell would hit, and a fuse
 * burns down until it leaves. */
static void draw_brackets(Canvas *canvas, const Camera *camera, bool large, const Range *range)
{
    bool ready = range_would_hit(range), low = !ready && range_is_too_low(range);
    Point at = sketch_point(camera, drawn_in(range->goal));
    int x = nearest_int(at.x), y = nearest_int(at.y), gap = (1 + large) * (8 - ready) - 2 * large;
    Style style = ready ? READY | PAPER(NIGHT) | REVERSE : low ? ALARM : GREY(22) | BOLD;
    int fuse = min_int((int)ceil(range_time_left(range) * FUSE_RATE) * (1 + large), 2 * gap + 1);
    canvas_fill(canvas, x - gap, y + 2 + large, fuse, 1, GOLD | PAPER(NIGHT), '=');
    if (fuse)
        canvas_put(canvas, x - gap + fuse - 1, y + 2 + large, ALARM, '*');
    for (int side = -1; side <= 1; side += 2) {
        canvas_fill(canvas, x + side * gap, y - 1 - large, 1, 3 + 2 * large, style,
                    ready ? "><"[side > 0]
                    : low ? 'v'
                          : '|');
        for (int end = -1; end <= 1 && !ready && !low; end += 2)
            canvas_sprite(canvas, x + side * gap - (side > 0), y + end * (1 + large), style,
                          side > 0 ? "-+" : "+-");
    }
}

/* They give early warning, but in a lesson they wait for it, so that they are seen to be its own.
 */
static bool has_brackets(const Range *range)
{
    const Flypast *visit = &range->visit;
    bool coming = visit->phase < 0 && range_dash(range, visit->phase) > NEARLY_THERE;
    return visit->on && !visit->scared && visit->phase > -1 &&
           !(coming && range_is_teaching(range));
}

static void draw_target(Canvas *canvas, Point at, bool large, const Range *range)
{
    if (range->visit.on)
        draw_helicopter(canvas, at, large, range);
    else
        draw_balloon(canvas, at, large);
}

static void draw_rock(Canvas *canvas, const Camera *camera, double rows)
{
    Point top = sketch_point(camera, vec3(0, PORTRAIT_FLOOR, 2));
    int x = nearest_int(top.x), y = nearest_int(top.y);
    for (int row = 0; y + row < canvas->height; row++)
        for (int half = nearest_int(8 * rows) + row, i = -half; i <= half; i++)
            canvas_put(canvas, x + i, y + row, GREY(5) | PAPER(row ? GREY(8) : GREY(10)),
                       i == -half                 ? '/'
                       : i == half                ? '\\'
                       : (i + half + 3 * row) % 5 ? '_'
                                                  : '|');
}

/* What is spent arcs on into the sea: a shell that missed, or what is left of a target. */
static void draw_fall(Canvas *canvas, const Camera *camera, const Flak *flak, double rows)
{
    enum { SPLASH_TICKS = 28, TRAIL = 3, STEP_TICKS = 8 };
    bool kill = flak->kind == FLAK_KILL;
    Vec3 from = drawn_in(flak->place);
    double sea = fmin(SEA_LEVEL, from.y), ticks = flak->life - SPLASH_TICKS;
    for (int back = TRAIL; back >= 0; back--) {
        int age = (flak->age / STEP_TICKS - back) * STEP_TICKS;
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
                         (Point){canvas->width * (0.5 + (i % 2 ? 1 : -1) * (0.28 + 0.03 * i)),
                                 (2 + 3 * i % LAMPS) * rows},
                         (Point){3.5 * rows, 1.7 * rows}, age / 48.0, i % 2);
    }
}

/* Of the angles as they are drawn: the quicker the gun swings, the fewer poses it is worth. */
static double step_of(const View *view, const Range *range)
{
    if (range->visit.on && range_dash(range, range->visit.phase) > 0.2)
        return 45 * DEGREE;
    return (view->slow || range->visit.on ? 15 : 10) * DEGREE;
}

static void draw_scene(Canvas *canvas, const Range *range, double step)
{
    double rows = fmin(canvas->height / 19.0, canvas->width / 50.0); /* to a unit of the gun */
    bool large = rows > 1.7;
    Camera camera =
        camera_look(vec3(0, 0, CAMERA_DISTANCE), vec3(0, 0, 0), CAMERA_DISTANCE * rows,
                    floor(canvas->width / 2.0), nearest_int(canvas->height / 2.0 + 2.9 * rows));
    offing_draw(canvas, LIGHT_DAWN, nearest_int(camera.row + 2.6 * rows));
    draw_rock(canvas, &camera, rows);
    draw_streak(canvas, range, rows);
    Portrait portrait = {portrait_stepped(&range->gun, step), BARREL_LENGTH,
                         .firing = salvo_has_flash(&range->salvo)};
    Point target = sketch_point(&camera, drawn_in(range->target));
    if (range->target.z < 0)
        draw_target(canvas, target, large, range);
    portrait_draw(canvas, &camera, &portrait);
    if (range->target.z >= 0)
        draw_target(canvas, target, large, range);
    if (has_brackets(range))
        draw_brackets(canvas, &camera, large, range);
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

/* While helicopters come, the direction keys always tilt. */
static bool is_tilting(const View *view, const Range *range)
{
    return range->visit.on || ((const RangeUi *)view->ui)->tilting;
}

/* A lesson says what to look for, and the picture says when. */
static void draw_visit_words(Canvas *canvas, const Range *range)
{
    static const char *const lessons[TRICK_COUNT] = {
        [TRICK_HIGH] = "One shell. Fire when the brackets close.",
        [TRICK_OVERHEAD] = "Be quicker than the fuse.",
        [TRICK_LOW] = "Red is too low: tilt the base toward it.",
        [TRICK_LEVEL] = "A tilt blinds the other side.",
        [TRICK_SEAM] = "The base tilts toward you, too."};
    if (range->visit.scared)
        canvas_centre(canvas, 0, ALARM, " Missed! ");
    else if (range->visit.phase > 0 && range_dash(range, range->visit.phase) > 0)
        canvas_centre(canvas, 0, ALARM, " Escaped! ");
    else if (range_is_teaching(range))
        canvas_centre(canvas, 0, GOLD, " %s ", lessons[range->streak]);
}

static void draw_words(Canvas *canvas, const Range *range, bool tilting)
{
    if (range->visit.on) {
        draw_visit_words(canvas, range);
        return;
    }
    if (range_would_hit(range))
        canvas_centre(canvas, 0, READY, " ON TARGET: {act} fires ");
    else if (range_is_too_low(range))
        canvas_centre(canvas, 0, ALARM, " Too LOW: %s{move} tilt toward it ",
                      tilting ? "" : "{tab}, then ");
    canvas_centre(canvas, 1, GREY(20), "Burst the balloon to %s.",
                  range->streak ? "go again" : "call the helicopters");
}

/* The streak fills the sky after each hit, and when it has ended. */
static void draw_tally(Canvas *canvas, const Range *range)
{
    bool ended =
        !range->visit.on && !range->flying && vec_distance(range->target, range->goal) == 0;
    if (!range->streak || !(ended || range->visit.phase < -1))
        return;
    char text[12];
    int width = 2 * NUMERAL_PITCH * snprintf(text, sizeof text, "%d", range->streak) - 2;
    Style style = range->streak == range->best ? RGB(5, 3, 0) | PAPER(RGB(5, 4, 0))
                                               : GREY(17) | PAPER(GREY(21));
    for (int x = 0; x < width; x++)
        for (int y = 0; y < NUMERAL_ROWS; y++)
            if (numeral_has_dot(text, x / 2, y))
                canvas_put(canvas, (canvas->width - width) / 2 + x, 3 + y, style, '#');
    if (ended)
        canvas_centre(canvas, 8, GOLD, " in a row%s ",
                      range->streak == range->best ? ": your best!" : "");
}

static void draw(const View *view, const void *state, Canvas *canvas)
{
    const Range *range = state;
    RangeLayout layout = layout_of(view);
    Canvas scene = canvas_view(canvas, 0, 0, layout.width, canvas->height);
    draw_scene(&scene, range, step_of(view, range));
    if (view->preview)
        return;
    draw_tally(&scene, range);
    if (!view->watching)
        draw_words(&scene, range, is_tilting(view, range));
    Canvas panel = canvas_view(canvas, layout.width, 0, layout.plan_width, canvas->height);
    needles_draw(&panel, layout.plan_height, range, step_of(view, range));
}

static Move on_key(View *view, const Range *range, const Input *input)
{
    if (key_is_direction(input->key))
        return (Move){.kind = range->visit.on || is_tilting(view, range) != input->shift
                                  ? RANGE_TILT
                                  : RANGE_NUDGE,
                      .args = {key_rightward(input->key), -key_downward(input->key)}};
    ((RangeUi *)view->ui)->tilting ^= input->key == K_TAB && !range->visit.on;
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

static Move on_mouse(RangeLayout layout, int height, const Input *input)
{
    int x = input->x - layout.width;
    int east = nearest_int(4.0 * input->x / layout.width - 2); /* of the gun: 0 is about on it */
    if (x < 0 && input->kind == INPUT_CLICK && input->shift)
        return (Move){.kind = RANGE_TILT,
                      .args = {east, east                    ? 0
                                     : 2 * input->y < height ? 1
                                                             : -1}};
    if (x < 0 || !layout.plan_height)
        return (Move){.kind = input->kind == INPUT_CLICK ? RANGE_FIRE : 0};
    if (input->y >= layout.plan_height)
        return (Move){0};
    Vec3 place = needles_place_at(layout.plan_height, x, input->y);
    return (Move){.kind = RANGE_PLACE, .args = {nearest_int(place.x), nearest_int(-place.z)}};
}

static bool interpret(View *view, const void *state, const Input *input, Move *move)
{
    if (input->kind == INPUT_CLICK || input->kind == INPUT_DRAG)
        *move = on_mouse(layout_of(view), view->height, input);
    else
        *move = input->kind == INPUT_KEY ? on_key(view, state, input) : (Move){0};
    return move->kind;
}

static void chrome(const View *view, const void *state, Chrome *out)
{
    const Range *range = state;
    out->keys = range->visit.on           ? "{move} tilt  {0} level  {act} fire  {f} balloon"
                : is_tilting(view, range) ? "{move} tilt  {0} level  {tab} target  {act} fire"
                                          : "{move} {+} {-} move  {f} fly  {tab} tilt  {act} fire";
    out->mouse = MOUSE_DRAGS;
    out->focus_x = layout_of(view).width / 2;
    snprintf(out->line, sizeof out->line, "Hits %d of %d  Escaped %d  Streak %d  Best %d",
             range->hits, range->shots, range->escaped, range->streak, range->best);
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
