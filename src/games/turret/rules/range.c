#include "range.h"

#define SHELL_SPEED 300.0 /* fast enough to need no lead */
#define SLOW_SHELL_SPEED 75.0
#define SLOW_SHELL_BURST 8.0 /* its radius */
#define CIRCUIT_RADIUS (RANGE_EXTENT - RANGE_STEP)
#define SIGHT_STEP 10  /* degrees */
#define FIRST_SIGHT 60 /* where the barrel shows well */
#define DIP_STEP (10 * DEGREE)
#define FLIGHT_SPEED 10.0
#define FLIGHT_AGILITY 0.02
#define SHOTS_MAX 99999
#define MISS_TICKS (2 * TICK_RATE) /* that a miss adds to a run */
#define RUN_TICKS_MAX (999 * TICK_RATE)
#define AT_REST 1e-4 /* radians a tick */

const RangeRound *range_round(const Range *range)
{
    return &range_rounds[range->run.round];
}

/* A feat's score only ever rises, so it is the ticks that were to spare. */
int range_best(const Range *range, int round)
{
    int spare = range->progress.feats[round].score;
    return spare ? max_int(RUN_TICKS_MAX + 1 - spare, 1) : 0;
}

void range_record(Range *range, int round, int ticks)
{
    Feat *feat = &range->progress.feats[round];
    feat->score = max_int(feat->score, RUN_TICKS_MAX + 1 - ticks);
}

Progress *range_progress(void *state)
{
    return &((Range *)state)->progress;
}

bool range_round_is_open(const Range *range, int round)
{
    return round >= 0 && round < ROUND_COUNT && (!round || range_best(range, round - 1));
}

int range_next_round(const Range *range)
{
    for (int round = 0; round < ROUND_COUNT; round++)
        if (!range_best(range, round))
            return round;
    return range->run.round;
}

bool range_is_led(const Range *range)
{
    return range->run.on && range_round(range)->led;
}

double range_bearing(Vec3 place)
{
    return arctan2(place.x, -place.z);
}

/* At the height of the round's present target. */
static Vec3 on_circuit(const Range *range, double bearing)
{
    Aim aim = {bearing, range_round(range)->targets[range->run.downed].pitch * DEGREE};
    return vec_scale(aim_direction(aim), CIRCUIT_RADIUS);
}

static Vec3 target_after(const Range *range, double seconds)
{
    double speed = range_round(range)->targets[range->run.downed].speed * DEGREE;
    return on_circuit(range, range_bearing(range->target) + speed * seconds);
}

Vec3 range_mark(const Range *range)
{
    return range_is_led(range) ? on_circuit(range, range->run.sight * DEGREE) : range->target;
}

Vec3 range_lead(const Range *range)
{
    return target_after(range, CIRCUIT_RADIUS / SLOW_SHELL_SPEED);
}

static double burst_radius(const Range *range)
{
    return range_is_led(range) ? SLOW_SHELL_BURST : RANGE_TARGET_RADIUS;
}

bool range_would_hit(const Range *range)
{
    double distance = vec_length(range->target);
    Vec3 then = range_is_led(range) ? range_lead(range)
                : range->flying ? vec_along(range->target, range->velocity, distance / SHELL_SPEED)
                                : range->target;
    return vec_distance(vec_scale(gun_direction(&range->gun), distance), then) <
           burst_radius(range);
}

Drive range_drive(const Range *range)
{
    double rate = range->rate * DEGREE;
    return (Drive){-10 * DEGREE, 89 * DEGREE, rate, rate, range->eased};
}

