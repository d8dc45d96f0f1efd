/* The view of `range`: the gun on its rock with the dials beside it. */
#include <stdio.h>

#include "../rules/range.h"
#include "decal.h"
#include "displays.h"
#include "lagoon.h"
#include "needles.h"
#include "offing.h"

/* In the gun's own units. */
#define BARREL_LENGTH 7.0
#define TARGET_NEAR 9.5
#define ASIDE 8.5
#define SHRINK 6 /* of the world's units to one of these */
#define SCENE_UNITS 28
#define ALARM (RGB(5, 5, 5) | PAPER(RGB(4, 0, 0)) | BOLD)
#define READY (RGB(5, 5, 5) | PAPER(RGB(0, 2, 0)) | BOLD)

typedef struct {
    bool tilting; /* the direction keys tilt the base instead of moving the target */
} RangeUi;

/* The columns of the picture; the dials have the rest. */
static int scene_width(const View *view)
{
    return view->width - (view->preview ? 0 : needles_width(view->width, view->height));
}

/* Directions are true, but what would be in line with the gun or its rock stands aside. */
static Vec3 drawn_in(Vec3 place)
{
    Vec3 at = vec_scale(vec_unit(place), fmax(vec_length(place) / SHRINK, TARGET_NEAR));
    double room = sqrt(fmax(ASIDE * ASIDE - fmax(at.y, 0) * fmax(at.y, 0), 0));
    return vec3(copysign(fmax(fabs(at.x), room), at.x), fmax(at.y, -7), 0);
}

static void draw_balloon(Canvas *canvas, Point at, bool large)
{
    static const Decal balloons[] = {{"  ___\n"
                                      " /| |\\\n"
                                      "( | | )\n"
                                      " \\| |/\n"
                                      "  \\ /\n"
                                      "  [_]",
                                      "\n"
                                      " hhwhh\n"
                                      "hhhwhhh\n"
                                      " hhwhh\n"
                                      "\n"
                                      "  bbb",
                                      LAGOON_LINES},
                                     {"    _____\n"
                                      "  / /   \\ \\\n"
                                      " / |     | \\\n"
                                      "|  |     |  |\n"
                                      " \\  \\   /  /\n"
                                      "   \\ \\ / /\n"
                                      "    \\   /\n"
                                      "    [___]",
                                      "\n"
                                      "  hhwwhwwhh\n"
                                      " hhwwhhhwwhh\n"
                                      "hhwwwhhhwwwhh\n"
                                      " hhwwhhhwwhh\n"
                                      "   hwhhhwh\n"
                                      "\n"
                                      "    bbbbb",
                                      LAGOON_LINES}};
    int across = large ? 6 : 3, up = large ? 4 : 3;
    decal_draw(canvas, &balloons[large],
               clamp_int(nearest_int(at.x), across, canvas->width - 1 - across),
               clamp_int(nearest_int(at.y), up - 1, canvas->height - up), RGB(5, 0, 0), 0, false);
}

static void draw_shell(Canvas *canvas, const Lagoon *lagoon, Vec3 place)
{
    Point at = lagoon_point(lagoon, place);
    canvas_sprite(canvas, (int)at.x - lagoon->large, (int)at.y,
                  RGB(5, 4, 0) | PAPER(GREY(0)) | BOLD, lagoon->large ? "(@)" : "@");
}

static void draw_flak(Canvas *canvas, const Lagoon *lagoon, const Flak *flak)
{
    Vec3 end = drawn_in(flak->place), mouth = vec_scale(vec_unit(end), BARREL_LENGTH + 1);
    double share = (double)flak->age / flak->life, size = flak->kind == FLAK_KILL ? 3 : 1.5;
    if (flak->kind == FLAK_SHELL)
        draw_shell(canvas, lagoon, vec_along(mouth, vec_sub(end, mouth), share));
    else if (share < 0.5)
        offing_burst(canvas, lagoon_point(lagoon, end),
                     (Point){size * lagoon->scale.x, size * lagoon->scale.y}, 2 * share,
                     flak->kind == FLAK_KILL);
}

