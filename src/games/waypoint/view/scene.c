/* The courier's map, with the loop, its curve and the drone. */
#include <stdio.h>

#include "dispatch.h"
#include "marks.h"
#include "weather.h"

static Style waypoint_style(const Route *loop, int index, int chosen)
{
    return index == chosen ? mark_chosen() : mark_badge(gear_inks[loop->points[index].gear]);
}

/* The house has room in its front for the number of a waypoint that lies on it. */
static void add_depot(Labels *labels, Spot square, bool served, bool numbered)
{
    static const char *const eaves[2][2] = {{"_/\\_", "_/^\\_"}, {"_/__\\_", "_/___\\_"}};
    static const char *const roofs[2][2] = {{"/\\", "/^\\"}, {"/__\\", "/___\\"}};
    static const char *const fronts[2][3] = {{"|[]|", "|ok|", "|   |"},
                                             {"|[][]|", "| ok |", "|     |"}};
    int large = labels->sheet.large;
    labels_add_sprite(labels, square, 1, ROOF | BOLD, eaves[large][numbered]);
    labels_add_sprite(labels, square, 1, mark_badge(ROOF), roofs[large][numbered]);
    labels_add_sprite(labels, square, 0, mark_house(served), fronts[large][numbered ? 2 : served]);
    if (large)
        labels_add_sprite(labels, square, -1, mark_house(served), numbered ? "|_|\"|_|" : "|_||_|");
}

static void add_waypoints(Labels *labels, const Map *map, const Route *loop, int chosen)
{
    for (int i = 1; i < loop->count; i++) {
        Spot square = loop->points[i].spot;
        labels_add_badge(labels, square, waypoint_style(loop, i, chosen), i,
                         map_tile(map, square) == TILE_DEPOT);
    }
}

/* Like road signs, they stand only where the speed changes. */
static void add_speeds(Labels *labels, const Route *loop)
{
    for (int i = 0; i < loop->count; i++) {
        Waypoint point = loop->points[i];
        if (i == 0 || point.gear != loop->points[i - 1].gear)
            labels_add_tag(labels, labels_extent(labels, point.spot), gear_inks[point.gear],
                           route_gear_names[point.gear]);
    }
}

static void add_hints(Labels *labels, const Courier *courier)
{
    const Route *guide = &courier->hints.guide;
    for (int i = 1; i < guide->count; i++) {
        Waypoint point = guide->points[i];
        if (!(courier->hints.shown >> i & 1) || route_find(courier_loop(courier), point.spot) >= 0)
            continue;
        char text[LABEL_SIZE];
        snprintf(text, sizeof text, "hint %d: %s", i, route_gear_names[point.gear]);
        labels_add_sprite(labels, point.spot, 0, lit(HINTED), "(?)");
        labels_add_tag(labels, labels_extent(labels, point.spot), lit(HINTED), text);
    }
}

static Spot crash_square(const Courier *courier)
{
    Spot square = spot_under(courier->trip.drone.place);
    return (Spot){clamp_int(square.x, 0, GRID_WIDTH - 1), clamp_int(square.y, 0, GRID_HEIGHT - 1)};
}

void scene_labels(Labels *labels, const Dispatch *dispatch, const Courier *courier)
{
    const Map *map = &courier->map;
    const Route *loop = courier_loop(courier);
    bool editing = courier->phase == PHASE_EDITING;
    for (int tick = 0; tick < dispatch->curve.count; tick += 4)
        labels_keep_clear(labels, curve_place(&dispatch->curve, tick));
    int chosen = editing ? aim_leg(dispatch, courier, dispatch->gripper.cursor, false) : -1;
    for (int i = 0; i < map->depot_count; i++)
        add_depot(labels, map->depots[i], courier->trip.touched_at[i],
                  route_find(loop, map->depots[i]) >= 0);
    labels_add_sprite(labels, map->home, 0, waypoint_style(loop, 0, chosen),
                      labels->sheet.large ? "[ Home ]" : "[Home]");
    if (trip_crashed(&courier->trip))
        labels_add_sprite(labels, crash_square(courier), 0,
                          RGB(5, 5, 5) | PAPER(DANGER) | REVERSE | BOLD, ">X<");
    add_waypoints(labels, map, loop, chosen);
    if (loop->count > 1 && editing)
        add_speeds(labels, loop);
    if (editing && trip_stars(&courier->trip, map, loop) < STARS_MAX)
        add_hints(labels, courier);
}

