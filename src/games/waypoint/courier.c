#include "courier.h"

#include <limits.h>

#define POINTS_MAX (STARS_MAX * STAR_POINTS + BATTERY_TENTHS * TENTH_POINTS)

static const Route *loop_of(const Courier *courier)
{
    return &courier->editor.now.route;
}

/* What follows from the map, the loop and the clock is not saved, but rebuilt here. */
static void refresh(Courier *courier)
{
    courier->editor.capacity = courier->map.budget + 1;
    courier->editor.has_home = true;
    if (courier->phase == PHASE_FLYING) {
        trip_start(&courier->trip, loop_of(courier));
        trip_fly(&courier->trip, &courier->map, loop_of(courier), courier->clock);
    } else {
        trip_preview(&courier->trip, &courier->map, loop_of(courier));
    }
}

static void enter(Courier *courier, Phase phase)
{
    courier->phase = phase;
    courier->picked = courier->index;
    courier->clock = 0;
    courier->editor.grip = GRIP_NONE;
    courier->editor.refusal = REFUSAL_NONE;
    refresh(courier);
}

static void open_map(Courier *courier, int index)
{
    courier->index = index;
    if (!courier->custom)
        map_built_in(&courier->map, index);
    Route loop = courier->loops[index];
    if (!loop.count)
        route_insert(&loop, 0, (Waypoint){courier->map.home, GEAR_MEDIUM});
    editor_open(&courier->editor, &loop);
    enter(courier, PHASE_EDITING);
}

static void change_map(Courier *courier, int index)
{
    courier->loops[courier->index] = *loop_of(courier);
    if (index == courier->index)
        enter(courier, PHASE_EDITING);
    else
        open_map(courier, index);
}

static int first_without_stars(const Courier *courier)
{
    for (int i = 0; i < MAP_COUNT; i++)
        if (!courier->progress.marks[i])
            return i;
    return 0;
}

static bool start(void *state, const Setup *setup, Error *error)
{
    Courier *courier = state;
    courier->custom = setup->file;
    if (setup->file && !map_parse(&courier->map, setup->file, setup->file_size, error))
        return false;
    /* A player's map takes the last place, which makes it a tour of one. */
    if (setup->file)
        courier->first = MAP_COUNT - 1;
    else
        courier->first = setup->level ? setup->level - 1 : first_without_stars(courier);
    open_map(courier, courier->first);
    return true;
}

int courier_next_map(const Courier *courier)
{
    for (int ahead = 1; ahead <= MAP_COUNT; ahead++) {
        int index = (courier->index + ahead) % MAP_COUNT;
        if (index >= courier->first && !courier->points[index])
            return index;
    }
    return -1;
}

int courier_trip_points(const Courier *courier)
{
    int stars = trip_stars(&courier->trip, &courier->map, loop_of(courier));
    int spare_tenths = max_int(courier->map.par_tenths - trip_tenths(&courier->trip), 0);
    return stars ? stars * STAR_POINTS + spare_tenths * TENTH_POINTS : 0;
}

static void land(Courier *courier)
{
    int stars = trip_stars(&courier->trip, &courier->map, loop_of(courier));
    int *points = &courier->points[courier->index];
    uint8_t *mark = &courier->progress.marks[courier->index];
    *points = max_int(*points, courier_trip_points(courier));
    if (!courier->custom)
        *mark = (uint8_t)max_int(*mark, stars);
    enter(courier, stars ? PHASE_RESULT : PHASE_EDITING);
}

static void fly(Courier *courier, int ticks)
{
    Trip *trip = &courier->trip;
    int left = trip_depots_left(trip, &courier->map);
    courier->clock += ticks;
    trip_fly(trip, &courier->map, loop_of(courier), courier->clock);
    if (trip_depots_left(trip, &courier->map) < left && courier->bells < INT_MAX)
        courier->bells++;
    if (trip->ending == TRIP_DELIVERED || courier->clock >= trip->ticks + LINGER_TICKS)
        land(courier);
}

/* The key that a click stands for, or 0 if it is on no button. */
static int key_clicked(const Courier *courier, const Input *click)
{
    if (courier->phase == PHASE_PICKING)
        return click->x >= THUMBNAIL_X ? K_ENTER : 0;
    if (click->y == METER_ROW && click->x >= 0 && click->x < FLY_BUTTON_WIDTH)
        return courier->phase == PHASE_FLYING ? K_ENTER : 'r';
    if (click->y == METER_ROW && click->x >= MAPS_BUTTON_X && !courier->custom)
        return 'm';
    if (courier->phase != PHASE_RESULT)
        return 0;
    bool on_improve = click->y == CHOICE_ROW && click->x >= FIELD_WIDTH / 2;
    return on_improve || click->shift ? K_ACT : K_ENTER;
}

static void step_editing(Courier *courier, const Input *input, int key)
{
    if (key == K_ENTER || key == 'r') {
        if (loop_of(courier)->count > 1)
            enter(courier, PHASE_FLYING);
    } else if (key == 'm' && !courier->custom) {
        enter(courier, PHASE_PICKING);
    } else if (key == 'e') {
        enter(courier, PHASE_RETIRING);
    } else if (editor_step(&courier->editor, input)) {
        refresh(courier);
    }
}

