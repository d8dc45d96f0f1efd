/* A flight as a race: against the ghost of the best loop, or until there is one, against a rival
 * that flies the player's own loop in exactly par time. */
#include <stdlib.h>

#include "craft.h"
#include "dispatch.h"
#include "goals.h"

#define ABREAST 3.0 /* units */
#define WORDS_WIDTH 27
#define RUNNER_WIDTH 5
#define LAST_STRETCH (3 * TICK_RATE / 2)
#define PHOTO_FINISH (TICK_RATE / 4)

static bool has_ghost(const Courier *courier)
{
    return courier->ghost_loop.count > 0;
}

static int rival_ticks(const Courier *courier)
{
    return max_int(
        has_ghost(courier) ? courier->ghost_ticks : courier->map.par_tenths * TICKS_A_TENTH, 1);
}

static bool is_finishing(const Curve *curve, const Courier *courier)
{
    return curve->complete && !courier->trip.ending &&
           curve->count - courier->trip.ticks < LAST_STRETCH;
}

/* Chequered. */
static void draw_flag(Canvas *scene, const Sheet *sheet, Spot home)
{
    Spot cell = sheet_cell(sheet, spot_middle(home));
    int half = 3 + sheet->large;
    for (int y = 1; y <= 2; y++)
        for (int x = 0; x < 2 * half; x++) {
            bool pale = (x / 2 + y) % 2;
            canvas_put(scene, cell.x - half + x, cell.y - y,
                       pale ? CHALK | PAPER(GREY(18)) : PAPER(GREY(0)), pale ? '#' : ' ');
        }
}

void race_draw_rival(const Dispatch *dispatch, const Courier *courier, Canvas *scene,
                     const Sheet *sheet)
{
    const Curve *curve = &dispatch->curve;
    int last = curve->count - 1, now = courier->trip.ticks;
    if (is_finishing(&dispatch->flown, courier))
        draw_flag(scene, sheet, courier->map.home);
    Drone pacer = curve_drone(curve, min_int(now * last / rival_ticks(courier), last));
    const Drone *rival = has_ghost(courier) ? &courier->ghost.drone : &pacer;
    /* Any closer, and the two would be one tangle. */
    if ((has_ghost(courier) || curve->complete) &&
        !drone_within(rival, courier->trip.drone.place, ABREAST))
        craft_draw_rival(scene, sheet, rival, has_ghost(courier) ? "best" : "par", GREY(12));
}

/* The tick at which it had touched that many depots on this lap. */
static int split_time(const Trip *trip, const Map *map, int depots)
{
    for (int i = 0; i < map->depot_count; i++)
        if (trip->touched_at[i] && trip_depot_rank(trip, map, i) == depots)
            return trip->touched_at[i];
    return 0;
}

/* In ticks, at the last depot that both have made. A ghost takes its own way. */
static int lead_of(const Curve *curve, const Courier *courier)
{
    const Map *map = &courier->map;
    const Trip *trip = &courier->trip, *ghost = &courier->ghost;
    int depots = map->depot_count - trip_depots_left(trip, map);
    if (!has_ghost(courier)) {
        Trip plan = trip_start(&curve->loop);
        while (!plan.ending &&
               (plan.lap < trip->lap || trip_depots_left(&plan, map) > trip_depots_left(trip, map)))
            trip_pass(&plan, map, &curve->loop);
        return plan.ticks * rival_ticks(courier) / (curve->count - 1) * (depots > 0) -
               split_time(trip, map, depots);
    }
    depots = min_int(depots, map->depot_count - trip_depots_left(ghost, map));
    return trip->lap == ghost->lap ? split_time(ghost, map, depots) - split_time(trip, map, depots)
                                   : 0;
}

/* Each runner is as far along as it is through its own flight, but never on top of the other. */
static void draw_track(const Curve *curve, const Courier *courier, Canvas track)
{
    int whole = curve->count - 1, rival = rival_ticks(courier), now = courier->trip.ticks;
    int room = track.width - 2 - 2 * RUNNER_WIDTH;
    int own = room * now / whole + RUNNER_WIDTH * (whole <= rival);
    int other = room * min_int(now, rival) / rival + RUNNER_WIDTH * (whole > rival);
    canvas_fill(&track, 0, 0, track.width, 1, GREY(10) | PAPER(SLATE), '.');
    canvas_fill(&track, 0, 0, own, 1, gear_inks[GEAR_MEDIUM], '=');
    canvas_text(&track, track.width - 2, 0, lit(RGB(5, 5, 5)), "##");
    canvas_text(&track, other, 0, mark_badge(GREY(7)), has_ghost(courier) ? "best>" : " par>");
    canvas_text(&track, own, 0, lit(CHALK), " you>");
}

void race_draw(const Dispatch *dispatch, const Courier *courier, Canvas *row)
{
    const Curve *curve = &dispatch->flown;
    if (courier->trip.ending) {
        canvas_centre(row, 0, RED | BOLD, "%s%s, at %.1f s.",
                      courier->boost ? "The boost threw it off. " : "",
                      goals_judge(courier, 0).result, courier->trip.ticks * TICK_SECONDS);
        return;
    }
    if (!curve->complete)
        return;
    int x = row->width - WORDS_WIDTH, lead = lead_of(&dispatch->curve, courier);
    draw_track(curve, courier, canvas_view(row, 1, 0, x - 3, 1));
    if (is_finishing(curve, courier) && abs(rival_ticks(courier) - curve->count) <= PHOTO_FINISH)
        canvas_text(row, x, 0, lit(GOLD), " Neck and neck! ");
    else if (lead)
        canvas_print(row, x, 0, (lead > 0 ? SERVED : WAITING) | BOLD, "%.2f s %s %s",
                     abs(lead) * TICK_SECONDS, lead > 0 ? "ahead of" : "behind",
                     has_ghost(courier) ? "your best" : "par");
}
