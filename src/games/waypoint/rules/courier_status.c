/* How the courier's game stands. */
#include <stdio.h>

#include "courier.h"

Feat courier_best(const Courier *courier)
{
    return courier->source == SOURCE_TOUR ? courier->progress.feats[courier->index]
                                          : courier->other_best;
}

Route courier_best_loop(const Courier *courier)
{
    Feat best = courier_best(courier);
    return best_loop(&best, &courier->map);
}

bool courier_is_hinted(const Courier *courier)
{
    return courier->visits[courier->index].hints > 0;
}

bool courier_forfeits_star(const Courier *courier)
{
    return courier_is_hinted(courier) &&
           trip_stars(&courier->trip, &courier->map, courier_loop(courier)) == STARS_MAX;
}

bool courier_is_crowned(const Courier *courier)
{
    return !courier_is_hinted(courier) &&
           trip_stars(&courier->trip, &courier->map, courier_loop(courier)) == STARS_MAX &&
           courier->plan_ticks <= best_crown_ticks(&courier->map, courier->bot_ticks);
}

int courier_points(const Courier *courier)
{
    int points = best_points(&courier->trip, &courier->map, courier_loop(courier));
    if (!points || courier_surplus(courier))
        return 0;
    /* A challenge's medals are shares of the bot's score, which always has the crown. */
    if (courier->source != SOURCE_CHALLENGE && courier_is_crowned(courier))
        return points + CROWN_POINTS;
    points -= STAR_POINTS * courier_forfeits_star(courier);
    return max_int(points - HINT_POINTS * courier->visits[courier->index].hints, 1);
}

int courier_next_map(const Courier *courier)
{
    for (int ahead = 1; ahead <= MAP_COUNT && courier->source == SOURCE_TOUR; ahead++) {
        int id = tour_id((tour_stop(courier->index) + ahead) % MAP_COUNT);
        if (courier->visits[id].due)
            return id;
    }
    return -1;
}

int courier_stars(const Progress *progress)
{
    int stars = 0;
    for (int stop = 0; stop < MAP_COUNT; stop++)
        stars += min_int(progress->marks[tour_id(stop)], STARS_MAX);
    return stars;
}

int courier_crowns(const Progress *progress)
{
    int crowns = 0;
    for (int stop = 0; stop < MAP_COUNT; stop++) {
        const Feat *best = &progress->feats[tour_id(stop)];
        if (best->score < STARS_MAX * STAR_POINTS)
            continue;
        Map map;
        tour_map(&map, tour_id(stop));
        crowns += best_is_crowned(best, &map);
    }
    return crowns;
}

int courier_unfinished(const Progress *progress)
{
    for (int stars = 1; stars <= STARS_MAX; stars += STARS_MAX - 1)
        for (int stop = 0; stop < MAP_COUNT; stop++)
            if (progress->marks[tour_id(stop)] < stars)
                return stop;
    return -1;
}

bool courier_is_committed(const Courier *courier)
{
    if (courier->source != SOURCE_CHALLENGE || courier->phase == PHASE_EDITING)
        return false;
    Route best = best_loop(&courier->other_best, &courier->map);
    return route_equal(courier_loop(courier), &best);
}

bool courier_has_boost(const Courier *courier)
{
    return courier->phase == PHASE_FLYING && courier->plan_ticks && !courier->trip.ending &&
           courier->source != SOURCE_CHALLENGE;
}

bool courier_has_maps(const Courier *courier)
{
    return courier->source == SOURCE_TOUR || courier->source == SOURCE_GENERATED;
}

static int ticks_to_wait(const Courier *courier)
{
    if (courier->phase == PHASE_FLYING ||
        (courier->phase == PHASE_RESULT && courier->clock < RESULT_TICKS))
        return FRAME_TICKS;
    if (courier->source != SOURCE_CHALLENGE || courier->phase == PHASE_OVER)
        return 0;
    return max_int(courier->grace + courier->planning - 1, 0) % TICK_RATE + 1;
}

static void describe_tour(const Courier *courier, Status *status)
{
    int delivered = 0;
    status->score = 0;
    for (int stop = 0; stop < MAP_COUNT; stop++) {
        status->score += courier->visits[tour_id(stop)].points;
        delivered += courier->visits[tour_id(stop)].points > 0;
    }
    status->outcome = OUTCOME_WON;
    status->unranked = true;
    snprintf(status->reason, sizeof status->reason,
             "The tour is complete, with %d map%s delivered.", delivered, plural(delivered));
}

static void describe_single(const Courier *courier, Status *status)
{
    bool challenge = courier->source == SOURCE_CHALLENGE;
    Feat best = courier_best(courier);
    Route loop = best_loop(&best, &courier->map);
    if (!loop.count) {
        status->outcome = challenge ? OUTCOME_FINISHED : OUTCOME_LOST;
        text_copy(status->result, sizeof status->result, "no delivery");
    } else {
        Trip trip = trip_whole_boosted(&courier->map, &loop, best_boost(&best));
        int stars = best_stars(&best, &courier->map);
        status->outcome = OUTCOME_WON;
        snprintf(status->result, sizeof status->result, "%d star%s, %.2f s", stars, plural(stars),
                 trip.ticks * TICK_SECONDS);
        status->score += courier->planning / SPARE_TICKS_A_POINT;
    }
    snprintf(status->reason, sizeof status->reason, "%s: %s.", courier->map.name, status->result);
}

void courier_status(const void *state, int seat, Status *status)
{
    (void)seat;
    const Courier *courier = state;
    bool on_tour = courier->source == SOURCE_TOUR;
    status->score = courier_best(courier).score;
    status->level = on_tour ? tour_stop(courier->index) + 1 : 1;
    status->wait = ticks_to_wait(courier);
    status->idle = courier->phase == PHASE_RESULT;
    status->bells = courier->bells;
    status->posts = courier->posts;
    /* Generated maps have no end, and a table for each would have none either. */
    status->unranked = courier->source == SOURCE_GENERATED;
    if (on_tour)
        tour_table(&courier->map, status->table, sizeof status->table);
    if (courier->phase == PHASE_OVER && on_tour)
        describe_tour(courier, status);
    else if (courier->phase == PHASE_OVER)
        describe_single(courier, status);
}