static void step_flying(Courier *courier, const Input *input, int key)
{
    if (input->kind == INPUT_TICK)
        fly(courier, courier->fast ? FAST_FORWARD : 1);
    else if (key == 'f')
        courier->fast = !courier->fast;
    else if (key == K_ENTER)
        fly(courier, BATTERY_TICKS + LINGER_TICKS);
    else if (key == 'r' || key == 'm')
        step_editing(courier, input, key);
    else if (key || input->kind == INPUT_CLICK)
        enter(courier, PHASE_EDITING);
}

static void step_result(Courier *courier, const Input *input, int key)
{
    int next = courier_next_map(courier);
    if (key == K_ENTER && next >= 0)
        change_map(courier, next);
    else if (key == K_ENTER)
        enter(courier, PHASE_OVER);
    else if (key == K_ESCAPE || key == K_ACT)
        enter(courier, PHASE_EDITING);
    else if (key == 'r' || key == 'm')
        step_editing(courier, input, key);
}

/* The map whose card is under the mouse, or -1. */
static int card_clicked(const Input *input)
{
    int x = input->x - CARD_LEFT, y = input->y - CARD_TOP + 1;
    if (input->kind != INPUT_CLICK || x < 0 || x >= DISTRICT_MAPS * CARD_WIDTH || y < 0 ||
        y >= DISTRICT_COUNT * CARD_HEIGHT)
        return -1;
    return y / CARD_HEIGHT * DISTRICT_MAPS + x / CARD_WIDTH;
}

static void step_picking(Courier *courier, const Input *input, int key)
{
    int clicked = card_clicked(input);
    int by = (key == K_RIGHT || key == K_TAB) - (key == K_LEFT) + DISTRICT_MAPS * key_downward(key);
    if (key == K_ENTER || key == K_ACT || clicked == courier->picked)
        change_map(courier, courier->picked);
    else if (key == K_ESCAPE || key == 'm')
        enter(courier, PHASE_EDITING);
    else if (key == 'e')
        enter(courier, PHASE_RETIRING);
    else
        courier->picked = clicked >= 0 ? clicked : (courier->picked + by + MAP_COUNT) % MAP_COUNT;
}

static void step(void *state, const Input *input)
{
    Courier *courier = state;
    int key = input->kind == INPUT_KEY ? input->key : 0;
    if (input->kind == INPUT_CLICK)
        key = key_clicked(courier, input);
    switch (courier->phase) {
    case PHASE_EDITING: step_editing(courier, input, key); break;
    case PHASE_FLYING: step_flying(courier, input, key); break;
    case PHASE_RESULT: step_result(courier, input, key); break;
    case PHASE_PICKING: step_picking(courier, input, key); break;
    case PHASE_RETIRING:
        if (key || input->kind == INPUT_CLICK)
            enter(courier, key == 'y' ? PHASE_OVER : PHASE_EDITING);
        break;
    case PHASE_OVER: break;
    }
}

static void tour_fields(Courier *courier, Fields *fields)
{
    field_bool(fields, "custom", &courier->custom);
    field_int(fields, "first", &courier->first, 0, MAP_COUNT - 1);
    field_int(fields, "index", &courier->index, 0, MAP_COUNT - 1);
    field_int(fields, "picked", &courier->picked, 0, MAP_COUNT - 1);
    field_ints(fields, "points", courier->points, MAP_COUNT, 0, POINTS_MAX);
    for (int i = 0; i < MAP_COUNT; i++) {
        fields_enter(fields, "loop", i);
        route_fields(&courier->loops[i], 0, fields);
        fields_leave(fields);
    }
}

static void courier_fields(void *state, Fields *fields)
{
    static const char *const phases[] = {"editing",  "flying", "result", "picking",
                                         "retiring", "over",   NULL};
    Courier *courier = state;
    courier->phase = field_enum(fields, "phase", courier->phase, phases);
    tour_fields(courier, fields);
    editor_fields(&courier->editor, fields);
    field_int(fields, "clock", &courier->clock, 0, BATTERY_TICKS + LINGER_TICKS);
    field_bool(fields, "fast", &courier->fast);
    field_int(fields, "bells", &courier->bells, 0, INT_MAX);
    if (courier->custom) {
        fields_enter(fields, "map", -1);
        map_fields(&courier->map, fields);
        fields_leave(fields);
    }
    if (!fields_loaded(fields))
        return;
    if (!courier->custom)
        map_built_in(&courier->map, courier->index);
    refresh(courier);
}

static Progress *progress(void *state)
{
    return &((Courier *)state)->progress;
}

const Rules courier_rules = {
    .size = sizeof(Courier),
    .mind_size = sizeof(CourierMind),
    .start = start,
    .step = step,
    .draw = courier_draw,
    .old_status = courier_status,
    .fields = courier_fields,
    .bots = courier_bots,
    .progress = progress,
};
