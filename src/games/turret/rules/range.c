#include "range.h"

#define SHELL_SPEED 140.0 /* a drifting balloon needs no lead */
#define OFFSTAGE 95.0
#define PHASE_MIN (-3)
#define PAUSE_TICKS 36 /* before a helicopter comes */
#define DASH_SECONDS 0.7
#define DASH_FRAME_TICKS 7 /* all of the picture moves then, which would flood the link */
#define BOLT 5             /* times as fast, once it is scared */
#define CIRCUIT_RADIUS (RANGE_EXTENT - RANGE_STEP)
#define FLIGHT_SPEED 10.0
#define FLIGHT_AGILITY 0.02
#define SHOTS_MAX 99999
#define AT_REST 1e-4 /* radians a tick */

static const Vec3 mooring = {60, 30, -20};

static double hover_seconds(const Range *range)
{
    return 0.7 + 12.0 / (3 + range->streak);
}

/* A tick's worth. */
static double visit_rate(const Range *range)
{
    return TICK_SECONDS / (hover_seconds(range) / 2 + DASH_SECONDS) *
           (range->visit.scared ? BOLT : 1);
}

double range_dash(const Range *range, double phase)
{
    double half = hover_seconds(range) / 2;
    return clamp((fabs(phase) * (half + DASH_SECONDS) - half) / DASH_SECONDS, 0, 1);
}

double range_time_left(const Range *range)
{
    double hover = hover_seconds(range), flight = vec_length(range->goal) / SHELL_SPEED;
    double since = range->visit.phase * (hover / 2 + DASH_SECONDS);
    return fmax(hover / 2 - since - flight, 0);
}

static Vec3 visit_place(const Range *range, double phase)
{
    Vec3 end = phase < 0 ? range->visit.from : range->visit.to;
    double dash = range_dash(range, phase);
    return vec_along(range->goal, vec_sub(end, range->goal), dash * dash);
}

static bool can_fire(const Range *range)
{
    if (range->visit.on && salvo_has_shell(&range->salvo))
        return false;
    return !salvo_has_flash(&range->salvo) && range->salvo.count < FLAK_MAX &&
           !(range->visit.on && (range->visit.scared || range->visit.phase < -1));
}

static Flak next_shell(const Range *range)
{
    return flak_shell(gun_direction(&range->gun), vec_length(range->target), SHELL_SPEED);
}

bool range_would_hit(const Range *range)
{
    Flak shell = next_shell(range);
    Vec3 then =
        range->visit.on
            ? visit_place(range, range->visit.phase + shell.life * visit_rate(range))
            : vec_along(range->target, range->velocity, range->flying * shell.life * TICK_SECONDS);
    return !range->visit.scared && vec_distance(shell.place, then) < RANGE_TARGET_RADIUS;
}

bool range_is_too_low(const Range *range)
{
    Vec3 place = range->visit.on ? range->goal : range->target;
    double under = range_drive(range).lowest - gun_aim_at(&range->gun, place).pitch;
    return under * vec_length(place) > RANGE_TARGET_RADIUS * (range->visit.on ? 0.4 : 1);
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
                              .target = mooring,
                              .goal = mooring,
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
        range->goal = vec_scale(aim_direction(aim), CIRCUIT_RADIUS);
    }
    Vec3 wanted = vec_scale(vec_unit(vec_sub(range->goal, range->target)), FLIGHT_SPEED);
    range->velocity = vec_along(range->velocity, vec_sub(wanted, range->velocity), FLIGHT_AGILITY);
    move_target(range, vec_along(range->target, range->velocity, TICK_SECONDS));
}

bool range_is_teaching(const Range *range)
{
    return range->streak == range->best && range->streak < TRICK_COUNT;
}

