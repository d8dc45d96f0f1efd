/* The courier mode's keys and clicks, and its picture put together. */
#include <stdio.h>
#include <stdlib.h>

#include "dispatch.h"
#include "displays.h"

#define SCRUB_TICKS 12

static void follow(View *view, const void *state)
{
    const Courier *courier = state;
    Dispatch *dispatch = view->ui;
    gripper_follow(&dispatch->gripper, &courier->editor, view->watching);
    dispatch->picking &= courier_has_maps(courier) && courier->phase != PHASE_OVER;
    if (courier->phase != PHASE_EDITING || courier_loop(courier)->count == 1)
        dispatch->scrubbed = 0;
    if (!dispatch->gripper.grip)
        dispatch->leeway.rest.count = 0; /* the map may change */
    if (curve_update(&dispatch->curve, &courier->map, courier_loop(courier))) {
        dispatch->remedy.known = false;
        dispatch->glimpse.painted = false;
        dispatch->payoff = (Payoff){0};
    }
    if (courier->phase != PHASE_EDITING &&
        curve_update_boosted(&dispatch->flown, &courier->map, courier_loop(courier),
                             courier->boost))
        dispatch->spoilt =
            courier->boost &&
            trip_whole_boosted(&courier->map, courier_loop(courier), courier->boost).ending !=
                TRIP_DELIVERED;
    aim_follow_hint(dispatch, courier);
    dispatch->glimpse.painted &= courier->phase == PHASE_RESULT;
}

/* The waypoint that the top row is about, or -1. */
static int named_waypoint(Dispatch *dispatch, const Courier *courier)
{
    if (!hints_are_on_show(&courier->hints))
        return remedy_for(dispatch, courier)->named;
    HintStep step = dispatch->hint.step;
    return step.kind == STEP_MOVE || step.kind == STEP_SPEED ? step.index : -1;
}

/* Tab goes there first, and round the loop after that. Returns whether it went there. */
static bool aim_tab(Dispatch *dispatch, const Courier *courier)
{
    const Route *loop = courier_loop(courier);
    Gripper *gripper = &dispatch->gripper;
    int named = named_waypoint(dispatch, courier);
    if (named < 0 || named == route_find(loop, gripper->cursor))
        return false;
    gripper->chosen = named % loop->count;
    gripper->cursor = loop->points[gripper->chosen].spot;
    gripper->refusal = REFUSAL_NONE;
    return true;
}

static bool hint_marks(const Dispatch *dispatch, const Courier *courier, Spot square)
{
    const HintStep *step = &dispatch->aim.hint;
    return (step->kind == STEP_MOVE || step->kind == STEP_ADD) && !dispatch->gripper.grip &&
           spot_equal(square, aim_hint_spot(courier, step));
}

static Move edit(View *view, const Courier *courier, const Input *input)
{
    Dispatch *dispatch = view->ui;
    Sheet sheet = sheet_for(view);
    Gripper *gripper = &dispatch->gripper;
    Labels labels = {.sheet = sheet};
    scene_labels(&labels, dispatch, courier);
    Input aimed = aim_click(dispatch, courier, &labels, *input);
    Spot mouse = sheet_square_at(&sheet, aimed.x, aimed.y);
    /* A waypoint laid on a hint's mark could have the wrong speed, or be one too many. */
    if (input->kind == INPUT_CLICK ? !input->shift && hint_marks(dispatch, courier, mouse)
                                   : input->kind == INPUT_KEY && input->key == K_ACT &&
                                         hint_marks(dispatch, courier, gripper->cursor))
        return (Move){.kind = COURIER_HINT};
    /* Moving the cursor only lights the waypoint aimed at. Acting chooses it. */
    if (input->kind == INPUT_CLICK && !input->shift && spot_on_grid(mouse))
        gripper->chosen = aim_leg(dispatch, courier, mouse);
    else if (input->kind == INPUT_KEY && !key_is_direction(input->key))
        gripper->chosen = dispatch->aim.leg;
    if (input->kind == INPUT_KEY && input->key == K_TAB && !input->shift && !gripper->grip &&
        !dispatch->tabbing && aim_tab(dispatch, courier))
        return (Move){0};
    return gripper_interpret(gripper, &courier->editor, &sheet, &aimed);
}

/* Going back from the start begins at the end, which is where a crash is. */
static void scrub(Dispatch *dispatch, const Courier *courier, bool forward)
{
    int end = courier->trip.ticks, now = min_int(dispatch->scrubbed, end);
    if (!now && !forward)
        now = end;
    dispatch->scrubbed = clamp_int(now + (forward ? SCRUB_TICKS : -SCRUB_TICKS), 0, end);
}

