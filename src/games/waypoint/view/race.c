/* Every delivery is a race: against the ghost of the player's best loop, or else against a pace
 * drone. That one flies the player's own curve in par time, so it gives no better loop away. */
#include <stdlib.h>

#include "dispatch.h"
#include "marks.h"

#define WORDS_WIDTH 34
#define RIVAL RGB(5, 3, 1)

typedef struct {
    const char *body, *name;
    const Curve *curve; /* NULL if there is no race */
    int ticks;          /* that it takes over the whole of its curve */
} Pacer;

static Pacer pacer_for(const Dispatch *dispatch, const Courier *courier)
{
    if (courier->ghost_loop.count)
        return (Pacer){"(g)", "the ghost", &dispatch->best, dispatch->best.count - 1};
    if (courier->phase == PHASE_FLYING && dispatch->curve.complete && !dispatch->curve.crashes)
        return (Pacer){"(p)", "par", &dispatch->curve, courier->map.par_tenths * TICKS_A_TENTH};
    return (Pacer){0};
}

/* How much of something `length` long is covered by now, by one that takes `ticks` over it. */
static int covered(int length, int now, int ticks)
{
    return length * min_int(now, ticks) / max_int(ticks, 1);
}

void race_draw_pacer(const Dispatch *dispatch, const Courier *courier, Canvas *scene,
                     const Sheet *sheet)
{
    Pacer pacer = pacer_for(dispatch, courier);
    if (!pacer.curve)
        return;
    int tick = covered(pacer.curve->count - 1, courier->clock, pacer.ticks);
    Spot cell = sheet_cell(sheet, curve_place(pacer.curve, tick));
    canvas_text(scene, cell.x - 1, cell.y, lit(RIVAL), pacer.body);
}

/* The tick at which it had touched that many depots on this lap. */
static int split_time(const Trip *trip, const Map *map, int depots)
{
    for (int i = 0; i < map->depot_count; i++)
        if (trip_depot_rank(trip, map, i) == depots)
            return trip->touched_at[i];
    return 0;
}

/* In ticks. The ghost takes its own way, so it is timed at the last depot that both have made. */
static int lead_over(Pacer pacer, const Courier *courier)
{
    const Map *map = &courier->map;
    const Trip *trip = &courier->trip, *ghost = &courier->ghost;
    if (!courier->ghost_loop.count)
        return covered(pacer.ticks, trip->ticks, pacer.curve->count - 1) - trip->ticks;
    int depots =
        map->depot_count - max_int(trip_depots_left(trip, map), trip_depots_left(ghost, map));
    return trip->lap == ghost->lap ? split_time(ghost, map, depots) - split_time(trip, map, depots)
                                   : 0;
}

/* The flight laid out straight, with its depots and both drones on it. */
static void draw_track(Canvas *track, const Curve *curve, Pacer pacer, int now)
{
    int length = track->width - 1, ticks = curve->count - 1, flown = covered(length, now, ticks);
    canvas_fill(track, 0, 0, length, 1, GREY(10), '-');
    canvas_fill(track, 0, 0, flown, 1, CYAN | BOLD, '=');
    for (int tick = 1; tick <= ticks; tick++)
        if (curve->points[tick].delivers)
            canvas_put(track, covered(length, tick, ticks), 0,
                       tick <= now ? GREEN | BOLD : PARCEL | BOLD, tick <= now ? '*' : 'D');
    canvas_put(track, length, 0, BOLD, 'H');
    canvas_put(track, covered(length, now, pacer.ticks), 0, lit(RIVAL), pacer.body[1]);
    canvas_put(track, flown, 0, lit(RGB(5, 5, 5)), '@');
}

bool race_draw_row(const Dispatch *dispatch, const Courier *courier, Canvas *row)
{
    Pacer pacer = pacer_for(dispatch, courier);
    if (!pacer.curve)
        return false;
    Canvas track = canvas_view(row, 1, 0, row->width - WORDS_WIDTH - 1, 1);
    draw_track(&track, &dispatch->curve, pacer, courier->trip.ticks);
    int lead = lead_over(pacer, courier), x = row->width - WORDS_WIDTH + 2;
    if (lead)
        x = canvas_print(row, x, 0, (lead > 0 ? GREEN : YELLOW) | BOLD, "%.2f s %s %s",
                         abs(lead) * TICK_SECONDS, lead > 0 ? "ahead of" : "behind", pacer.name);
    else
        x = canvas_print(row, x, 0, PLAIN, "Racing %s", pacer.name);
    canvas_text(row, x + 1, 0, lit(RIVAL), pacer.body);
    return true;
}
