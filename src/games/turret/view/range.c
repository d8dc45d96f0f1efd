/* The view of `range`: the gun in perspective, and beside it the view from above over the gauges.
 */
#include <stdio.h>

#include "../rules/range.h"
#include "displays.h"
#include "offing.h"
#include "portrait.h"
#include "sprites.h"

#define TARGET_NEAR 9.8 /* in the gun's own units, as is the next */
#define TARGET_FAR 11.6
#define PLAN_EXTENT (RANGE_EXTENT + RANGE_STEP / 2)
#define TEXT_ROWS 9
#define WELCOME_ROWS 3
#define WELCOME_HITS 5 /* after which it goes */
#define TARGET_STYLE (RGB(5, 5, 5) | PAPER(RGB(4, 0, 0)) | BOLD)

typedef struct {
    bool tilting; /* the direction keys tilt the base instead of moving the target */
} RangeUi;

/* The columns of the picture, and the rows of the plan at the top of the panel beside it. */
typedef struct {
    int width, plan_width, plan_height;
} RangeLayout;

static RangeLayout layout_of(const View *view)
{
    if (view->preview)
        return (RangeLayout){.width = view->width};
    int height = min_int(view->height - TEXT_ROWS, view->width / 7 + 2);
    height -= height % 2 == 0;
    return (RangeLayout){view->width - 2 * height - 2, 2 * height + 1, height};
}

/* Directions are true, but distances shrink to fit between the muzzle and the picture's edge. */
static Vec3 drawn_in(const Gun *gun, Vec3 place)
{
    double radius = lerp(TARGET_NEAR, TARGET_FAR, fmin(vec_length(place) / 100, 1));
    return vec_along(portrait_pivot(gun), vec_unit(place), radius);
}

static void draw_target(Stage *stage, Vec3 place, bool large)
{
    Canvas *canvas = &stage->canvas;
    Point at = sketch_point(&stage->camera, place);
    Sprite sprite = sprite_of(large ? "  .---.\n /     \\\n|  (+)  |\n \\     /\n  `---'"
                                    : " .---.\n( (+) )\n `---'");
    sprite.body = stage_shows(stage, place) ? TARGET_STYLE : 0;
    int x = clamp_int(nearest_int(at.x), sprite.width / 2, canvas->width - 1 - sprite.width / 2);
    int y = clamp_int(nearest_int(at.y), sprite.height / 2, canvas->height - 1 - sprite.height / 2);
    sprite_draw(canvas, &sprite, x, y + sprite.height / 2, RGB(3, 0, 0), false);
    canvas_sprite(canvas, x - 1, y, TARGET_STYLE | REVERSE, "(+)");
}

static void draw_scene(Canvas *canvas, const Range *range, bool slow)
{
    double rows = fmin(canvas->height / 18.0, canvas->width / 46.0); /* to a unit of the gun */
    bool large = rows > 1.8;
    Camera camera = camera_look(vec3(0, large ? 18 : 4, 80), vec3(0, 0, 0), 83 * rows,
                                (canvas->width - 1) / 2.0, canvas->height / 2.0 + 4.6 * rows);
    int horizon = nearest_int(camera.row + (large ? -0.8 : 0) * rows);
    offing_draw(canvas, LIGHT_SUNSET, horizon);
    Stage stage;
    stage_begin(&stage, canvas, &camera);
    Portrait portrait = {portrait_stepped(&range->gun, (slow ? 15 : 5) * DEGREE),
                         salvo_has_flash(&range->salvo), large};
    portrait_draw(&stage, &portrait);
    draw_target(&stage, drawn_in(&portrait.gun, range->target), large);
    for (const Flak *flak = range->salvo.items; flak < range->salvo.items + range->salvo.count;
         flak++) {
        Vec3 place = drawn_in(&portrait.gun, flak_position(flak));
        if (flak->kind == FLAK_KILL)
            offing_burst(canvas, sketch_point(&camera, place), (Point){5 * rows, 2.5 * rows},
                         (double)flak->age / flak->life, true);
        else if (flak->age) /* a shell has no direction until it has left the gun */
            stage_mark(&stage, place, RGB(5, 5, 5) | BOLD,
                       flak->kind == FLAK_MISS ? "( miss )" : "o");
    }
}

static Point plan_point(const Canvas *plan, Vec3 place)
{
    return (Point){(plan->width - 1) * (0.5 + place.x / (2 * PLAN_EXTENT)),
                   (plan->height - 1) * (0.5 + place.z / (2 * PLAN_EXTENT))};
}

static void draw_plan(Canvas *plan, const Range *range)
{
    canvas_fill(plan, 0, 0, plan->width, plan->height, PAPER(RGB(0, 0, 1)), ' ');
    for (int i = 0; i < 32; i++) {
        Point at = plan_point(plan, vec_scale(aim_direction((Aim){i * PI / 16, 0}), PLAN_EXTENT));
        canvas_put(plan, nearest_int(at.x), nearest_int(at.y),
                   i % 8 ? RGB(1, 2, 4) : RGB(3, 4, 5) | BOLD, i % 8 ? '.' : "NESW"[i / 8]);
    }
    canvas_text(plan, 0, 0, PLAIN, "Above");
    Gun shown = portrait_stepped(&range->gun, 5 * DEGREE);
    Point hub = plan_point(plan, vec3(0, 0, 0)), target = plan_point(plan, range->target);
    Point muzzle = plan_point(plan, vec_scale(gun_direction(&shown), PLAN_EXTENT * 0.7));
    sketch_line(plan, hub, muzzle, GREY(23) | BOLD);
    canvas_sprite(plan, nearest_int(hub.x) - 1, nearest_int(hub.y),
                  RGB(0, 0, 0) | PAPER(RGB(2, 4, 5)) | BOLD, "(O)");
    canvas_sprite(plan, nearest_int(target.x) - 1, nearest_int(target.y), TARGET_STYLE, "(+)");
}

