/* The courier's map, with the loop, its curve and the drone. */
#include <stdio.h>

#include "dispatch.h"
#include "marks.h"

#define SPARKLE_TICKS 20
#define CHEER_TICKS 65
#define GHOSTLY RGB(3, 3, 4)

static void add_depot(Labels *labels, Spot square, bool served)
{
    static const char *const roofs[] = {"_/\\_", "_||___\n/______\\"};
    static const char *const walls[2][2] = {{"|[]|", "|ok|"}, {"|[][]|\n|_||_|", "| ok |\n|_||_|"}};
    int large = labels->sheet.zoom > 1;
    Colour colour = served ? SERVED : WAITING;
    labels_add_sprite(labels, square, 1 + large, colour | BOLD, roofs[large]);
    labels_add_sprite(labels, square, 0, colour | BOLD, walls[large][served]);
    if (!served)
        labels_add_sprite(labels, square, 0, lit(GOLD), large ? "[][]" : "[]");
}

/* Like a road sign, a flag names its speed only where that changes, or if it is chosen. In flight
 * the smallest map goes without. */
static void add_flag(Labels *labels, const Route *loop, int index, bool chosen, bool editing)
{
    Waypoint point = loop->points[index];
    bool changes = point.gear != loop->points[index - 1].gear;
    bool named = chosen || (changes && (editing || labels->sheet.zoom > 1));
    labels_add_flag(labels, point.spot, mark_cloth(gear_inks[point.gear], chosen), index,
                    named ? route_gear_names[point.gear] : "");
}

static void name_home(Labels *labels, Waypoint home, bool chosen)
{
    char text[LABEL_SIZE];
    snprintf(text, sizeof text, "Home, %s", route_gear_names[home.gear]);
    labels_add_tag(labels, labels_extent(labels, home.spot),
                   chosen ? RGB(5, 5, 5) | BOLD : gear_inks[home.gear], text);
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
        labels_add_sprite(labels, point.spot, 0, lit(HINTED), "?");
        labels_add_tag(labels, labels_extent(labels, point.spot), HINTED | BOLD, text);
    }
}

void scene_labels(Labels *labels, const Dispatch *dispatch, const Courier *courier)
{
    const Map *map = &courier->map;
    const Route *loop = courier_loop(courier);
    bool editing = courier->phase == PHASE_EDITING;
    for (int tick = 0; tick < dispatch->curve.count; tick += 4)
        labels_keep_clear(labels, curve_place(&dispatch->curve, tick));
    for (int i = 0; i < map->depot_count; i++)
        add_depot(labels, map->depots[i], courier->trip.touched_at[i]);
    if (labels->sheet.zoom > 1)
        labels_add_sprite(labels, map->home, 1, RGB(5, 5, 5) | BOLD, ".---.\n(  H  )\n'---'");
    else
        labels_add_sprite(labels, map->home, 0, lit(RGB(5, 5, 5)), "(H)");
    for (int i = 1; i < loop->count; i++)
        if (map_tile(map, loop->points[i].spot) != TILE_DEPOT)
            labels_add_sprite(labels, loop->points[i].spot, 0,
                              gear_inks[loop->points[i].gear] | BOLD, "O");
    int chosen = editing ? aim_leg(dispatch, courier, dispatch->gripper.cursor, false) : -1;
    for (int i = loop->count - 1; i > 0; i--)
        add_flag(labels, loop, i, i == chosen, editing);
    if (loop->count > 1 && editing)
        name_home(labels, loop->points[0], chosen == 0);
    if (editing && trip_stars(&courier->trip, map, loop) < STARS_MAX)
        add_hints(labels, courier);
}

/* Before anything is laid, home and a depot are named. */
static void add_introductions(Labels *labels, const Map *map)
{
    labels_add_tag(labels, labels_extent(labels, map->home), RGB(5, 5, 5) | BOLD, "Home");
    labels_add_tag(labels, labels_extent(labels, map->depots[0]), WAITING, "depot");
}

static void draw_delivery(Canvas *scene, Labels *labels, const Courier *courier, int depot)
{
    const Map *map = &courier->map;
    int age = courier->clock - courier->trip.touched_at[depot];
    char text[LABEL_SIZE];
    if (age < SPARKLE_TICKS) {
        mark_burst(scene, &labels->sheet, spot_middle(map->depots[depot]), 1.4 + 0.08 * age,
                   (age < SPARKLE_TICKS / 2 ? RGB(5, 5, 5) : SERVED) | BOLD);
    } else if (age < CHEER_TICKS) { /* by now the drone is out of the way */
        snprintf(text, sizeof text, "%d of %d", trip_depot_rank(&courier->trip, map, depot),
                 map->depot_count);
        labels_add_tag(labels, labels_extent(labels, map->depots[depot]), SERVED | BOLD, text);
    }
}

