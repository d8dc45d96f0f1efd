/* What a larger window has room to show beside the courier's map, the most useful first. */
#include <string.h>

#include "dispatch.h"
#include "marks.h"

#define LEG_WIDTH 9

static void draw_heading(Canvas *card, const Courier *courier, const char *text)
{
    canvas_fill(card, 0, 0, card->width, 1, GREY(8), '-');
    canvas_print(card, 0, 0, landform_accent(courier->map.district) | BOLD, "%s ", text);
}

static void draw_score_row(Canvas *card, int y, const char *name, int points, int ticks)
{
    canvas_text(card, 0, y, DIM, name);
    if (points)
        canvas_print(card, 11, y, BOLD, "%5.2f s %6d", ticks * TICK_SECONDS, points);
    else
        canvas_text(card, 13, y, DIM, "none yet");
}

static void draw_scores(Canvas *card, const Dispatch *dispatch, const Courier *courier)
{
    const Map *map = &courier->map;
    int hints = courier->visits[courier->index].hints;
    draw_heading(card, courier, "Time and points");
    if (courier->phase == PHASE_FLYING)
        canvas_print(card, 0, 1, PLAIN, "In flight  %5.2f s", courier->trip.ticks * TICK_SECONDS);
    else
        draw_score_row(card, 1, hints ? "With hints" : "This loop", courier_points(courier),
                       courier->trip.ticks);
    draw_score_row(card, 2, "Your best",
                   dispatch->best.loop.count ? courier_best(courier)->score : 0,
                   dispatch->best.count - 1);
    draw_score_row(card, 3, "Par", STARS_MAX * STAR_POINTS, map->par_tenths * TICKS_A_TENTH);
}

/* When the drone reaches each waypoint, which is what gates and guards turn on. */
static void draw_legs(Canvas *card, const Dispatch *dispatch, const Courier *courier)
{
    const Route *loop = courier_loop(courier);
    int rows = INFO_HEIGHT - 1, first = max_int(loop->count - rows * rows, 1);
    draw_heading(card, courier, "Seconds to each");
    if (loop->count == 1)
        canvas_text(card, 0, 1, DIM, "no waypoints yet");
    for (int index = first; index < loop->count; index++) {
        int x = (index - first) / rows * LEG_WIDTH, y = 1 + (index - first) % rows;
        int tick = dispatch->curve.reached_at[index];
        Gear gear = loop->points[index].gear;
        x = canvas_print(card, x, y, gear_inks[gear] | BOLD, "%d%c", index,
                         *route_gear_names[gear]);
        if (tick && tick <= courier->trip.ticks)
            canvas_print(card, x + 1, y, PLAIN, "%.1f", tick * TICK_SECONDS);
    }
}

static void draw_speeds(Canvas *card, const Courier *courier)
{
    static const char *const lines[] = {"{1} slow, turns tight", "{2} medium",
                                        "{3} fast, swings wide"};
    draw_heading(card, courier, "Speeds");
    for (int gear = courier->map.no_brakes ? GEAR_FAST : 0; gear < GEAR_COUNT; gear++) {
        canvas_text(card, 0, 1 + gear, gear_inks[gear] | BOLD, "----");
        canvas_hint(card, 5, 1 + gear, PLAIN, lines[gear]);
    }
}

static void draw_key(Canvas *card, const Courier *courier)
{
    static const struct {
        const char *tiles, *words;
    } grounds[] = {{"<>^V", "wind carries it"}, {"~", "ice: it turns lazily"}, {"#MT", "solid"}};
    const Map *map = &courier->map;
    int y = 1;
    draw_heading(card, courier, "On this map");
    if (map->has_gates) {
        canvas_text(card, 0, y, RGB(5, 3, 1), "::XX");
        canvas_print(card, 5, y++, PLAIN, "gate: %.1f s each", map->gate_tenths / 10.0);
    }
    if (map->guard_count) {
        canvas_text(card, 0, y, RED | BOLD, "{G}+");
        canvas_text(card, 5, y++, PLAIN, "guard, and its beat");
    }
    for (int i = 0; i < COUNT(grounds); i++) {
        const char *found = NULL;
        for (int row = 0; row < GRID_HEIGHT && !found; row++)
            found = strpbrk(map->tiles[row], grounds[i].tiles);
        if (found) {
            landform_sample(card, 0, y, map->district, *found);
            canvas_text(card, 5, y++, PLAIN, grounds[i].words);
        }
    }
    canvas_text(card, 0, y, lit(PARCEL), "[DD]");
    canvas_text(card, 5, y, PLAIN, "depot: touch each");
}

static void draw_tour(Canvas *card, const Courier *courier)
{
    draw_heading(card, courier, "Stars on each map");
    for (int stop = 0; stop < MAP_COUNT; stop++) {
        int id = tour_id(stop), stars = min_int(courier->progress.marks[id], STARS_MAX);
        for (int star = 0; star < STARS_MAX; star++)
            canvas_put(card, stop, STARS_MAX - star,
                       (star < stars ? YELLOW : DIM) | (id == courier->index ? REVERSE : 0),
                       star < stars ? '*' : '.');
    }
}

void cards_draw(const View *view, const Courier *courier, Canvas *canvas)
{
    Sheet sheet = sheet_for(view);
    int nth = 0;
    Canvas card = sheet_card(&sheet, canvas, nth++);
    draw_scores(&card, view->ui, courier);
    card = sheet_card(&sheet, canvas, nth++);
    draw_legs(&card, view->ui, courier);
    card = sheet_card(&sheet, canvas, nth++);
    draw_key(&card, courier);
    card = sheet_card(&sheet, canvas, nth++);
    draw_speeds(&card, courier);
    card = sheet_card(&sheet, canvas, nth);
    if (courier_has_maps(courier))
        draw_tour(&card, courier);
}
