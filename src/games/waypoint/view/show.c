/* What makes a flight worth watching. All of it follows from the clock, so none of it is kept. */
#include "craft.h"
#include "dispatch.h"

#define DROP_TICKS 20
#define WAVE_TICKS 12 /* to a beat */
#define WAVES 8
#define CRY_TICKS 40

static bool gets_a_parcel(const Map *map, int depot)
{
    char tile = map_tile(map, map->depots[depot]);
    return tile == TILE_DEPOT || tile == TILE_SHOP;
}

/* Ticks since that depot's parcel left the drone; negative if it has not. */
static int parcel_age(const Courier *courier, int depot)
{
    int touched = courier->trip.touched_at[depot];
    if (!touched || !gets_a_parcel(&courier->map, depot))
        return -1;
    return courier->phase == PHASE_FLYING ? courier->clock - touched : BATTERY_TICKS;
}

bool show_is_served(const Courier *courier, int depot)
{
    int age = parcel_age(courier, depot);
    return age < 0 ? courier->trip.touched_at[depot] > 0 : age >= DROP_TICKS;
}

/* The last tick, not long ago, at which the drone came out of a close shave; or 0. */
static int last_shave(const Curve *curve, int now)
{
    for (int tick = min_int(now, curve->count - 1); tick > max_int(now - CRY_TICKS, 0); tick--)
        if (curve->points[tick - 1].close && !curve->points[tick].close)
            return tick;
    return 0;
}

void show_labels(Labels *labels, const Curve *curve, const Courier *courier)
{
    const Map *map = &courier->map;
    for (int i = 0; i < map->depot_count; i++) {
        int age = parcel_age(courier, i) - DROP_TICKS, beat = min_int(age / WAVE_TICKS, WAVES);
        if (age >= 0)
            labels_add_tag(labels, labels_extent(labels, map->depots[i]), CHALK | BOLD,
                           beat % 2 ? "_o/" : "\\o/");
    }
    int shave = courier->trip.ending ? 0 : last_shave(curve, courier->trip.ticks);
    if (shave) {
        Spot cell = sheet_cell(&labels->sheet, curve_place(curve, shave));
        labels_add_tag(labels, (Area){cell.x - 3, cell.y - 1, 7, 3}, HIGHLIGHT | BOLD, "close!");
    }
}

Spot show_crash_square(const Courier *courier)
{
    return spot_clamped(spot_under(courier->trip.drone.place));
}

void show_draw(Canvas *scene, const Sheet *sheet, const Courier *courier)
{
    for (int i = 0; i < courier->map.depot_count; i++) {
        int age = parcel_age(courier, i), touched = courier->trip.touched_at[i];
        if (touched)
            craft_draw_burst(scene, sheet, spot_middle(courier->map.depots[i]),
                             age < 0 ? courier->clock - touched : age - DROP_TICKS, GOLD);
        if (age < 0 || age >= DROP_TICKS)
            continue;
        Spot cell = sheet_cell(sheet, spot_middle(courier->map.depots[i]));
        int y = cell.y - (2 + sheet->large) * (DROP_TICKS - age) / DROP_TICKS;
        canvas_text(scene, cell.x - 2, y - 1, CHALK | BOLD, "(^^)");
        canvas_text(scene, cell.x - 1, y, mark_badge(TIMBER), "[]");
    }
    if (trip_crashed(&courier->trip))
        craft_draw_wreck(scene, sheet, &courier->trip.drone, courier->clock - courier->trip.ticks);
}
