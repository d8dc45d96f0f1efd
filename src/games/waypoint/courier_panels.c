/* The words around the courier's map: the tip, the meter, the result and the picker. */
#include <stdio.h>

#include "courier.h"
#include "plot.h"

#define TIME_COLUMN 35
#define WAYPOINTS_COLUMN 54
#define RESULT_WIDTH 52
#define RESULT_HEIGHT 11
#define AWARD_WIDTH 16

static double seconds(int tenths)
{
    return tenths / 10.0;
}

static void draw_tip(const Courier *courier, Canvas *canvas)
{
    const char *refusal = plot_refusal(&courier->editor);
    int probed = courier_probed_tick(courier);
    if (refusal)
        canvas_centre(canvas, 0, RED | BOLD, "%s", refusal);
    else if (probed)
        canvas_centre(canvas, 0, PLAIN,
                      "This is how things stand when the drone is here, at %.1f s.",
                      probed * TICK_SECONDS);
    else
        canvas_centre(canvas, 0, PLAIN, "%s", courier->map.tip);
}

/* Says which way the timing is out, by whichever is the smaller correction. */
static void describe_gate(const Courier *courier, char *text, size_t size)
{
    const Map *map = &courier->map;
    char gate = map_tile(map, spot_under(courier->trip.drone.place));
    int late = map_gate_shut_for(map, gate, courier->trip.ticks) / TICKS_A_TENTH + 1;
    int early = map->gate_tenths + 1 - late;
    snprintf(text, size, "Gate shut: %.1f s too %s", seconds(min_int(late, early)),
             late < early ? "late" : "early");
}

static void describe_trip(const Courier *courier, char *text, size_t size)
{
    const Trip *trip = &courier->trip;
    int left = trip_depots_left(trip, &courier->map);
    const char *plural = left == 1 ? "" : "s";
    switch (trip->ending) {
    case TRIP_FLYING: snprintf(text, size, "%d depot%s to go", left, plural); break;
    case TRIP_DELIVERED: text_copy(text, size, "Clean run"); break;
    case TRIP_MISSED: snprintf(text, size, "Misses %d depot%s", left, plural); break;
    case TRIP_FLAT: text_copy(text, size, "The battery runs out"); break;
    case TRIP_HIT_GATE: describe_gate(courier, text, size); break;
    case TRIP_CAUGHT: text_copy(text, size, "Caught by a guard"); break;
    case TRIP_HIT_WALL:
        snprintf(text, size, trip->passed ? "Crashes after waypoint %d" : "Crashes leaving home",
                 trip->passed);
        break;
    }
}

static void draw_verdict(const Courier *courier, Canvas *canvas)
{
    const Trip *trip = &courier->trip;
    const Route *loop = &courier->editor.now.route;
    int stars = trip_stars(trip, &courier->map, loop);
    Style style = stars ? GREEN | BOLD : trip_crashed(trip) ? RED | BOLD : PLAIN;
    char text[48] = "Lay a waypoint";
    if (loop->count > 1)
        describe_trip(courier, text, sizeof text);
    canvas_print(canvas, FLY_BUTTON_WIDTH + 1, METER_ROW, style, "%s %.*s", text, stars, "***");
}

static void draw_meter(const Courier *courier, Canvas *canvas)
{
    const Map *map = &courier->map;
    const Trip *trip = &courier->trip;
    const Route *loop = &courier->editor.now.route;
    bool flying = courier->phase == PHASE_FLYING, clean = trip->ending == TRIP_DELIVERED;
    canvas_text(canvas, 0, METER_ROW, clean ? GREEN | REVERSE : REVERSE,
                flying ? " >>| " : " Fly ");
    if (!courier->custom)
        canvas_text(canvas, MAPS_BUTTON_X, METER_ROW, REVERSE, " Maps ");
    draw_verdict(courier, canvas);

    char time[16] = "--.-";
    if (flying || clean)
        snprintf(time, sizeof time, "%4.1f", seconds(trip_tenths(trip)));
    canvas_print(canvas, TIME_COLUMN, METER_ROW, trip_in_time(trip, map) ? GREEN | BOLD : PLAIN,
                 "%s s, par %.1f%c", time, seconds(map->par_tenths),
                 trip_in_time(trip, map) ? '*' : ' ');
    bool few = trip_in_waypoints(trip, map, loop);
    canvas_print(canvas, WAYPOINTS_COLUMN, METER_ROW, few ? GREEN | BOLD : PLAIN,
                 "Laid %d/%d, par %d%c", loop->count - 1, map->budget, map->par_waypoints,
                 few ? '*' : ' ');
}

/* A box in the middle of the canvas; returns its inside. */
static Canvas draw_box(Canvas *canvas, int width, int height)
{
    int x = (canvas->width - width) / 2, y = (canvas->height - height) / 2;
    canvas_box(canvas, x, y, width, height, CYAN);
    return canvas_view(canvas, x + 1, y + 1, width - 2, height - 2);
}