static void draw_scene(Canvas *canvas, const Range *range)
{
    Lagoon lagoon = lagoon_of(canvas->width, canvas->height, SCENE_UNITS);
    bool burst = false;
    for (int i = 0; i < range->salvo.count; i++)
        burst |= range->salvo.items[i].kind == FLAK_KILL &&
                 2 * range->salvo.items[i].age < range->salvo.items[i].life;
    lagoon_draw(canvas, &lagoon,
                (Portrait){range->gun, BARREL_LENGTH, .firing = salvo_has_flash(&range->salvo)});
    if (!burst)
        draw_balloon(canvas, lagoon_point(&lagoon, drawn_in(range->target)), lagoon.large);
    for (int i = 0; i < range->salvo.count; i++)
        draw_flak(canvas, &lagoon, &range->salvo.items[i]);
}

static bool is_tilting(const View *view)
{
    return ((const RangeUi *)view->ui)->tilting;
}

static void draw_words(Canvas *canvas, const Range *range, bool tilting)
{
    if (range_would_hit(range))
        canvas_centre(canvas, 0, READY, " ON TARGET: {act} fires ");
    else if (range_is_too_low(range))
        canvas_centre(canvas, 0, ALARM, " Too LOW: %s{move} to tilt the gun ",
                      tilting ? "" : "{tab}, then ");
    canvas_centre(canvas, canvas->height - 1, RGB(4, 5, 5),
                  " To fly against this gun, play the rescue mode ");
}

static void draw(const View *view, const void *state, Canvas *canvas)
{
    const Range *range = state;
    int width = scene_width(view);
    Canvas scene = canvas_view(canvas, 0, 0, width, canvas->height);
    draw_scene(&scene, range);
    if (view->preview)
        return;
    if (!view->watching)
        draw_words(&scene, range, is_tilting(view));
    Canvas panel = canvas_view(canvas, width, 0, view->width - width, canvas->height);
    needles_draw(&panel, range);
}

static Move on_key(View *view, const Input *input)
{
    if (key_is_direction(input->key))
        return (Move){.kind = is_tilting(view) != input->shift ? RANGE_TILT : RANGE_NUDGE,
                      .args = {key_rightward(input->key), -key_downward(input->key)}};
    ((RangeUi *)view->ui)->tilting ^= input->key == K_TAB;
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

static Move on_mouse(const View *view, const Input *input)
{
    int width = scene_width(view);
    int east = nearest_int(4.0 * input->x / width - 2); /* of the gun: 0 is about on it */
    int north = 2 * input->y < view->height ? 1 : -1;
    Vec3 place;
    if (needles_place_at(view->width - width, view->height, input->x - width, input->y, &place))
        return (Move){.kind = RANGE_PLACE, .args = {nearest_int(place.x), nearest_int(-place.z)}};
    if (input->x >= width || input->kind != INPUT_CLICK)
        return (Move){0};
    if (input->shift)
        return (Move){.kind = RANGE_TILT, .args = {east, east ? 0 : north}};
    return (Move){.kind = RANGE_FIRE};
}

static bool interpret(View *view, const void *state, const Input *input, Move *move)
{
    (void)state;
    if (input->kind == INPUT_CLICK || input->kind == INPUT_DRAG)
        *move = on_mouse(view, input);
    else
        *move = input->kind == INPUT_KEY ? on_key(view, input) : (Move){0};
    return move->kind;
}

static void chrome(const View *view, const void *state, Chrome *out)
{
    const Range *range = state;
    out->mouse = MOUSE_DRAGS;
    out->keys = is_tilting(view) ? "{move} tilt  {0} level  {tab} target  {act} fire"
                                 : "{move} {+} {-} move  {f} fly  {tab} tilt  {act} fire";
    out->focus_x = scene_width(view) / 2;
    snprintf(out->line, sizeof out->line, "Hits %d of %d", range->hits, range->shots);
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
