#include "patrol.h"

#include <string.h>

#define TRAIL_GRAIN 6 /* to a unit */

const char *const patrol_steering_names[] = {"smooth", "snap", NULL};

/* A gentle corner, a square one and some hairpins, to show each way of steering on each. */
static const Route opening_route = {6,
                                    {{.spot = {9, 14}},
                                     {.spot = {12, 4}},
                                     {.spot = {20, 10}},
                                     {.spot = {31, 4}},
                                     {.spot = {31, 15}},
                                     {.spot = {19, 16}}}};

bool patrol_start(void *state, const Setup *setup, Error *error)
{
    (void)setup, (void)error;
    Patrol *patrol = state;
    patrol->editor.capacity = ROUTE_MAX;
    editor_open(&patrol->editor, &opening_route);
    patrol->drone = drone_launch(&opening_route);
    patrol->speed = PATROL_SPEED;
    patrol->rate = PATROL_RATE;
    patrol->laps.clock = 1;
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

static void time_lap(Laps *laps, Steering steering, bool at_start)
{
    if (!at_start) {
        laps->clock += laps->clock && laps->clock < LAP_TICKS_MAX;
        return;
    }
    int *best = &laps->best[steering];
    laps->last = laps->clock;
    if (laps->last && !laps->mixed && (!*best || laps->last < *best))
        *best = laps->last;
    laps->clock = 1;
    laps->mixed = false;
}

void patrol_tick(void *state, Lag lag)
{
    (void)lag;
    Patrol *patrol = state;
    bool snap = patrol->steering == STEERING_SNAP;
    bool reached = drone_step(&patrol->drone, &patrol->editor.now.route, patrol->speed,
                              snap ? RATE_SNAP : patrol->rate);
    time_lap(&patrol->laps, patrol->steering, reached && patrol->drone.target == 1);
    extend_trail(&patrol->trail, &patrol->drone, snap);
}

/* The drone keeps to its waypoint however the numbers change. If that has been deleted, the one
 * that takes its number is next. */
static void edit(Patrol *patrol, const Move *move)
{
    const Route *route = &patrol->editor.now.route;
    Drone *drone = &patrol->drone;
    Spot goal = route->points[drone->target].spot;
    Route before = *route;
    if (!editor_move(&patrol->editor, move))
        return;
    if (!route_equal(&before, route))
        patrol->laps = (Laps){0};
    int found = route_find(route, goal);
    if (found < 0)
        drone->turned = 0;
    drone->target = found >= 0 ? found : drone->target < route->count ? drone->target : 0;
}

void patrol_move(void *state, const Move *move)
{
    Patrol *patrol = state;
    switch (move->kind) {
    case PATROL_STEER:
        patrol->steering = patrol->steering ? STEERING_SMOOTH : STEERING_SNAP;
        patrol->laps.mixed = true;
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
    for (int way = 0; way < COUNT(laps->best); way++)
        field_int(fields, patrol_steering_names[way], &laps->best[way], 0, LAP_TICKS_MAX);
    fields_leave(fields);
}

void patrol_fields(void *state, Fields *fields)
{
    Patrol *patrol = state;
    patrol->editor.capacity = ROUTE_MAX;
    editor_fields(&patrol->editor, fields);
    fields_enter(fields, "drone", -1);
    drone_fields(&patrol->drone, &patrol->editor.now.route, fields);
    fields_leave(fields);
    patrol->steering = field_enum(fields, "steering", patrol->steering, patrol_steering_names);
    field_int(fields, "speed", &patrol->speed, 1, PATROL_SPEED_MAX);
    field_int(fields, "rate", &patrol->rate, 1, PATROL_RATE_MAX);
    trail_fields(&patrol->trail, fields);
    if (fields_since(fields, 4))
        laps_fields(&patrol->laps, fields);
    else
        patrol->laps = (Laps){0};
}
