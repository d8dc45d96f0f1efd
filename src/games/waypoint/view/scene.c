/* The courier's map, with the loop, its curve and the drone. */
#include <stdio.h>
#include <stdlib.h>

#include "craft.h"
#include "dispatch.h"
#include "gate.h"
#include "goals.h"
#include "weather.h"

/* Those past the budget are marked as a draft. */
static void add_waypoints(Labels *labels, const Courier *courier, int chosen, bool carried)
{
    const Route *loop = courier_loop(courier);
    for (int i = 1; i < loop->count; i++) {
        Spot square = loop->points[i].spot;
        Gear gear = loop->points[i].gear;
        Style style = i == chosen               ? (carried ? lit(GOLD) : mark_chosen())
                      : i > courier->map.budget ? lit(PENCIL)
                                                : mark_ribbon(gear);
        labels_add_badge(labels, square, style, i, false);
    }
    if (carried)
        labels_add_tag(labels, labels_extent(labels, loop->points[chosen].spot), lit(GOLD),
                       "carrying");
    for (int i = courier->map.budget + 1; i < loop->count; i++)
        labels_add_tag(labels, labels_extent(labels, loop->points[i].spot), mark_alarm(),
                       "too many");
}

/* Like road signs, they stand only where the speed changes. A small map has room for one. */
static void add_speeds(Labels *labels, const Route *loop, int chosen)
{
    for (int i = 0; i < loop->count; i++) {
        Waypoint point = loop->points[i];
        if (point.gear != (i ? loop->points[i - 1].gear : GEAR_MEDIUM) &&
            (labels->sheet.large || i == chosen))
            labels_add_tag(labels, labels_extent(labels, point.spot), gear_inks[point.gear],
                           route_gear_names[point.gear]);
    }
}

static void add_hint(Labels *labels, const Courier *courier, const HintStep *step)
{
    static const char *const words[] = {[STEP_HURRY] = "all fast",
                                        [STEP_SPEED] = "new speed",
                                        [STEP_MOVE] = "move here",
                                        [STEP_ADD] = "add here",
                                        [STEP_DELETE] = "delete"};
    Spot square = aim_hint_spot(courier, step);
    if (step->kind == STEP_MOVE || step->kind == STEP_ADD)
        labels_add_badge(labels, square, lit(HINTED), step->index, true);
    labels_add_tag(labels, labels_extent(labels, square), lit(HINTED), words[step->kind]);
}

/* Why what the curve touches does not count, what it just misses, and by how much it misses a gate
 * or a gap between guards. */
static void add_faults(Labels *labels, const Curve *curve, const Courier *courier)
{
    const Map *map = &courier->map;
    for (int i = 0; i < map->depot_count; i++) {
        char tile = map_tile(map, map->depots[i]);
        if (curve->refused[i])
            labels_add_tag(labels, labels_extent(labels, map->depots[i]), mark_alarm(),
                           tile == TILE_SHOP    ? "no crate yet"
                           : tile == TILE_CRATE ? "already loaded"
                                                : "wrong way");
        else if (curve->skirted[i])
            labels_add_tag(labels, labels_extent(labels, map->depots[i]), mark_alarm(),
                           "just missed");
    }
    if (courier->trip.ending == TRIP_HIT_GATE) {
        char text[GATE_TEXT_SIZE];
        gate_describe_miss(map, show_crash_square(courier), courier->trip.ticks, text);
        labels_add_tag(labels, labels_extent(labels, show_crash_square(courier)), mark_alarm(),
                       text);
    }
    int shift = courier->trip.ending == TRIP_CAUGHT ? traffic_slip_tenths(curve, courier) : 0;
    if (shift) {
        char text[GOAL_TEXT_SIZE];
        snprintf(text, sizeof text, "%.1f s too %s", abs(shift) / 10.0,
                 shift > 0 ? "early" : "late");
        labels_add_tag(labels, labels_extent(labels, show_crash_square(courier)), mark_alarm(),
                       text);
    }
}

void scene_labels(Labels *labels, const Dispatch *dispatch, const Courier *courier)
{
    const Route *loop = courier_loop(courier);
    bool editing = courier->phase == PHASE_EDITING;
    for (int tick = 0; tick < dispatch->curve.count; tick += 4)
        labels_keep_clear(labels, curve_place(&dispatch->curve, tick));
    int chosen = dispatch->aim.leg;
    landmarks_add(labels, courier);
    labels_add_sprite(labels, courier->map.home, 0,
                      chosen ? lit(gear_inks[loop->points[0].gear]) : mark_chosen(),
                      labels->sheet.large ? "[ Home ]" : "[Home]");
    if (!editing) {
        show_labels(labels, &dispatch->flown, courier);
        return;
    }
    traffic_reserve(labels, dispatch, courier);
    if (trip_crashed(&courier->trip))
        labels_add_sprite(labels, show_crash_square(courier), 0, mark_alarm(), ">X<");
    add_waypoints(labels, courier, chosen, aim_is_carrying(dispatch, courier));
    if (dispatch->aim.hint.kind)
        add_hint(labels, courier, &dispatch->aim.hint);
    if (!dispatch->scrubbed)
        add_faults(labels, &dispatch->curve, courier);
    if (loop->count > 1 && !dispatch->aim.hint.kind)
        add_speeds(labels, loop, chosen);
    gate_add_names(labels, &dispatch->curve, &courier->map);
}