/* A map's first hint has to be asked for twice, since it forfeits the crown. */
static EditRefusal refusal_of(const Gripper *gripper, const Courier *courier, int kind)
{
    const Route *loop = courier_loop(courier);
    if (kind == COURIER_FLY && loop->count == 1)
        return REFUSAL_NO_LOOP;
    bool costly = kind == COURIER_HINT && courier->source != SOURCE_CHALLENGE &&
                  !courier_is_hinted(courier) && !courier_points(courier);
    return costly && gripper->refusal != REFUSAL_HINT_COST ? REFUSAL_HINT_COST : REFUSAL_NONE;
}

static void jump(Gripper *gripper, Spot to, EditRefusal otherwise)
{
    gripper->grip = GRIP_NONE;
    gripper->refusal = spot_on_grid(to) ? REFUSAL_NONE : otherwise;
    if (spot_on_grid(to))
        gripper->cursor = to;
}

static Move interpret_editing(View *view, const Courier *courier, const Input *input, int key)
{
    Dispatch *dispatch = view->ui;
    Move move = {0};
    aim_update(dispatch, courier);
    if (key == K_ESCAPE)
        dispatch->scrubbed = 0;
    /* The two keys come as a pair, so with no depot to go to there is nothing to lay. */
    if (key == K_ACT && dispatch->gripper.refusal == REFUSAL_NO_ERRAND) {
        dispatch->gripper.refusal = REFUSAL_NONE;
        return move;
    }
    switch (key) {
    case '[':
    case ']': scrub(dispatch, courier, key == ']'); return move;
    case K_ENTER:
    case 'r': move.kind = COURIER_FLY; break;
    case 'i': move.kind = COURIER_HINT; break;
    case 'g':
        jump(&dispatch->gripper, aim_errand(dispatch, courier), REFUSAL_NO_ERRAND);
        return move;
    case 't': jump(&dispatch->gripper, aim_crash(dispatch, courier), REFUSAL_NONE); return move;
    case 'b': move.kind = COURIER_RECALL; break;
    case 'f': move = (Move){.kind = EDIT_GEAR, .args = {EVERY_WAYPOINT, GEAR_FAST}}; break;
    default: return edit(view, courier, input);
    }
    dispatch->gripper.grip = GRIP_NONE;
    dispatch->gripper.refusal = refusal_of(&dispatch->gripper, courier, move.kind);
    return dispatch->gripper.refusal ? (Move){0} : move;
}

static int flight_move(const Courier *courier, const Input *input, int key)
{
    if ((key == K_ACT || (!key && input->kind == INPUT_CLICK)) && courier_has_boost(courier))
        return COURIER_BOOST;
    switch (key) {
    case 'f': return COURIER_HURRY;
    case 'r': return COURIER_FLY;
    case K_ENTER: return COURIER_SKIP;
    default: return key || input->kind == INPUT_CLICK ? COURIER_EDIT : 0;
    }
}

static int result_move(int key)
{
    switch (key) {
    case K_ENTER: return COURIER_GO_ON;
    case 'r': return COURIER_FLY;
    default: return key == K_ACT || key == K_ESCAPE ? COURIER_EDIT : 0;
    }
}

/* A click on a button stands for its key. */
static int key_of(const View *view, const Courier *courier, const Input *input)
{
    if (input->kind != INPUT_CLICK)
        return input->kind == INPUT_KEY ? input->key : 0;
    int key = dials_key_at(view, courier, input->x, input->y);
    return key || courier->phase != PHASE_RESULT ? key : awards_key_at(view, input->x, input->y);
}

static bool interpret(View *view, const void *state, const Input *input, Move *move)
{
    const Courier *courier = state;
    Dispatch *dispatch = view->ui;
    int key = key_of(view, courier, input);
    if (dispatch->picking) {
        *move = picker_interpret(view, input);
    } else if (key == 'm' && courier_has_maps(courier)) {
        picker_open(dispatch, courier);
        move->kind = courier->phase == PHASE_EDITING ? 0 : COURIER_EDIT;
    } else if (courier->phase == PHASE_EDITING || (courier->phase == PHASE_RESULT && key == 'f')) {
        *move = interpret_editing(view, courier, input, key);
    } else {
        move->kind =
            courier->phase == PHASE_FLYING ? flight_move(courier, input, key) : result_move(key);
    }
    dispatch->tabbing = key == K_TAB;
    dispatch->spoilt &= courier->phase == PHASE_FLYING || !move->kind;
    if (!move->kind && courier->grace)
        move->kind = COURIER_BEGIN;
    return move->kind != 0;
}

static void draw(const View *view, const void *state, Canvas *canvas)
{
    const Courier *courier = state;
    Dispatch *dispatch = view->ui;
    if (dispatch->picking && !view->preview) {
        picker_draw(view, courier, canvas);
        return;
    }
    aim_update(dispatch, courier);
    scene_draw(view, courier, canvas);
    if (view->preview)
        return;
    if (courier->phase == PHASE_EDITING)
        advice_draw(dispatch, courier, canvas);
    else if (courier->phase == PHASE_FLYING)
        race_draw(dispatch, courier, canvas);
    dials_draw(view, courier, canvas);
    if (courier->phase == PHASE_RESULT && courier->clock >= LANDING_TICKS)
        awards_draw(view, courier, canvas);
}