static void draw_crash(Canvas *scene, Labels *labels, const Courier *courier)
{
    const Sheet *sheet = &labels->sheet;
    Vec3 place = courier->trip.drone.place;
    int age = courier->clock - courier->trip.ticks;
    if (courier->phase == PHASE_FLYING) {
        static const Colour flames[] = {RGB(5, 5, 3), RGB(5, 3, 0), RGB(4, 1, 0), RGB(2, 0, 0)};
        Colour flame = flames[clamp_int(age * COUNT(flames) / LINGER_TICKS, 0, COUNT(flames) - 1)];
        mark_disc(scene, sheet, place, 1.9 - fabs(age - 12.0) / 16, flame);
        mark_burst(scene, sheet, place, 1 + 0.1 * age, flame | BOLD);
        mark_burst(scene, sheet, place, 0.6 + 0.05 * age, GOLD | BOLD);
    }
    Spot cell = sheet_cell(sheet, place);
    Area area = {clamp_int(cell.x, 1, scene->width - 2) - 1,
                 clamp_int(cell.y, 0, scene->height - 1), 3, 1};
    canvas_text(scene, area.x, area.y, lit(DANGER), ">X<");
    labels_add_tag(labels, area, DANGER | BOLD,
                   courier->trip.ending == TRIP_CAUGHT ? " caught " : " crash ");
}

static void draw_ghost(Canvas *scene, const Sheet *sheet, const Drone *ghost)
{
    Spot cell = sheet_cell(sheet, ghost->place);
    mark_drone(scene, sheet, ghost->place, 0, GHOSTLY);
    canvas_text(scene, cell.x - 4, cell.y + min_int(sheet->zoom, 2), GHOSTLY, "your best");
}

/* The drone touches down, and every house on the round lets off a firework. */
static void draw_landing(Canvas *scene, const Sheet *sheet, const Map *map, int age)
{
    mark_burst(scene, sheet, spot_middle(map->home), 2 + 0.16 * age, RGB(5, 5, 5) | BOLD);
    for (int i = 0; i < map->depot_count; i++)
        mark_burst(scene, sheet, spot_middle(map->depots[i]), 1.2 + 0.07 * age, GOLD | BOLD);
}

/* What moves over the ground and under the labels, to which it adds its words. */
static void draw_action(const View *view, const Courier *courier, Canvas *scene, Labels *labels)
{
    Dispatch *dispatch = view->ui;
    const Map *map = &courier->map;
    const Sheet *sheet = &labels->sheet;
    Route trial = aim_trial(dispatch, courier);
    traffic_draw_ground(dispatch, courier, scene, labels);
    if (trial.count && !view->watching) {
        curve_update(&dispatch->trial, map, &trial);
        curve_draw_dotted(&dispatch->trial, scene, sheet, 0, RGB(5, 5, 5) | BOLD);
    }
    curve_draw(&dispatch->curve, scene, sheet, courier->trip.ticks);
    traffic_draw_guards(dispatch, courier, scene, sheet);
    if (courier->ghost_loop.count)
        draw_ghost(scene, sheet, &courier->ghost.drone);
    if (trip_crashed(&courier->trip))
        draw_crash(scene, labels, courier);
    for (int i = 0; i < map->depot_count && courier->phase == PHASE_FLYING; i++)
        if (courier->trip.touched_at[i])
            draw_delivery(scene, labels, courier, i);
    if (courier->phase == PHASE_RESULT && courier->clock < LANDING_TICKS)
        draw_landing(scene, sheet, map, courier->clock);
}

void scene_draw(const View *view, const Courier *courier, Canvas *canvas)
{
    Dispatch *dispatch = view->ui;
    Labels labels = {.sheet = sheet_for(view)};
    const Sheet *sheet = &labels.sheet;
    Canvas scene = area_canvas(canvas, sheet->scene);
    bool editing = courier->phase == PHASE_EDITING, parked = courier_loop(courier)->count == 1;
    bool drone = parked || (!editing && !trip_crashed(&courier->trip));
    Vec3 place =
        courier->phase == PHASE_FLYING ? courier->trip.drone.place : spot_middle(courier->map.home);
    scene_labels(&labels, dispatch, courier);
    if (parked)
        add_introductions(&labels, &courier->map);
    landform_draw(&dispatch->landform, &scene, sheet, &courier->map);
    draw_action(view, courier, &scene, &labels);
    labels_draw(&labels, &scene, drone ? mark_drone_area(sheet, place) : (Area){0});
    if (drone)
        mark_drone(&scene, sheet, place, view->slow ? 0 : courier->clock / 6, lit(RGB(5, 5, 5)));
    if (editing)
        labels_draw_cursor(&labels, &scene, &dispatch->gripper);
    landform_erase_broken_signs(&dispatch->landform, &scene);
}
