#include "patrol.h"

#include <string.h>

#define TRAIL_GRAIN 6 /* to a unit */
#define LAMP_REACH 1.4

const char *const patrol_steering_names[] = {"smooth", "snap", NULL};

/* The ghost sets off half way round, so that the two are seen apart. */
static void launch_ghost(Patrol *patrol)
{
    const Route *route = &patrol->editor.now.route;
    int from = (patrol->own.drone.target + route->count / 2) % route->count;
    Route leg = {2, {route->points[from], route->points[(from + 1) % route->count]}};
    patrol->ghost = (Flier){.drone = drone_launch(&leg)};
    patrol->ghost.drone.target = (from + 1) % route->count;
}

static void take_off(Patrol *patrol)
{
    patrol->speed = patterns[patrol->figure].speed;
    patrol->rate = patterns[patrol->figure].rate;
    patrol->own = (Flier){.drone = drone_launch(&patrol->editor.now.route)};
    patrol->laps = (Laps){.clock = 1};
    patrol->lit = patrol->last_lit = 0;
    launch_ghost(patrol);
}

bool patrol_start(void *state, const Setup *setup, Error *error)
{
    (void)setup, (void)error;
    Patrol *patrol = state;
    patrol->editor.capacity = ROUTE_MAX;
    editor_open(&patrol->editor, &patterns[0].route);
    take_off(patrol);
    return true;
}

Vec3 trail_place(const Trail *trail, int index)
{
    return vec3((trail->x[index] + 0.5) / TRAIL_GRAIN - 0.5,
                (trail->y[index] + 0.5) / TRAIL_GRAIN - 0.5, 0);
}

static void extend_trail(Trail *trail, const Drone *drone, bool snapped)
{
    if (!spot_on_grid(spot_under(drone->place)) ||
        (trail->count &&
         drone_within(drone, trail_place(trail, trail->count - 1), 1.0 / TRAIL_GRAIN)))
        return;
    if (trail->count == TRAIL_MAX) {
        trail->count--;
        memmove(trail->x, trail->x + 1, TRAIL_MAX - 1);
        memmove(trail->y, trail->y + 1, TRAIL_MAX - 1);
        memmove(trail->snapped, trail->snapped + 1, TRAIL_MAX - 1);
    }
    trail->x[trail->count] = (uint8_t)((drone->place.x + 0.5) * TRAIL_GRAIN);
    trail->y[trail->count] = (uint8_t)((drone->place.y + 0.5) * TRAIL_GRAIN);
    trail->snapped[trail->count++] = snapped;
}

/* Returns whether that ended a lap. */
static bool fly(const Patrol *patrol, Flier *flier, bool snap)
{
    bool reached = drone_step(&flier->drone, &patrol->editor.now.route, patrol->speed,
                              snap ? RATE_SNAP : patrol->rate);
    extend_trail(&flier->trail, &flier->drone, snap);
    return reached && flier->drone.target == 1;
}

bool patrol_is_painted(const Patrol *patrol, int figure)
{
    return patrol->painted >> figure & 1;
}

bool patrol_has_par(const Patrol *patrol, int figure)
{
    return patrol->bests[figure] && patrol->bests[figure] <= patterns[figure].par;
}

int patrol_percent(uint64_t lit)
{
    int count = 0;
    for (int i = 0; i < LAMP_COUNT; i++)
        count += (int)(lit >> i & 1);
    return 100 * count / LAMP_COUNT;
}

bool patrol_is_lit(const Patrol *patrol, int lamp)
{
    return (patrol->lit | patrol->last_lit) >> lamp & 1;
}

bool patrol_is_dark_at(const Patrol *patrol, Spot square)
{
    Vec3 lamps[LAMP_COUNT];
    pattern_lamps(&patterns[patrol->figure], lamps);
    for (int i = 0; i < LAMP_COUNT; i++)
        if (!patrol_is_lit(patrol, i) &&
            vec_distance(lamps[i], spot_middle(square)) < 1.5 * LAMP_REACH)
            return true;
    return false;
}

static void paint(Patrol *patrol)
{
    Vec3 lamps[LAMP_COUNT];
    pattern_lamps(&patterns[patrol->figure], lamps);
    for (int i = 0; i < LAMP_COUNT; i++)
        patrol->lit |= (uint64_t)drone_within(&patrol->own.drone, lamps[i], LAMP_REACH) << i;
}

static void keep_least(int *best, int ticks)
{
    if (!*best || ticks < *best)
        *best = ticks;
}

static void end_lap(Patrol *patrol)
{
    Laps *laps = &patrol->laps;
    bool whole = patrol_percent(patrol->lit) == 100;
    if (whole && laps->clock && !laps->mixed) {
        keep_least(&laps->best[patrol->steering], laps->clock);
        if (patrol->steering == STEERING_SMOOTH)
            keep_least(&patrol->bests[patrol->figure], laps->clock);
    }
    patrol->painted |= whole << patrol->figure;
    patrol->last_lit = patrol->lit;
    patrol->lit = 0;
    laps->last = laps->clock;
    laps->clock = 1;
    laps->mixed = false;
}