/* Five fit: what the loop needs next, what can be done at the cursor, and a hint. */
static const char *editing_keys(Dispatch *dispatch, const Courier *courier)
{
    const Map *map = &courier->map;
    const char *hint = courier->source == SOURCE_CHALLENGE ? "" : "  {i} hint";
    const char *here =
        gripper_keys(&dispatch->gripper, &courier->editor,
                     dispatch->curve.complete    ? "{act} lay  {tab} waypoints  {u} undo"
                     : courier_has_maps(courier) ? "{act} lay  {move} move  {m} maps"
                                                 : "{act} lay  {move} move  {u} undo",
                     map->no_brakes ? "{act} carry  {x} delete  {tab} next"
                                    : "{act} carry  {x} delete  {1}-{3} speed");
    if (dispatch->gripper.grip)
        return here;
    if (spot_equal(dispatch->gripper.cursor, map->home))
        here = courier_loop(courier)->count > 1 && !map->no_brakes
                   ? "{1}-{3} speed  {tab} next  {u} undo"
               : courier_has_maps(courier) ? "{move} move  {m} maps"
                                           : "{move} move";
    bool crash = remedy_is_for_crash(&dispatch->curve, courier);
    const char *next = !dispatch->curve.complete && !crash     ? "{g} to depot"
                       : courier->trip.ending > TRIP_HIT_WALL  ? "{[} {]} time"
                       : courier->trip.ending == TRIP_HIT_WALL ? "{t} to crash"
                                                               : "{enter} fly";
    snprintf(dispatch->keys, sizeof dispatch->keys, "%s  %s%s", next, here, hint);
    return dispatch->keys;
}

static const char *keys(Dispatch *dispatch, const Courier *courier)
{
    if (dispatch->picking)
        return dispatch->picked < MAP_COUNT
                   ? "{move} choose  {enter} open  {n} endless maps  {escape} back"
                   : "{move} choose  {enter} open  {n} new map  {escape} back";
    if (courier_is_committed(courier))
        return "{enter} go on";
    switch (courier->phase) {
    case PHASE_FLYING:
        if (courier_has_boost(courier) && !courier->boost)
            return "{act} boost  {enter} skip  {r} retry  {escape} edit";
        return courier->fast ? "{f} real time  {enter} skip  {r} retry  {escape} edit"
                             : "{f} fast-forward  {enter} skip  {r} retry  {escape} edit";
    case PHASE_RESULT: return "{enter} go on  {act} improve it  {r} fly again";
    default: return editing_keys(dispatch, courier);
    }
}

static void describe_map(const Courier *courier, Buffer *line)
{
    const Map *map = &courier->map;
    int seconds = seconds_in(courier->planning);
    switch (courier->source) {
    case SOURCE_TOUR: {
        int stars = min_int(courier->progress.marks[courier->index], STARS_MAX);
        buffer_print(line, "Map %d: %s%.*s", tour_stop(courier->index) + 1, map->name,
                     stars ? 1 + stars : 0, " ***");
        break;
    }
    case SOURCE_GENERATED:
        buffer_print(line, "%s (%s)", map->name, grade_names[courier->grade]);
        break;
    case SOURCE_CHALLENGE:
        buffer_print(line, "%d:%02d left  %s", seconds / 60, seconds % 60, map->name);
        break;
    case SOURCE_FILE: buffer_print(line, "%s", map->name); break;
    }
    if (map->laps > 1)
        buffer_print(line, "  Lap %d/%d", courier->trip.lap, map->laps);
}

static void chrome(const View *view, const void *state, Chrome *chrome)
{
    Buffer line = {0};
    describe_map(state, &line);
    text_copy(chrome->line, sizeof chrome->line, line.data);
    free(line.data);
    chrome->keys = keys(view->ui, state);
    chrome->mouse = MOUSE_DRAGS;
}

static void dispatch_fields(void *ui, Fields *fields)
{
    Dispatch *dispatch = ui;
    gripper_fields(&dispatch->gripper, fields);
    field_int(fields, "picked", &dispatch->picked, 0, MAP_COUNT + GRADE_COUNT - 1);
    if (fields_since(fields, 2))
        field_bool(fields, "picking", &dispatch->picking);
    if (fields_since(fields, 3))
        field_int(fields, "scrubbed", &dispatch->scrubbed, 0, BATTERY_TICKS);
    if (fields_since(fields, 5))
        field_bool(fields, "spoilt", &dispatch->spoilt);
}

const Display courier_display = {.size = sizeof(Dispatch),
                                 .interpret = interpret,
                                 .draw = draw,
                                 .chrome = chrome,
                                 .follow = follow,
                                 .fields = dispatch_fields};