/* The loop as a hint would leave it, or else as a waypoint at the cursor would. */
static void draw_trial(const View *view, const Courier *courier, Canvas *scene, const Sheet *sheet)
{
    Dispatch *dispatch = view->ui;
    HintStep step = dispatch->aim.hint;
    Route trial = step.kind ? step.loop : dispatch->aim.trial;
    if (!trial.count || view->watching)
        return;
    curve_update(&dispatch->trial, &courier->map, &trial);
    int leg = step.kind ? step.index : route_find(&trial, dispatch->gripper.cursor);
    /* The way on from a new last waypoint is of no interest while there are more to lay. */
    bool onward = step.kind || leg < trial.count - 1 || dispatch->trial.traced;
    curve_draw_dotted(&dispatch->trial, scene, sheet, leg - 1, onward ? leg : leg - 1,
                      step.kind ? HINTED | BOLD : GREY(14));
}

/* In flight the drone draws the ribbon behind it. */
static void draw_curves(const View *view, const Courier *courier, Canvas *scene, const Sheet *sheet)
{
    const Dispatch *dispatch = view->ui;
    draw_trial(view, courier, scene, sheet);
    if (courier->phase != PHASE_EDITING) {
        curve_draw(&dispatch->flown, scene, sheet, courier->trip.ticks);
        return;
    }
    int chosen = dispatch->aim.trial.count
                     ? dispatch->aim.leg
                     : route_find(courier_loop(courier), dispatch->gripper.cursor);
    curve_draw_plan(&dispatch->curve, scene, sheet, &courier->trip,
                    dispatch->curve.traced && !view->watching ? chosen : -1);
}

/* Just above home; or just below, if that is in the clear and the other is not. */
static Vec3 hovering_place(const Map *map, const Sheet *sheet)
{
    Spot home = map->home;
    int reach = nearest_int(3 / sheet->down);
    bool below = map_is_solid(map_tile(map, (Spot){home.x, home.y - reach})) &&
                 !map_is_solid(map_tile(map, (Spot){home.x, home.y + reach}));
    return vec3(home.x, home.y + (below ? 1 : -1) * (3 + sheet->large) / sheet->down, 0);
}

static void draw_drone(const View *view, const Courier *courier, Canvas *scene, const Sheet *sheet)
{
    const Dispatch *dispatch = view->ui;
    const Trip *trip = &courier->trip;
    int moment = dispatch->scrubbed ? traffic_probed_tick(dispatch, courier) : 0;
    if (moment) {
        Drone then = curve_drone(&dispatch->curve, moment);
        craft_draw(
            scene, sheet,
            (Craft){then.place, then.heading, .laden = dispatch->curve.points[moment].laden});
    } else if (courier->phase == PHASE_FLYING && !trip_crashed(trip)) {
        craft_draw(scene, sheet,
                   (Craft){trip->drone.place, trip->drone.heading, .laden = trip->laden,
                           .boosted = trip_is_boosting(trip)});
    } else if (courier->phase > PHASE_FLYING || courier_loop(courier)->count == 1) {
        craft_draw(scene, sheet,
                   (Craft){.place = hovering_place(&courier->map, sheet), .heading = -PI / 2});
    }
}

/* On open ground it holds the number that a waypoint laid there would have. */
static void draw_cursor(const Labels *labels, const Dispatch *dispatch, Canvas *scene)
{
    Spot cursor = dispatch->gripper.cursor;
    Area area = labels_extent(labels, cursor);
    Route trial = dispatch->aim.trial;
    labels_draw_cursor(labels, scene, &dispatch->gripper);
    if (trial.count && area.width == 2)
        canvas_print(scene, area.x, area.y, mark_chosen(),
                     route_find(&trial, cursor) < 10 ? "+%d" : "%d", route_find(&trial, cursor));
}

void scene_draw(const View *view, const Courier *courier, Canvas *canvas)
{
    Dispatch *dispatch = view->ui;
    Labels labels = {.sheet = sheet_for(view)};
    const Sheet *sheet = &labels.sheet;
    Canvas scene = area_canvas(canvas, sheet->scene);
    scene_labels(&labels, dispatch, courier);
    landform_draw(&dispatch->landform, &scene, sheet, &courier->map);
    landmarks_draw_yards(&scene, sheet, &courier->map);
    traffic_draw_ground(dispatch, courier, &scene, sheet);
    if (aim_is_carrying(dispatch, courier) && remedy_coaching(courier) != COACH_PROBLEM &&
        !trip_in_time(&courier->trip, &courier->map))
        leeway_draw(&dispatch->leeway, &scene, sheet, &courier->map, courier_loop(courier),
                    dispatch->gripper.chosen);
    draw_curves(view, courier, &scene, sheet);
    if (courier_has_boost(courier) && !courier->boost && !view->watching)
        payoff_draw(&dispatch->payoff, &scene, sheet, &dispatch->curve, courier);
    if (courier->phase == PHASE_FLYING && !view->preview)
        race_draw_rival(dispatch, courier, &scene, sheet);
    landmarks_part_line(&scene, &labels, &courier->map);
    traffic_draw_headings(dispatch, courier, &scene, sheet);
    labels_draw(&labels, &scene);
    traffic_draw_guards(dispatch, courier, &scene, sheet);
    weather_draw(&scene, sheet, &dispatch->landform.terrain, courier->map.district);
    if (courier->phase == PHASE_FLYING)
        show_draw(&scene, sheet, courier);
    draw_drone(view, courier, &scene, sheet);
    if (courier->phase == PHASE_EDITING && !view->preview)
        gate_draw_timings(&scene, &dispatch->curve, &courier->map);
    if (courier->phase == PHASE_EDITING && !view->preview && !view->watching)
        caption_draw(dispatch, courier, &labels, &scene);
    if (courier->phase == PHASE_EDITING && !view->watching)
        draw_cursor(&labels, dispatch, &scene);
}