/* Each trick comes in turn until it has been beaten, and then is mixed with the rest. */
static void call_helicopter(Range *range)
{
    static const int tricks[] = {TRICK_HIGH, TRICK_OVERHEAD, TRICK_LOW, TRICK_LEVEL,
                                 TRICK_SEAM, TRICK_LOW,      TRICK_LOW};
    static const struct {
        Vec3 from, hover, to;
    } courses[] = {
        [TRICK_HIGH] = {{-OFFSTAGE, 70, 0}, {48, 38, -10}, {OFFSTAGE, 70, 0}},
        [TRICK_OVERHEAD] = {{-OFFSTAGE, 40, 0}, {0, 60, 0}, {OFFSTAGE, 50, 0}},
        [TRICK_LOW] = {{-OFFSTAGE, -24, 60}, {53, -25, 6}, {OFFSTAGE, -42, 0}},
        [TRICK_LEVEL] = {{-40, OFFSTAGE, 0}, {57, -4, 0}, {OFFSTAGE, 40, 0}},
        [TRICK_SEAM] = {{-OFFSTAGE, -10, 20}, {0, -25, 48}, {OFFSTAGE, -20, 40}},
    };
    bool teaching = range_is_teaching(range);
    int known = range->best < TRICK_COUNT ? range->best : COUNT(tricks);
    int trick = teaching ? range->streak : tricks[rng_int(&range->rng, 0, max_int(known - 1, 0))];
    /* Mostly to the side that the base has turned its back on. */
    double side = (range->tilt.east > 0) != rng_chance(&range->rng, teaching ? 0 : 0.3) ? -1 : 1;
    range->visit = (Flypast){true, false, courses[trick].from, courses[trick].to, -1};
    range->visit.phase -= PAUSE_TICKS * visit_rate(range);
    range->goal = courses[trick].hover;
    range->visit.from.x *= side;
    range->visit.to.x *= side;
    range->goal.x *= side;
    range->target = range->visit.from;
    range->flying = false;
}

static void moor_balloon(Range *range)
{
    if (!range->visit.on)
        return;
    range->visit = (Flypast){0};
    range->target = range->goal = mooring;
}

static void run_visit(Range *range)
{
    range->visit.phase += visit_rate(range);
    range->target = visit_place(range, range->visit.phase);
    if (range->visit.phase < 1)
        return;
    range->escaped = min_int(range->escaped + 1, SHOTS_MAX);
    moor_balloon(range);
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
    if (range->visit.on)
        run_visit(range);
    else if (range->flying)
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
        if (hit) {
            range->streak = range->visit.on ? min_int(range->streak + 1, SHOTS_MAX) : 0;
            range->best = max_int(range->best, range->streak);
            call_helicopter(range);
        } else if (range->visit.on && range->visit.phase > -1) {
            range->visit.scared = true;
        }
    }
}

static void fire(Range *range)
{
    if (!can_fire(range))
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
    if (move->kind == RANGE_NUDGE || move->kind == RANGE_PLACE || move->kind == RANGE_FLY)
        moor_balloon(range);
    switch (move->kind) {
    case RANGE_NUDGE: nudge_target(range, east, clamp_int(move->args[2], -1, 1), north); break;
    case RANGE_PLACE:
        range->flying = false;
        move_target(range, vec3(move->args[0], range->target.y, -(double)move->args[1]));
        break;
    case RANGE_TILT:
        set_tilt(range, range->visit.on ? (Lean){east * RANGE_TILT_THROW, north * RANGE_TILT_THROW}
                                        : (Lean){range->tilt.east + east * RANGE_TILT_STEP,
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
    status->wait = range->flying || range->visit.on || range->salvo.count || slew(range, &next)
                       ? FRAME_TICKS
                       : 0;
    if (range->visit.on && range_dash(range, range->visit.phase) > 0)
        status->wait = DASH_FRAME_TICKS;
    status->score = range->hits;
}

void range_fields(void *state, Fields *f)
{
    Range *range = state;
    aim_fields(&range->gun.aim, f);
    lean_fields(&range->tilt, f, "tilt", RANGE_TILT_MAX);
    field_bool(f, "eased", &range->eased);
    field_int(f, "rate", &range->rate, RANGE_RATE_STEP, RANGE_RATE_MAX);
    field_vec(f, "target", &range->target, OFFSTAGE + 1);
    field_bool(f, "flying", &range->flying);
    field_vec(f, "velocity", &range->velocity, 2 * FLIGHT_SPEED);
    field_vec(f, "goal", &range->goal, RANGE_EXTENT);
    salvo_fields(&range->salvo, f);
    field_int(f, "shots", &range->shots, 0, SHOTS_MAX);
    field_int(f, "hits", &range->hits, 0, SHOTS_MAX);
    if (fields_since(f, 5)) {
        field_int(f, "streak", &range->streak, 0, SHOTS_MAX);
        field_int(f, "best", &range->best, 0, SHOTS_MAX);
        field_int(f, "escaped", &range->escaped, 0, SHOTS_MAX);
        fields_enter(f, "visit", -1);
        field_bool(f, "on", &range->visit.on);
        field_bool(f, "scared", &range->visit.scared);
        field_vec(f, "from", &range->visit.from, OFFSTAGE);
        field_vec(f, "to", &range->visit.to, OFFSTAGE);
        field_real(f, "phase", &range->visit.phase, PHASE_MIN, 1);
        fields_leave(f);
    }
    field_rng(f, "rng", &range->rng);
    if (fields_loaded(f))
        set_tilt(range, range->tilt);
}
