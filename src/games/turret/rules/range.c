#include "range.h"

#define SHELL_SPEED 140.0 /* a drifting balloon needs no lead */
#define TARGET_LIMIT 96   /* in a save of format 5 */
#define CIRCUIT_RADIUS (RANGE_EXTENT - RANGE_STEP)
#define FLIGHT_SPEED 10.0
#define FLIGHT_AGILITY 0.02
#define SHOTS_MAX 99999
#define AT_REST 1e-4 /* radians a tick */

static const Vec3 mooring = {60, 30, -20};

static Flak next_shell(const Range *range)
{
    return flak_shell(gun_direction(&range->gun), vec_length(range->target), SHELL_SPEED);
}

bool range_would_hit(const Range *range)
{
    Flak shell = next_shell(range);
    Vec3 then =
        vec_along(range->target, range->velocity, range->flying * shell.life * TICK_SECONDS);
    return vec_distance(shell.place, then) < RANGE_TARGET_RADIUS;
}

bool range_is_too_low(const Range *range)
{
    double under = range_drive(range).lowest - gun_aim_at(&range->gun, range->target).pitch;
    return under * vec_length(range->target) > RANGE_TARGET_RADIUS;
}

Drive range_motors(double rate, bool eased)
{
    return (Drive){-10 * DEGREE, 89 * DEGREE, rate * DEGREE, rate * DEGREE, eased};
}

Drive range_drive(const Range *range)
{
    return range_motors(range->rate, range->eased);
}

bool range_start(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Range *range = state;
    range->gun.base = QUAT_IDENTITY;
    range->eased = true;
    range->rate = RANGE_RATE;
    range->target = range->goal = mooring;
    range->rng = rng_seeded(setup->seed);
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
        range->goal = vec_scale(aim_direction(aim), CIRCUIT_RADIUS);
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

void range_tick(void *state, Lag lag)
{
    (void)lag;
    Range *range = state;
    if (range->flying)
        fly(range);
    Gun next;
    if (slew(range, &next))
        range->gun = next;
    salvo_tick(&range->salvo);
    for (int i = 0; i < range->salvo.count; i++) {
        Flak *shell = &range->salvo.items[i];
        if (!flak_due(shell))
            continue;
        bool hit = vec_distance(shell->place, range->target) < RANGE_TARGET_RADIUS;
        range->hits = min_int(range->hits + hit, SHOTS_MAX);
        *shell = flak_burst(hit, shell->place);
    }
}

static void fire(Range *range)
{
    if (salvo_has_flash(&range->salvo) || range->salvo.count == FLAK_MAX)
        return;
    range->salvo.items[range->salvo.count++] = next_shell(range);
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

static void change_rate(Range *range, int change)
{
    range->eased = false;
    range->rate = clamp_int(range->rate + change, RANGE_RATE_STEP, RANGE_RATE_MAX);
}

void range_move(void *state, const Move *move)
{
    Range *range = state;
    int east = clamp_int(move->args[0], -1, 1), north = clamp_int(move->args[1], -1, 1);
    switch (move->kind) {
    case RANGE_NUDGE: nudge_target(range, east, clamp_int(move->args[2], -1, 1), north); break;
    case RANGE_PLACE:
        range->flying = false;
        move_target(range, vec3(move->args[0], range->target.y, -(double)move->args[1]));
        break;
    case RANGE_TILT:
        set_tilt(range, (Lean){range->tilt.east + east * RANGE_TILT_STEP,
                               range->tilt.north + north * RANGE_TILT_STEP});
        break;
    case RANGE_LEVEL: set_tilt(range, (Lean){0, 0}); break;
    case RANGE_RATE_CHANGE: change_rate(range, east * RANGE_RATE_STEP); break;
    case RANGE_EASE: range->eased = !range->eased; break;
    case RANGE_FLY: range->flying = !range->flying; break;
    case RANGE_FIRE: fire(range); break;
    default: break;
    }
}

void range_status(const void *state, int seat, Status *status)
{
    (void)seat;
    const Range *range = state;
    Gun next;
    if (range->flying || range->salvo.count || slew(range, &next))
        status->wait = FRAME_TICKS;
    status->score = range->hits;
}

void range_fields(void *state, Fields *f)
{
    Range *range = state;
    aim_fields(&range->gun.aim, f);
    lean_fields(&range->tilt, f, "tilt", RANGE_TILT_MAX);
    field_bool(f, "eased", &range->eased);
    field_int(f, "rate", &range->rate, RANGE_RATE_STEP, RANGE_RATE_MAX);
    field_vec(f, "target", &range->target, TARGET_LIMIT);
    field_bool(f, "flying", &range->flying);
    field_vec(f, "velocity", &range->velocity, 2 * FLIGHT_SPEED);
    field_vec(f, "goal", &range->goal, RANGE_EXTENT);
    salvo_fields(&range->salvo, f);
    field_int(f, "shots", &range->shots, 0, SHOTS_MAX);
    field_int(f, "hits", &range->hits, 0, SHOTS_MAX);
    field_rng(f, "rng", &range->rng);
    if (fields_loaded(f))
        set_tilt(range, range->tilt);
}
