/* How the courier's game stands. */
#include <stdio.h>

#include "courier.h"

static int ticks_to_wait(const Courier *courier)
{
    if (courier->phase == PHASE_FLYING ||
        (courier->phase == PHASE_RESULT && courier->clock < RESULT_TICKS))
        return FRAME_TICKS;
    if (courier->source != SOURCE_CHALLENGE || courier->phase == PHASE_OVER)
        return 0;
    return max_int(courier->planning - 1, 0) % TICK_RATE + 1;
}

static void describe_tour(const Courier *courier, Status *status)
{
    int delivered = 0;
    status->score = 0;
    for (int id = 0; id < MAP_COUNT; id++) {
        status->score += courier->visits[id].points;
        delivered += courier->visits[id].points > 0;
    }
    status->outcome = OUTCOME_WON;
    status->unranked = true;
    snprintf(status->reason, sizeof status->reason,
             "The tour is complete, with %d map%s delivered.", delivered,
             delivered == 1 ? "" : "s");
}

static void describe_single(const Courier *courier, Status *status)
{
    bool challenge = courier->source == SOURCE_CHALLENGE;
    Route loop = best_loop(courier_best(courier), &courier->map);
    if (!loop.count) {
        status->outcome = challenge ? OUTCOME_FINISHED : OUTCOME_LOST;
        text_copy(status->result, sizeof status->result, "no delivery");
    } else {
        Trip trip = trip_whole(&courier->map, &loop);
        int stars = trip_stars(&trip, &courier->map, &loop);
        status->outcome = OUTCOME_WON;
        snprintf(status->result, sizeof status->result, "%d star%s, %.2f s", stars,
                 stars == 1 ? "" : "s", trip.ticks * TICK_SECONDS);
        status->score += courier->planning / SPARE_TICKS_A_POINT;
    }
    snprintf(status->reason, sizeof status->reason, "%s: %s.", courier->map.name, status->result);
}

void courier_status(const void *state, int seat, Status *status)
{
    (void)seat;
    const Courier *courier = state;
    bool on_tour = courier->source == SOURCE_TOUR;
    status->score = courier_best(courier)->score;
    status->level = on_tour ? tour_stop(courier->index) + 1 : 1;
    status->wait = ticks_to_wait(courier);
    status->bells = courier->bells;
    status->posts = courier->posts;
    /* Generated maps have no end, and a table for each would have none either. */
    status->unranked = courier->source == SOURCE_GENERATED;
    if (on_tour)
        snprintf(status->table, sizeof status->table, "map=%d", status->level);
    if (courier->phase == PHASE_OVER && on_tour)
        describe_tour(courier, status);
    else if (courier->phase == PHASE_OVER)
        describe_single(courier, status);
}
