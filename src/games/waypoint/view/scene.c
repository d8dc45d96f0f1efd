/* The courier's map, with the loop, its curve and the drone. */
#include <stdio.h>

#include "dispatch.h"
#include "marks.h"

#define SPARKLE_TICKS 20
#define CHEER_TICKS 45
#define DONE RGB(3, 5, 3)

int scene_probed_tick(const Dispatch *dispatch, const Courier *courier)
{
    bool timed = courier->map.guard_count || courier->map.has_gates;
    if (!timed || courier->phase != PHASE_EDITING ||
        route_find(courier_loop(courier), dispatch->gripper.cursor) >= 0)
        return 0;
    return curve_tick_over(&dispatch->curve, dispatch->gripper.cursor, courier->trip.ticks);
}

/* Gates and guards are shown at the moment that the player most needs to see. */
static int tick_shown(const Dispatch *dispatch, const Courier *courier)
{
    int probed = scene_probed_tick(dispatch, courier);
    if (probed)
        return probed;
    return courier->phase == PHASE_FLYING || trip_crashed(&courier->trip) ? courier->trip.ticks : 0;
}

static void draw_gates(Canvas *scene, const Sheet *sheet, const Map *map, int tick)
{
    for (int y = 0; y < GRID_HEIGHT && map->has_gates; y++)
        for (int x = 0; x < GRID_WIDTH; x++) {
            if (!map_is_gate(map->tiles[y][x]))
                continue;
            bool shut = map_blocks(map, (Spot){x, y}, tick);
            Spot from = sheet_cell(sheet, vec3(x - 0.49, y - 0.49, 0));
            Spot to = sheet_cell(sheet, vec3(x + 0.49, y + 0.49, 0));
            canvas_fill(scene, from.x, from.y, to.x - from.x + 1, to.y - from.y + 1,
                        shut ? RGB(5, 3, 1) | PAPER(RGB(3, 0, 0)) | BOLD
                             : RGB(1, 4, 2) | PAPER(GREY(4)),
                        shut ? 'X' : ':');
        }
}

static void draw_beat(Canvas *scene, const Sheet *sheet, const Guard *guard, int now)
{
    int ticks = nearest_int(guard->length / guard->speed * TICK_RATE);
    for (int tick = 0; tick < ticks; tick += TICK_RATE / guard->speed) {
        Spot cell = sheet_label_cell(sheet, spot_under(map_guard_place(guard, tick)));
        canvas_put(scene, cell.x + 1, cell.y, RGB(4, 1, 1), '+');
    }
    mark_disc(scene, sheet, map_guard_place(guard, now), GUARD_REACH, RGB(1, 0, 0));
}

static void draw_guard(Canvas *scene, const Sheet *sheet, const Guard *guard, int tick)
{
    Spot cell = sheet_cell(sheet, map_guard_place(guard, tick));
    if (sheet->zoom > 1)
        canvas_sprite(scene, cell.x - 1, cell.y - 1, DANGER | BOLD,
                      tick / 10 % 2 ? "_^_\n\n/ |" : "_^_\n\n| \\");
    canvas_text(scene, cell.x - 1, cell.y, lit(DANGER), "{G}");
}

/* Where there are cells enough to show it, how near is near enough. */
static void draw_reaches(Canvas *scene, const Sheet *sheet, const Courier *courier)
{
    for (int i = 0; i < courier->map.depot_count && sheet->zoom > 1; i++)
        mark_disc(scene, sheet, spot_middle(courier->map.depots[i]), TRIGGER_RADIUS,
                  courier->trip.touched_at[i] ? GREY(5) : RGB(1, 1, 0));
}

static void draw_roof(Canvas *scene, const Sheet *sheet, Spot square, Style ink, const char *roof)
{
    Spot cell = sheet_label_cell(sheet, square);
    if (sheet->zoom > 1)
        canvas_sprite(scene, cell.x - 2, cell.y - 2, ink | BOLD, roof);
}

static void draw_delivery(Canvas *scene, const Sheet *sheet, const Courier *courier, int depot)
{
    const Map *map = &courier->map;
    int age = courier->clock - courier->trip.touched_at[depot];
    Spot cell = sheet_label_cell(sheet, map->depots[depot]);
    if (age < SPARKLE_TICKS)
        mark_burst(scene, sheet, spot_middle(map->depots[depot]), 1.2 + 0.08 * age, PARCEL | BOLD);
    if (age < CHEER_TICKS)
        canvas_print(scene, cell.x - 2, max_int(cell.y - 1 - sheet->zoom, 0),
                     PARCEL | PAPER(GREY(0)) | BOLD, "%d of %d",
                     trip_depot_rank(&courier->trip, map, depot), map->depot_count);
}

static void add_depots(Labels *labels, Canvas *scene, const Sheet *sheet, const Courier *courier)
{
    for (int i = 0; i < courier->map.depot_count; i++) {
        Spot square = courier->map.depots[i];
        bool touched = courier->trip.touched_at[i];
        Label *label = labels_on(labels, square);
        label->style = label->brackets = touched ? DONE | PAPER(RGB(0, 1, 0)) | BOLD : lit(PARCEL);
        text_copy(label->text, sizeof label->text, touched ? "[ok]" : "[DD]");
        draw_roof(scene, sheet, square, touched ? DONE : PARCEL, "\n/^^^^\\");
        if (courier->phase == PHASE_FLYING && touched)
            draw_delivery(scene, sheet, courier, i);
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
        label->text[0] = label->text[0] == '[' ? '[' : '?';
        label->text[3] = '?';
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
                clamp_int(cell.y, 0, scene->height - 1), lit(DANGER), "***");
}

void scene_draw(const View *view, const Courier *courier, Canvas *canvas)
{
    Dispatch *dispatch = view->ui;
    const Map *map = &courier->map;
    Sheet sheet = sheet_for(view);
    Canvas scene = area_canvas(canvas, sheet.scene);
    bool flying = courier->phase == PHASE_FLYING;
    int tick = tick_shown(dispatch, courier);
    landform_draw(&dispatch->landform, &scene, &sheet, map);
    draw_gates(&scene, &sheet, map, tick);
    draw_reaches(&scene, &sheet, courier);
    for (int i = 0; i < map->guard_count; i++)
        draw_beat(&scene, &sheet, &map->guards[i], tick);
    curve_draw(&dispatch->curve, &scene, &sheet, courier->trip.ticks);
    for (int i = 0; i < map->guard_count; i++)
        draw_guard(&scene, &sheet, &map->guards[i], tick);
    if (trip_crashed(&courier->trip))
        draw_crash(&scene, &sheet, courier);

    Labels labels = {0};
    draw_roof(&scene, &sheet, map->home, RGB(5, 5, 5), "  |>\n/^^^^\\");
    add_depots(&labels, &scene, &sheet, courier);
    add_loop(&labels, courier,
             flying ? courier->trip.drone.target
                    : aim_leg(dispatch, courier, dispatch->gripper.cursor, false));
    labels_draw(&labels, &scene, &sheet,
                courier->phase == PHASE_EDITING ? &dispatch->gripper : NULL);

    if (courier->ghost_loop.count)
        mark_drone(&scene, &sheet, &courier->ghost.drone, 0, true);
    if (flying && !trip_crashed(&courier->trip))
        mark_drone(&scene, &sheet, &courier->trip.drone, view->slow ? 0 : courier->clock / 4,
                   false);
}