void patrol_tick(void *state, Lag lag)
{
    (void)lag;
    Patrol *patrol = state;
    bool lapped = fly(patrol, &patrol->own, patrol->steering == STEERING_SNAP);
    paint(patrol);
    if (lapped)
        end_lap(patrol);
    else
        patrol->laps.clock += patrol->laps.clock && patrol->laps.clock < LAP_TICKS_MAX;
    fly(patrol, &patrol->ghost, patrol->steering != STEERING_SNAP);
}

/* A drone keeps to its waypoint however the numbers change. If that has been deleted, the one that
 * takes its number is next. */
static void reroute(Flier *flier, const Route *before, const Route *route)
{
    Drone *drone = &flier->drone;
    int found = route_find(route, before->points[drone->target].spot);
    if (found < 0)
        drone->turned = 0;
    drone->target = found >= 0 ? found : drone->target < route->count ? drone->target : 0;
}

static void edit(Patrol *patrol, const Move *move)
{
    const Route *route = &patrol->editor.now.route;
    Route before = *route;
    if (!editor_move(&patrol->editor, move) || route_equal(&before, route))
        return;
    reroute(&patrol->own, &before, route);
    reroute(&patrol->ghost, &before, route);
    patrol->laps = (Laps){0};
}

void patrol_move(void *state, const Move *move)
{
    Patrol *patrol = state;
    switch (move->kind) {
    case PATROL_STEER:
        patrol->steering = patrol->steering ? STEERING_SMOOTH : STEERING_SNAP;
        patrol->laps.mixed = true;
        break;
    case PATROL_FIGURE:
        patrol->figure = (patrol->figure + 1) % PATTERN_COUNT;
        editor_replace(&patrol->editor, &patterns[patrol->figure].route);
        take_off(patrol);
        break;
    case PATROL_DIAL_SPEED: patrol->speed = clamp_int(move->args[0], 1, PATROL_SPEED_MAX); break;
    case PATROL_DIAL_RATE: patrol->rate = clamp_int(move->args[0], 1, PATROL_RATE_MAX); break;
    default: edit(patrol, move); break;
    }
}

void patrol_status(const void *state, int seat, Status *status)
{
    (void)state, (void)seat;
    status->wait = FRAME_TICKS;
}

static void trail_fields(Trail *trail, Fields *fields)
{
    /* Format 1 has halves of a unit across, and whole units down. */
    int across = fields_since(fields, 2) ? 1 : TRAIL_GRAIN / 2;
    int down = fields_since(fields, 2) ? 1 : TRAIL_GRAIN;
    fields_enter(fields, "trail", -1);
    field_int(fields, "count", &trail->count, 0, TRAIL_MAX);
    field_bytes(fields, "x", trail->x, trail->count, GRID_WIDTH * TRAIL_GRAIN / across - 1);
    field_bytes(fields, "y", trail->y, trail->count, GRID_HEIGHT * TRAIL_GRAIN / down - 1);
    field_bytes(fields, "snapped", trail->snapped, trail->count, 1);
    fields_leave(fields);
    for (int i = 0; i < trail->count; i++) {
        trail->x[i] = (uint8_t)(trail->x[i] * across + across / 2);
        trail->y[i] = (uint8_t)(trail->y[i] * down + down / 2);
    }
}

static void laps_fields(Laps *laps, Fields *fields)
{
    fields_enter(fields, "laps", -1);
    field_int(fields, "clock", &laps->clock, 0, LAP_TICKS_MAX);
    field_bool(fields, "mixed", &laps->mixed);
    field_int(fields, "last", &laps->last, 0, LAP_TICKS_MAX);
    for (int way = 0; way < COUNT(laps->best); way++) {
        field_int(fields, patrol_steering_names[way], &laps->best[way], 0, LAP_TICKS_MAX);
        /* Format 4 counts laps that painted nothing. */
        if (!fields_since(fields, 5))
            laps->best[way] = 0;
    }
    fields_leave(fields);
}

static void flier_fields(Flier *flier, const Route *route, Fields *fields)
{
    fields_enter(fields, "drone", -1);
    drone_fields(&flier->drone, route, fields);
    fields_leave(fields);
    trail_fields(&flier->trail, fields);
}

void patrol_fields(void *state, Fields *fields)
{
    Patrol *patrol = state;
    patrol->editor.capacity = ROUTE_MAX;
    editor_fields(&patrol->editor, fields);
    flier_fields(&patrol->own, &patrol->editor.now.route, fields);
    if (fields_since(fields, 4))
        laps_fields(&patrol->laps, fields);
    patrol->steering = field_enum(fields, "steering", patrol->steering, patrol_steering_names);
    field_int(fields, "speed", &patrol->speed, 1, PATROL_SPEED_MAX);
    field_int(fields, "rate", &patrol->rate, 1, PATROL_RATE_MAX);
    if (fields_since(fields, 5)) {
        field_int(fields, "figure", &patrol->figure, 0, PATTERN_COUNT - 1);
        field_u64(fields, "lit", &patrol->lit);
        field_u64(fields, "last_lit", &patrol->last_lit);
        field_int(fields, "painted", &patrol->painted, 0, (1 << PATTERN_COUNT) - 1);
        field_ints(fields, "bests", patrol->bests, PATTERN_COUNT, 0, LAP_TICKS_MAX);
        fields_enter(fields, "ghost", -1);
        flier_fields(&patrol->ghost, &patrol->editor.now.route, fields);
        fields_leave(fields);
    } else if (fields_loaded(fields)) {
        launch_ghost(patrol);
    }
}
