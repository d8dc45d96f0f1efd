#include "range.h"

#include <stdio.h>

#include "dials.h"
#include "portrait.h"

#define SHELL_SPEED 300.0 /* fast enough to need no lead */
#define FLIGHT_SPEED 10.0
#define FLIGHT_AGILITY 0.02
#define SHOTS_MAX 99999
#define AT_REST 1e-4 /* radians a tick */

Drive range_drive(const Range *range)
{
    double rate = range->rate * DEGREE;
    return (Drive){-10 * DEGREE, 89 * DEGREE, rate, rate, range->eased};
}

static bool start(void *state, const Setup *setup, Error *error)
{
    (void)error;
    *(Range *)state = (Range){.gun.base = QUAT_IDENTITY,
                              .eased = true,
                              .rate = RANGE_RATE,
                              .target = {60, 30, -20},
                              .goal = {60, 30, -20},
                              .rng = rng_seeded(setup->seed)};
    return true;
}

static void move_target(Range *range, Vec3 to)
{
    range->target =
        vec3(clamp(to.x, -RANGE_EXTENT, RANGE_EXTENT), clamp(to.y, -RANGE_EXTENT, RANGE_EXTENT),
             clamp(to.z, -RANGE_EXTENT, RANGE_EXTENT));
}

/* Each leg goes a little way round the gun, at a new height. */
static void fly(Range *range)
{
    if (vec_distance(range->target, range->goal) < FLIGHT_SPEED) {
        double turn = rng_real(&range->rng, 40 * DEGREE, 130 * DEGREE);
        Aim aim = {arctan2(range->goal.x, -range->goal.z) + turn,
                   rng_real(&range->rng, -15 * DEGREE, 70 * DEGREE)};
        range->goal = vec_scale(aim_direction(aim), RANGE_EXTENT - RANGE_STEP);
    }
    Vec3 wanted = vec_scale(vec_unit(vec_sub(range->goal, range->target)), FLIGHT_SPEED);
    range->velocity = vec_along(range->velocity, vec_sub(wanted, range->velocity), FLIGHT_AGILITY);
    move_target(range, vec_along(range->target, range->velocity, TICK_SECONDS));
}

/* The gun a tick later. Easing never quite arrives, so a step too small to see is not taken. */
static bool slew(const Range *range, Gun *next)
{
    Drive drive = range_drive(range);
    *next = range->gun;
    gun_track(next, &drive, gun_aim_at(next, range->target));
    return fabs(angle_wrap(next->aim.yaw - range->gun.aim.yaw)) > AT_REST ||
           fabs(next->aim.pitch - range->gun.aim.pitch) > AT_REST;
}

static void tick(Range *range)
{
    if (range->flying)
        fly(range);
    Gun next;
    if (slew(range, &next))
        range->gun = next;
    sky_tick(&range->sky);
    for (int i = 0; i < range->sky.count; i++) {
        Flak *shell = &range->sky.items[i];
        if (!flak_due(shell))
            continue;
        bool hit = vec_distance(shell->place, range->target) < RANGE_TARGET_RADIUS;
        range->hits = min_int(range->hits + hit, SHOTS_MAX);
        *shell = flak_burst(hit ? FLAK_KILL : FLAK_MISS, shell->place, 0);
    }
}

static void fire(Range *range)
{
    if (sky_has_flash(&range->sky) || range->sky.count == FLAK_MAX)
        return;
    sky_add(&range->sky,
            flak_shell(gun_direction(&range->gun), vec_length(range->target), SHELL_SPEED));
    range->shots = min_int(range->shots + 1, SHOTS_MAX);
}

static void set_tilt(Range *range, Lean tilt)
{
    range->tilt = (Lean){clamp(tilt.east, -RANGE_TILT_MAX, RANGE_TILT_MAX),
                         clamp(tilt.north, -RANGE_TILT_MAX, RANGE_TILT_MAX)};
    range->gun.base = lean_rotation(range->tilt);
}

/* Moving by hand stops the flight, and snaps to a grid so that straight overhead can be found. */
static void nudge_target(Range *range, double east, double up, double north)
{
    Vec3 grid = vec_scale(range->target, 1 / RANGE_STEP);
    range->flying = false;
    move_target(range,
                vec_scale(vec3(round(grid.x) + east, round(grid.y) + up, round(grid.z) - north),
                          RANGE_STEP));
}