/* The rays round the mark of a crash; and in flight, the flames. */
static void draw_blast(Canvas *scene, const Sheet *sheet, const Courier *courier)
{
    static const Colour flames[] = {RGB(5, 5, 3), RGB(5, 3, 0), RGB(4, 1, 0), RGB(2, 0, 0)};
    Vec3 place = spot_middle(crash_square(courier));
    Spot cell = sheet_cell(sheet, place);
    int age = courier->clock - courier->trip.ticks;
    if (courier->phase == PHASE_FLYING)
        mark_disc(scene, sheet, place, 1.9 - fabs(age - 12.0) / 16,
                  flames[clamp_int(age * COUNT(flames) / LINGER_TICKS, 0, COUNT(flames) - 1)]);
    canvas_text(scene, cell.x - 1, cell.y - 1, DANGER | BOLD, "\\|/");
    canvas_text(scene, cell.x - 1, cell.y + 1, DANGER | BOLD, "/|\\");
}

static void draw_curves(const View *view, const Courier *courier, Canvas *scene, const Sheet *sheet)
{
    Dispatch *dispatch = view->ui;
    Route trial = aim_trial(dispatch, courier);
    if (trial.count && !view->watching) {
        curve_update(&dispatch->trial, &courier->map, &trial);
        int leg = route_find(&trial, dispatch->gripper.cursor);
        /* The way on from a new waypoint is of no interest while there are more to lay. */
        curve_draw_dotted(&dispatch->trial, scene, sheet, leg - 1,
                          dispatch->curve.complete || dispatch->trial.complete ? leg : leg - 1);
    }
    curve_draw(&dispatch->curve, scene, sheet,
               trip_crashed(&courier->trip) ? courier->trip.ticks : dispatch->curve.count);
}

/* Just above home; or just below, if that is in the clear and the other is not. */
static Vec3 hovering_place(const Map *map, const Sheet *sheet)
{
    Spot home = map->home;
    int reach = nearest_int(3 / sheet->down);
    bool below = map_is_solid(map_tile(map, (Spot){home.x, home.y - reach})) &&
                 !map_is_solid(map_tile(map, (Spot){home.x, home.y + reach}));
    return vec3(home.x, home.y + (below ? 2 : -2) / sheet->down, 0);
}

static void draw_drone(const Courier *courier, Canvas *scene, const Sheet *sheet, DroneLook look)
{
    if (trip_crashed(&courier->trip))
        return;
    if (courier->phase == PHASE_FLYING)
        mark_drone(scene, sheet, courier->trip.drone.place, look);
    else if (courier->phase != PHASE_EDITING || courier_loop(courier)->count == 1)
        mark_drone(scene, sheet, hovering_place(&courier->map, sheet), look);
}

void scene_draw(const View *view, const Courier *courier, Canvas *canvas)
{
    Dispatch *dispatch = view->ui;
    Labels labels = {.sheet = sheet_for(view)};
    const Sheet *sheet = &labels.sheet;
    Canvas scene = area_canvas(canvas, sheet->scene);
    scene_labels(&labels, dispatch, courier);
    landform_draw(&dispatch->landform, &scene, sheet, &courier->map);
    traffic_draw_ground(dispatch, courier, &scene, sheet);
    draw_curves(view, courier, &scene, sheet);
    if (courier->ghost_loop.count)
        mark_drone(&scene, sheet, courier->ghost.drone.place, DRONE_GHOST);
    traffic_draw_guards(dispatch, courier, &scene, sheet);
    if (trip_crashed(&courier->trip))
        draw_blast(&scene, sheet, courier);
    labels_draw(&labels, &scene);
    weather_draw(&scene, sheet, &dispatch->landform.terrain, courier->map.district);
    draw_drone(courier, &scene, sheet, view->slow ? DRONE_LIGHT : DRONE_SOLID);
    if (courier->phase == PHASE_EDITING && !view->watching)
        labels_draw_cursor(&labels, &scene, &dispatch->gripper);
}