static void draw_lean(Canvas *text, int y, Lean lean)
{
    static const char *const ways[] = {"north", "north-east", "east", "south-east",
                                       "south", "south-west", "west", "north-west"};
    int degrees = nearest_int(lean_size(lean) / DEGREE);
    if (degrees)
        canvas_print(text, 0, y, PLAIN, "base  dips %d %s", degrees,
                     ways[angle_eighth(arctan2(lean.east, lean.north))]);
    else
        canvas_text(text, 0, y, PLAIN, "base  level");
}

static void draw_readings(Canvas *text, const Range *range)
{
    static const char *const reaches[] = {[REACH_OK] = "Turning...",
                                          [REACH_HIGH] = "Too HIGH for the barrel",
                                          [REACH_LOW] = "Too LOW: tilt toward it"};
    Drive drive = range_drive(range);
    Aim wanted = gun_aim_at(&range->gun, range->target);
    canvas_print(text, 0, 0, PLAIN, "turn  %03d",
                 (nearest_int(range->gun.aim.yaw / DEGREE) + 720) % 360);
    canvas_print(text, 0, 1, PLAIN, "raise %+03d", nearest_int(range->gun.aim.pitch / DEGREE));
    canvas_text(text, 11, 0, DIM, "all round");
    canvas_print(text, 11, 1, DIM, "from %d to %d", nearest_int(drive.lowest / DEGREE),
                 nearest_int(drive.highest / DEGREE));
    draw_lean(text, 2, range->tilt);
    canvas_print(text, 0, 3, DIM, "east %d north %d up %d", nearest_int(range->target.x),
                 nearest_int(-range->target.z), nearest_int(range->target.y));
    if (range_would_hit(range))
        canvas_text(text, 0, 4, GREEN | BOLD, "ON TARGET: fire");
    else
        canvas_text(text, 0, 4, PLAIN, reaches[gun_reach(&drive, wanted)]);
    canvas_hint(text, 0, 6, PLAIN, range->flying ? "{f} target flies" : "{f} target stays put");
    canvas_hint(text, 0, 7, PLAIN, range->eased ? "{m} turns smoothly" : "{m} turns steadily");
    if (!range->eased)
        canvas_print(text, canvas_hint(text, 0, 8, PLAIN, "{[} {]} "), 8, PLAIN,
                     "%d degrees a second", range->rate);
}

static void draw_welcome(Canvas *canvas, int width)
{
    Canvas card = canvas_view(canvas, 0, 0, width, WELCOME_ROWS);
    canvas_fill(&card, 0, 0, card.width, card.height, PAPER(SLATE), ' ');
    canvas_centre(&card, 0, YELLOW | BOLD, "This is practice: no enemy, and nothing to win.");
    canvas_centre(&card, 1, PLAIN, "Lower the target with {-} until it is out of reach,");
    canvas_centre(&card, 2, PLAIN, "then {tab} and tilt toward it. {f} lets it fly.");
}

static void draw(const View *view, const void *state, Canvas *canvas)
{
    const Range *range = state;
    RangeLayout layout = layout_of(view);
    Canvas scene = canvas_view(canvas, 0, 0, layout.width, canvas->height);
    draw_scene(&scene, range, view->slow);
    if (view->preview)
        return;
    if (range->hits < WELCOME_HITS && !view->watching)
        draw_welcome(canvas, layout.width);
    canvas_fill(canvas, layout.width, 0, canvas->width, canvas->height, PAPER(SLATE), ' ');
    canvas_fill(canvas, layout.width, 0, 1, canvas->height, GREY(8), '|');
    Canvas plan = canvas_view(canvas, layout.width + 1, 0, layout.plan_width, layout.plan_height);
    draw_plan(&plan, range);
    int top = layout.plan_height + (canvas->height > layout.plan_height + TEXT_ROWS);
    Canvas text = canvas_view(canvas, layout.width + 2, top, layout.plan_width - 1, TEXT_ROWS);
    draw_readings(&text, range);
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
    int x = input->x - layout.width - 1;
    if (x < 0 || !layout.plan_height)
        return (Move){.kind = input->kind == INPUT_CLICK ? RANGE_FIRE : 0};
    if (input->y >= layout.plan_height)
        return (Move){0};
    return (Move){
        .kind = RANGE_PLACE,
        .args = {nearest_int(PLAN_EXTENT * (2.0 * x / (layout.plan_width - 1) - 1)),
                 nearest_int(PLAN_EXTENT * (1 - 2.0 * input->y / (layout.plan_height - 1)))}};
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
                        : "{move} move  {+} {-} height  {tab} tilt  {act} fire";
    out->mouse = MOUSE_DRAGS;
    out->focus_x = layout_of(view).width / 2;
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
