#include "patrol.h"

#include <stdio.h>
#include <string.h>

#include "plot.h"

const char *const patrol_steering_names[] = {"smooth", "snap", NULL};

/* A gentle corner, a square one and some hairpins, to show each way of steering on each. */
static const Route opening_route = {6,
                                    {{.spot = {9, 14}},
                                     {.spot = {12, 4}},
                                     {.spot = {20, 10}},
                                     {.spot = {31, 4}},
                                     {.spot = {31, 15}},
                                     {.spot = {19, 16}}}};

static bool start(void *state, const Setup *setup, Error *error)
{
    (void)setup, (void)error;
    Patrol *patrol = state;
    patrol->editor.capacity = ROUTE_MAX;
    editor_open(&patrol->editor, &opening_route);
    patrol->drone = drone_launch(&opening_route);
    patrol->speed = PATROL_SPEED;
    patrol->rate = PATROL_RATE;
    return true;
}

static void extend_trail(Trail *trail, Vec3 place, bool snapped)
{
    Spot cell = plot_cell(place);
    int last = trail->count - 1;
    if (!spot_on_grid(spot_under(place)) || cell.x >= FIELD_WIDTH ||
        (last >= 0 && trail->x[last] == cell.x && trail->y[last] == cell.y))
        return;
    if (trail->count == TRAIL_MAX) {
        trail->count--;
        memmove(trail->x, trail->x + 1, TRAIL_MAX - 1);
        memmove(trail->y, trail->y + 1, TRAIL_MAX - 1);
        memmove(trail->snapped, trail->snapped + 1, TRAIL_MAX - 1);
    }
    trail->x[trail->count] = (uint8_t)cell.x;
    trail->y[trail->count] = (uint8_t)cell.y;
    trail->snapped[trail->count++] = snapped;
}

static void tick(Patrol *patrol)
{
    bool snap = patrol->steering == STEERING_SNAP;
    drone_step(&patrol->drone, &patrol->editor.now.route, patrol->speed,
               snap ? RATE_SNAP : patrol->rate);
    extend_trail(&patrol->trail, patrol->drone.place, snap);
}

/* The drone keeps to its waypoint however the numbers change. If that has been deleted, the one
 * that takes its number is next. */
static void edit(Patrol *patrol, const Input *input)
{
    const Route *route = &patrol->editor.now.route;
    Drone *drone = &patrol->drone;
    Spot goal = route->points[drone->target].spot;
    if (!editor_step(&patrol->editor, input))
        return;
    int found = route_find(route, goal);
    if (found < 0)
        drone->turned = 0;
    drone->target = found >= 0 ? found : drone->target < route->count ? drone->target : 0;
}

static void step(void *state, const Input *input)
{
    Patrol *patrol = state;
    if (input->kind == INPUT_TICK) {
        tick(patrol);
        return;
    }
    switch (input->kind == INPUT_KEY ? input->key : 0) {
    case 'm': patrol->steering = patrol->steering ? STEERING_SMOOTH : STEERING_SNAP; break;
    case '-': patrol->speed = max_int(patrol->speed - 1, 1); break;
    case '=':
    case '+': patrol->speed = min_int(patrol->speed + 1, PATROL_SPEED_MAX); break;
    case '[': patrol->rate = max_int(patrol->rate - 1, 1); break;
    case ']': patrol->rate = min_int(patrol->rate + 1, PATROL_RATE_MAX); break;
    default: edit(patrol, input); break;
    }
}

static void status(const void *state, Status *status)
{
    const Patrol *patrol = state;
    const Editor *editor = &patrol->editor;
    snprintf(status->line, sizeof status->line, "Making for %d of %d", patrol->drone.target + 1,
             editor->now.route.count);
    status->keys = plot_editor_keys(editor, "{move} move  {act} lay a waypoint  {tab} choose",
                                    "{move} move  {act} carry  {x} delete  {u} undo");
    /* About a frame for each column that the drone crosses. */
    status->wait = clamp_int(TICK_RATE / (2 * patrol->speed), 2, 4);
    status->mouse = MOUSE_DRAGS;
}

static void trail_fields(Trail *trail, Fields *fields)
{
    fields_enter(fields, "trail", -1);
    field_int(fields, "count", &trail->count, 0, TRAIL_MAX);
    field_bytes(fields, "x", trail->x, trail->count, FIELD_WIDTH - 1);
    field_bytes(fields, "y", trail->y, trail->count, GRID_HEIGHT - 1);
    field_bytes(fields, "snapped", trail->snapped, trail->count, 1);
    fields_leave(fields);
}

static void patrol_fields(void *state, Fields *fields)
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
}

const Rules patrol_rules = {
    .size = sizeof(Patrol),
    .mind_size = sizeof(PatrolMind),
    .start = start,
    .step = step,
    .draw = patrol_draw,
    .old_status = status,
    .fields = patrol_fields,
    .bots = patrol_bots,
};