/* Draws the nth star, and returns the two rows under it for its caption. */
static Canvas draw_award(Canvas *inside, int nth, bool earned)
{
    int x = 1 + nth * AWARD_WIDTH;
    canvas_sprite(inside, x + AWARD_WIDTH / 2 - 3, 1, earned ? YELLOW | BOLD : PLAIN,
                  earned ? "__/\\__\n\\****/\n/_/\\_\\" : "  ..\n'    '\n.    .");
    return canvas_view(inside, x, 4, AWARD_WIDTH, 2);
}

static void draw_result(const Courier *courier, Canvas *canvas)
{
    const Map *map = &courier->map;
    const Trip *trip = &courier->trip;
    const Route *loop = &courier->editor.now.route;
    Canvas inside = draw_box(canvas, RESULT_WIDTH, RESULT_HEIGHT);
    Canvas caption = draw_award(&inside, 0, true);
    canvas_centre(&caption, 0, BOLD, "Delivered!");
    caption = draw_award(&inside, 1, trip_in_time(trip, map));
    canvas_centre(&caption, 0, BOLD, "%.1f s", seconds(trip_tenths(trip)));
    canvas_centre(&caption, 1, PLAIN, "par %.1f", seconds(map->par_tenths));
    caption = draw_award(&inside, 2, trip_in_waypoints(trip, map, loop));
    canvas_centre(&caption, 0, BOLD, "%d waypoint%s", loop->count - 1, loop->count > 2 ? "s" : "");
    canvas_centre(&caption, 1, PLAIN, "par %d", map->par_waypoints);
    canvas_centre(&inside, 7, PLAIN, "%d points", courier_trip_points(courier));

    int half = inside.width / 2;
    caption = canvas_view(canvas, FIELD_WIDTH / 2 - half, CHOICE_ROW, half, 1);
    canvas_centre(&caption, 0, PLAIN, "{enter} %s",
                  courier_next_map(courier) < 0 ? "finish" : "next map");
    caption = canvas_view(canvas, FIELD_WIDTH / 2, CHOICE_ROW, half, 1);
    canvas_centre(&caption, 0, PLAIN, "{act} improve it");
}

static void draw_retiring(Canvas *canvas)
{
    Canvas inside = draw_box(canvas, RESULT_WIDTH, 6);
    canvas_centre(&inside, 0, BOLD, "End the game here, with this score?");
    canvas_centre(&inside, 1, PLAIN, "You keep your stars, but not your loops.");
    canvas_centre(&inside, 3, PLAIN, "{y} end it    {escape} play on");
}

void courier_draw_panels(const Courier *courier, Canvas *canvas)
{
    draw_tip(courier, canvas);
    draw_meter(courier, canvas);
    if (courier->phase == PHASE_RESULT)
        draw_result(courier, canvas);
    if (courier->phase == PHASE_RETIRING)
        draw_retiring(canvas);
}

static void draw_card(const Courier *courier, Canvas *canvas, int index, int stars)
{
    int x = CARD_LEFT + index % DISTRICT_MAPS * CARD_WIDTH;
    int y = CARD_TOP + index / DISTRICT_MAPS * CARD_HEIGHT;
    bool picked = index == courier->picked;
    if (index % DISTRICT_MAPS == 0) {
        canvas_fill(canvas, x, y - 1, DISTRICT_MAPS * CARD_WIDTH - 1, 1, CYAN, '-');
        canvas_print(canvas, x, y - 1, CYAN | BOLD, "%s ",
                     map_districts[index / DISTRICT_MAPS]->name);
    }
    canvas_print(canvas, x, y, picked ? REVERSE : PLAIN, picked ? ">%2d <" : " %2d", index + 1);
    canvas_text(canvas, x, y + 1, picked ? REVERSE : PLAIN, " ... ");
    canvas_fill(canvas, x + 1, y + 1, stars, 1, picked ? REVERSE : GREEN | BOLD, '*');
    if (courier->points[index])
        canvas_print(canvas, x, y + 2, PLAIN, "%4d", courier->points[index]);
}

void courier_draw_picker(const Courier *courier, Canvas *canvas)
{
    int total = 0;
    for (int i = 0; i < MAP_COUNT; i++) {
        int stars = min_int(courier->progress.marks[i], STARS_MAX);
        draw_card(courier, canvas, i, stars);
        total += stars;
    }
    canvas_print(canvas, CARD_LEFT, 0, BOLD, "%d of %d stars", total, MAP_COUNT * STARS_MAX);

    Map map;
    map_built_in(&map, courier->picked);
    Canvas side = canvas_view(canvas, THUMBNAIL_X, 0, GRID_WIDTH, canvas->height);
    Canvas picture = plot_grid(&side);
    canvas_centre(&side, 0, BOLD, "%s", map.name);
    plot_thumbnail(&picture, &map);
    canvas_centre(&side, METER_ROW, PLAIN, "Par: %.1f s, %d waypoints", seconds(map.par_tenths),
                  map.par_waypoints);
}