static void steer(Range *range, Lean way, bool tilting)
{
    if (tilting)
        set_tilt(range, (Lean){range->tilt.east + way.east * RANGE_TILT_STEP,
                               range->tilt.north + way.north * RANGE_TILT_STEP});
    else
        nudge_target(range, way.east, 0, way.north);
}

static void change_rate(Range *range, int change)
{
    range->eased = false;
    range->rate = clamp_int(range->rate + change, RANGE_RATE_STEP, RANGE_RATE_MAX);
}

static void on_key(Range *range, const Input *input)
{
    switch (input->key) {
    case K_UP:
    case K_DOWN:
    case K_LEFT:
    case K_RIGHT: steer(range, lean_of_key(input->key), range->tilting != input->shift); break;
    case '+':
    case '=': nudge_target(range, 0, 1, 0); break;
    case '-': nudge_target(range, 0, -1, 0); break;
    case '[': change_rate(range, -RANGE_RATE_STEP); break;
    case ']': change_rate(range, RANGE_RATE_STEP); break;
    case K_ACT: fire(range); break;
    case K_TAB: range->tilting = !range->tilting; break;
    case '0': set_tilt(range, (Lean){0, 0}); break;
    case 'f': range->flying = !range->flying; break;
    case 'm': range->eased = !range->eased; break;
    default: break;
    }
}

static void on_mouse(Range *range, const Input *input)
{
    if (input->x < PORTRAIT_X && input->y < RADAR_HEIGHT) {
        Vec3 place = radar_place((Spot){input->x, input->y});
        range->flying = false;
        move_target(range, vec3(place.x, range->target.y, place.z));
    } else if (input->kind == INPUT_CLICK && input->x >= PORTRAIT_X) {
        fire(range);
    }
}

static void step(void *state, const Input *input)
{
    if (input->kind == INPUT_TICK)
        tick(state);
    else if (input->kind == INPUT_KEY)
        on_key(state, input);
    else if (input->kind != INPUT_RELEASE)
        on_mouse(state, input);
}

static void status(const void *state, Status *out)
{
    const Range *range = state;
    Gun next;
    out->wait = range->flying || range->sky.count || slew(range, &next) ? FRAME_TICKS : 0;
    out->keys = range->tilting ? "{move} tilt  {0} level  {tab} target  {act} fire"
                               : "{move} move  {+} {-} height  {tab} tilt  {act} fire";
    out->score = range->hits;
    out->mouse = MOUSE_DRAGS;
    out->focus_x = PORTRAIT_FOCUS_X;
    out->focus_y = PORTRAIT_FOCUS_Y;
    out->preview_left = PORTRAIT_X;
    snprintf(out->line, sizeof out->line, "Hits %d of %d", range->hits, range->shots);
}

static void fields(void *state, Fields *f)
{
    Range *range = state;
    aim_fields(&range->gun.aim, f);
    lean_fields(&range->tilt, f, "tilt", RANGE_TILT_MAX);
    field_bool(f, "eased", &range->eased);
    field_int(f, "rate", &range->rate, RANGE_RATE_STEP, RANGE_RATE_MAX);
    field_vec(f, "target", &range->target, RANGE_EXTENT);
    field_bool(f, "flying", &range->flying);
    field_vec(f, "velocity", &range->velocity, 2 * FLIGHT_SPEED);
    field_vec(f, "goal", &range->goal, RANGE_EXTENT);
    field_bool(f, "tilting", &range->tilting);
    sky_fields(&range->sky, f);
    field_int(f, "shots", &range->shots, 0, SHOTS_MAX);
    field_int(f, "hits", &range->hits, 0, SHOTS_MAX);
    field_rng(f, "rng", &range->rng);
    if (fields_loaded(f))
        set_tilt(range, range->tilt);
}

const Rules range_rules = {
    .size = sizeof(Range),
    .mind_size = sizeof(int),
    .start = start,
    .step = step,
    .draw = range_draw,
    .old_status = status,
    .fields = fields,
    .bots = range_bots,
};