bool range_start(void *state, const Setup *setup, Error *error)
{
    (void)error;
    *(Range *)state = (Range){.gun.base = QUAT_IDENTITY,
                              .eased = true,
                              .rate = RANGE_RATE,
                              .target = {60, 30, -20},
                              .goal = {60, 30, -20},
                              .rng = rng_seeded(setup->seed),
                              .progress = *range_progress(state)};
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
        Aim aim = {range_bearing(range->goal) + turn,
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
    gun_track(next, &drive, gun_aim_at(next, range_mark(range)));
    return fabs(angle_wrap(next->aim.yaw - range->gun.aim.yaw)) > AT_REST ||
           fabs(next->aim.pitch - range->gun.aim.pitch) > AT_REST;
}

/* Each is a good way round from the last, or to one side of the sight. */
static void put_up_target(Range *range)
{
    bool led = range_is_led(range);
    double bearing = led ? range->run.sight * DEGREE : range_bearing(range->target);
    double turn = rng_real(&range->rng, (led ? 20 : 70) * DEGREE, (led ? 50 : 290) * DEGREE);
    int speed = range_round(range)->targets[range->run.downed].speed;
    /* Every other one flies away from the sight, so that waiting for it will not do. */
    if (led && (speed > 0) == (range->run.downed % 2 == 0))
        turn = -turn;
    range->target = range->goal = on_circuit(range, bearing + turn);
    range->flying = speed && !led;
}

static void count_shot(Range *range, bool hit)
{
    RangeRun *run = &range->run;
    if (!hit) {
        run->ticks = min_int(run->ticks + MISS_TICKS, RUN_TICKS_MAX);
    } else if (++run->downed < range_round(range)->count) {
        put_up_target(range);
    } else {
        run->on = range->flying = false;
        range_record(range, run->round, run->ticks);
    }
}

void range_tick(void *state, Lag lag)
{
    (void)lag;
    Range *range = state;
    if (range_is_led(range))
        range->target = target_after(range, TICK_SECONDS);
    else if (range->flying)
        fly(range);
    range->run.ticks = min_int(range->run.ticks + range->run.on, RUN_TICKS_MAX);
    Gun next;
    if (slew(range, &next))
        range->gun = next;
    salvo_tick(&range->salvo);
    for (int i = 0; i < range->salvo.count; i++) {
        Flak *shell = &range->salvo.items[i];
        if (!flak_due(shell))
            continue;
        bool hit = vec_distance(shell->place, range->target) < burst_radius(range);
        range->hits = min_int(range->hits + hit, SHOTS_MAX);
        *shell = flak_burst(hit, shell->place);
        if (range->run.on)
            count_shot(range, hit);
    }
}

/* A led round allows one shell in the air, or a spray would do as well as aim. */
static void fire(Range *range)
{
    bool led = range_is_led(range);
    if (salvo_has_flash(&range->salvo) || range->salvo.count == FLAK_MAX ||
        (led && salvo_newest(&range->salvo, FLAK_SHELL)))
        return;
    range->salvo.items[range->salvo.count++] =
        flak_shell(gun_direction(&range->gun), vec_length(range->target),
                   led ? SLOW_SHELL_SPEED : SHELL_SPEED);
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

static void swing_sight(Range *range, int rightward, int downward)
{
    double dip = clamp(lean_size(range->tilt) + downward * DIP_STEP, 0, RANGE_TILT_MAX);
    range->run.sight = (range->run.sight + rightward * SIGHT_STEP + 360) % 360;
    double bearing = range->run.sight * DEGREE;
    set_tilt(range, (Lean){dip * sine(bearing), dip * cosine(bearing)});
}

static void toggle_run(Range *range, int number)
{
    int round = number > 0 ? number - 1 : range_next_round(range);
    if (!range_round_is_open(range, round))
        return;
    range->run =
        (RangeRun){.on = number > 0 || !range->run.on, .round = round, .sight = FIRST_SIGHT};
    if (!range->run.on)
        return;
    range->salvo.count = 0;
    set_tilt(range, (Lean){0, 0});
    put_up_target(range);
}

void range_move(void *state, const Move *move)
{
    Range *range = state;
    int east = clamp_int(move->args[0], -1, 1), north = clamp_int(move->args[1], -1, 1);
    if (move->kind == RANGE_NUDGE || move->kind == RANGE_PLACE || move->kind == RANGE_FLY) {
        if (range->run.on)
            return;
        range->run.downed = 0; /* back to play, so the result goes */
    }
    switch (move->kind) {
    case RANGE_NUDGE: nudge_target(range, east, clamp_int(move->args[2], -1, 1), north); break;
    case RANGE_PLACE:
        range->flying = false;
        move_target(range, vec3(move->args[0], range->target.y, -(double)move->args[1]));
        break;
    case RANGE_TILT:
        if (range_is_led(range))
            swing_sight(range, east, -north);
        else
            set_tilt(range, (Lean){range->tilt.east + east * RANGE_TILT_STEP,
                                   range->tilt.north + north * RANGE_TILT_STEP});
        break;
    case RANGE_LEVEL: set_tilt(range, (Lean){0, 0}); break;
    case RANGE_RATE_CHANGE: change_rate(range, east * RANGE_RATE_STEP); break;
    case RANGE_EASE: range->eased = !range->eased; break;
    case RANGE_FLY: range->flying = !range->flying; break;
    case RANGE_FIRE: fire(range); break;
    case RANGE_RUN: toggle_run(range, move->args[0]); break;
    default: break;
    }
}

void range_status(const void *state, int seat, Status *status)
{
    (void)seat;
    const Range *range = state;
    Gun next;
    status->wait = range->run.on || range->flying || range->salvo.count || slew(range, &next)
                       ? FRAME_TICKS
                       : 0;
    status->score = range->hits;
}

void range_fields(void *state, Fields *f)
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
    salvo_fields(&range->salvo, f);
    field_int(f, "shots", &range->shots, 0, SHOTS_MAX);
    field_int(f, "hits", &range->hits, 0, SHOTS_MAX);
    field_rng(f, "rng", &range->rng);
    if (fields_since(f, 3)) {
        field_int(f, "round", &range->run.round, 0, ROUND_COUNT - 1);
        field_int(f, "sight", &range->run.sight, 0, 359);
        field_bool(f, "run", &range->run.on);
        field_int(f, "downed", &range->run.downed, 0, range_round(range)->count - range->run.on);
        field_int(f, "run_ticks", &range->run.ticks, 0, RUN_TICKS_MAX);
    }
    if (fields_loaded(f))
        set_tilt(range, range->tilt);
}
