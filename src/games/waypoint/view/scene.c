/* The courier's map, with the loop, its curve and the drone. */
#include <stdio.h>

#include "dispatch.h"
#include "marks.h"

#define SPARKLE_TICKS 20
#define CHEER_TICKS 65
#define DONE RGB(3, 5, 3)

static void draw_roof(Canvas *scene, const Sheet *sheet, Spot square, Style ink, const char *roof)
{
    Spot cell = sheet_label_cell(sheet, square);
    canvas_sprite(scene, cell.x - 2, cell.y - 2, ink | BOLD, roof);
}

/* Home and the depots, with how near is near enough. On the smallest map a roof would tangle with
 * the curve, so only a depot that still waits has one. */
static void draw_huts(Canvas *scene, const Sheet *sheet, const Courier *courier)
{
    const Map *map = &courier->map;
    if (sheet->zoom > 1)
        draw_roof(scene, sheet, map->home, RGB(5, 5, 5), "  |>\n/^^^^\\");
    for (int i = 0; i < map->depot_count; i++) {
        Spot depot = map->depots[i];
        bool touched = courier->trip.touched_at[i];
        if (sheet->zoom > 1) {
            mark_disc(scene, sheet, spot_middle(depot), TRIGGER_RADIUS,
                      touched ? GREY(5) : RGB(1, 1, 0));
            draw_roof(scene, sheet, depot, touched ? DONE : PARCEL, "\n/^^^^\\");
        } else if (!touched && !map_is_solid(map_tile(map, (Spot){depot.x, depot.y - 1}))) {
            draw_roof(scene, sheet, depot, PARCEL, "\n _/\\_");
        }
    }
}

static void draw_delivery(Canvas *scene, const Sheet *sheet, const Courier *courier, int depot)
{
    const Map *map = &courier->map;
    int age = courier->clock - courier->trip.touched_at[depot];
    Spot cell = sheet_label_cell(sheet, map->depots[depot]);
    if (age < SPARKLE_TICKS)
        mark_burst(scene, sheet, spot_middle(map->depots[depot]), 1.2 + 0.08 * age, PARCEL | BOLD);
    else if (age < CHEER_TICKS) /* by now the drone is out of the way */
        canvas_print(scene, cell.x - 2, max_int(cell.y - 1 - sheet->zoom, 0),
                     PARCEL | PAPER(GREY(0)) | BOLD, "%d of %d",
                     trip_depot_rank(&courier->trip, map, depot), map->depot_count);
}

static void add_depots(Labels *labels, const Courier *courier)
{
    for (int i = 0; i < courier->map.depot_count; i++) {
        Spot square = courier->map.depots[i];
        bool touched = courier->trip.touched_at[i];
        Label *label = labels_on(labels, square);
        label->style = label->brackets =
            touched ? RGB(5, 5, 5) | PAPER(RGB(0, 2, 1)) | BOLD : lit(PARCEL);
        text_copy(label->text, sizeof label->text, touched ? "[ok]" : "[DD]");
    }
}

/* On a depot, a waypoint keeps the depot's brackets. The tenth has its 1 in place of one. */
static void label_waypoint(Label *label, int index, Gear gear, Style style)
{
    const char *brackets = label->text[0] == '[' ? "[]" : "()";
    label->style = style;
    snprintf(label->text, sizeof label->text, "%c%c%c%c", index > 9 ? '1' : brackets[0],
             index ? '0' + index % 10 : 'H', *route_gear_names[gear], brackets[1]);
}

static void add_loop(Labels *labels, const Courier *courier, int marked)
{
    const Route *loop = courier_loop(courier), *guide = &courier->hints.guide;
    bool hinting = courier->phase == PHASE_EDITING &&
                   trip_stars(&courier->trip, &courier->map, loop) < STARS_MAX;
    for (int i = 1; i < guide->count && hinting; i++) {
        if (!(courier->hints.shown >> i & 1))
            continue;
        Label *label = labels_on(labels, guide->points[i].spot);
        label_waypoint(label, i, guide->points[i].gear, RGB(5, 3, 0) | PAPER(GREY(0)) | BOLD);
        if (route_find(loop, label->square) < 0)
            label->text[0] = label->text[3] = '?';
    }
    for (int i = 0; i < loop->count; i++) {
        Style ink = gear_inks[loop->points[i].gear];
        Label *label = labels_on(labels, loop->points[i].spot);
        label_waypoint(label, i, loop->points[i].gear,
                       i == marked ? lit(ink) : ink | PAPER(GREY(0)) | BOLD);
        if (loop->count == 1)
            text_copy(label->text, sizeof label->text, "Home");
    }
}

Labels scene_labels(const Courier *courier, int marked)
{
    Labels labels = {0};
    add_depots(&labels, courier);
    add_loop(&labels, courier, marked);
    return labels;
}

static void draw_crash(Canvas *scene, const Sheet *sheet, const Courier *courier)
{
    Vec3 place = courier->trip.drone.place;
    int age = courier->clock - courier->trip.ticks;
    if (courier->phase == PHASE_FLYING) {
        static const Colour flames[] = {RGB(5, 5, 3), RGB(5, 3, 0), RGB(4, 1, 0), RGB(2, 0, 0)};
        Colour flame = flames[clamp_int(age * COUNT(flames) / LINGER_TICKS, 0, COUNT(flames) - 1)];
        mark_disc(scene, sheet, place, 1.9 - fabs(age - 12.0) / 16, flame);
        mark_burst(scene, sheet, place, 1 + 0.1 * age, flame | BOLD);
        mark_burst(scene, sheet, place, 0.6 + 0.05 * age, PARCEL | BOLD);
    } else if (sheet->zoom > 1) {
        mark_burst(scene, sheet, place, 0.8, DANGER | BOLD);
    }
    Spot cell = sheet_cell(sheet, place);
    canvas_text(scene, clamp_int(cell.x - 1, 0, scene->width - 3),
                clamp_int(cell.y, 0, scene->height - 1), lit(DANGER), "!!!");
}

void scene_draw(const View *view, const Courier *courier, Canvas *canvas)
{
    Dispatch *dispatch = view->ui;
    const Map *map = &courier->map;
    Sheet sheet = sheet_for(view);
    Canvas scene = area_canvas(canvas, sheet.scene);
    bool flying = courier->phase == PHASE_FLYING;
    landform_draw(&dispatch->landform, &scene, &sheet, map);
    draw_huts(&scene, &sheet, courier);
    traffic_draw_ground(dispatch, courier, &scene, &sheet);
    curve_draw(&dispatch->curve, &scene, &sheet, courier->trip.ticks);
    race_draw_pacer(dispatch, courier, &scene, &sheet);
    traffic_draw_guards(dispatch, courier, &scene, &sheet);
    if (trip_crashed(&courier->trip))
        draw_crash(&scene, &sheet, courier);
    for (int i = 0; i < map->depot_count && flying; i++)
        if (courier->trip.touched_at[i])
            draw_delivery(&scene, &sheet, courier, i);

    Labels labels =
        scene_labels(courier, flying ? courier->trip.drone.target
                                     : aim_leg(dispatch, courier, dispatch->gripper.cursor, false));
    labels_draw(&labels, &scene, &sheet,
                courier->phase == PHASE_EDITING ? &dispatch->gripper : NULL);

    if (flying && !trip_crashed(&courier->trip))
        mark_drone(&scene, &sheet, &courier->trip.drone, view->slow ? 0 : courier->clock / 4);
}
