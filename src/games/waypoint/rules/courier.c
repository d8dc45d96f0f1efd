#include "courier.h"

#include <limits.h>

#include "../levels/map_file.h"
#include "../levels/twist.h"

static void count_up(int *count)
{
    *count += *count < INT_MAX;
}

static void fly_to_clock(Courier *courier)
{
    trip_fly(&courier->trip, &courier->map, courier_loop(courier), courier->clock);
    if (courier->ghost_loop.count)
        trip_fly(&courier->ghost, &courier->map, &courier->ghost_loop, courier->clock);
}

void courier_refresh(Courier *courier)
{
    courier->editor.capacity = ROUTE_MAX;
    courier->editor.has_home = true;
    courier->ghost_loop.count = 0;
    if (!courier->bot_ticks)
        courier->bot_ticks = trip_delivery_ticks(&courier->map, &courier->map.solution);
    if (courier->phase == PHASE_EDITING)
        courier->boost = 0;
    const Route *loop = courier_loop(courier);
    courier->trip = trip_whole(&courier->map, loop);
    courier->plan_ticks = courier->trip.ending == TRIP_DELIVERED ? courier->trip.ticks : 0;
    if (courier->phase != PHASE_FLYING) {
        if (courier->boost)
            courier->trip = trip_whole_boosted(&courier->map, loop, courier->boost);
        return;
    }
    courier->trip = trip_start_boosted(loop, courier->boost);
    Feat feat = courier_best(courier);
    Route best = best_loop(&feat, &courier->map);
    /* Outside a challenge even the same loop is a race, for there is the boost to time. */
    if (best.count && !courier_is_committed(courier)) {
        courier->ghost_loop = best;
        courier->ghost = trip_start_boosted(&best, best_boost(&feat));
        courier->ghost_ticks = trip_whole_boosted(&courier->map, &best, best_boost(&feat)).ticks;
    }
    fly_to_clock(courier);
}

static void enter(Courier *courier, CourierPhase phase)
{
    courier->phase = phase;
    courier->clock = 0;
    if (phase == PHASE_FLYING) {
        courier->to_beat = courier_best(courier).score;
        courier->boost = 0;
    }
    courier_refresh(courier);
}

/* With the loop that was left on the map, or else the best. */
static void arrive(Courier *courier, MapSource source, int index)
{
    courier->source = source;
    courier->index = index;
    courier->hints = (Hints){0};
    courier->bot_ticks = 0;
    Route loop = courier->visits[index].loop;
    if (!loop.count)
        loop = courier_best_loop(courier);
    if (!loop.count)
        loop = map_bare_loop(&courier->map);
    editor_open(&courier->editor, &loop);
    enter(courier, PHASE_EDITING);
}

/* Two in three have hoops or a crate; but a plain map on which a best is kept stays as it is. */
static int draw_seed(Courier *courier)
{
    int seed = rng_int(&courier->rng, 1, PLAIN_SEED_MAX);
    bool plain = seed % 3 == 0 || album_find(&courier->progress, courier->grade, seed).score;
    return plain ? seed : seed + PLAIN_SEED_MAX;
}

static void open_map(Courier *courier, int which, bool fresh)
{
    courier->visits[courier->index].loop = *courier_loop(courier);
    if (tour_has(which)) {
        tour_map(&courier->map, which);
        arrive(courier, SOURCE_TOUR, which);
    } else {
        courier->grade = (Grade)(which - OTHER_MAP);
        int *seed = &courier->seeds[courier->grade];
        if (fresh || !*seed) {
            *seed = draw_seed(courier);
            courier->visits[which] = (Visit){0};
        }
        generate_graded(&courier->map, courier->grade, (uint64_t)*seed);
        courier->other_best = album_find(&courier->progress, courier->grade, *seed);
        arrive(courier, SOURCE_GENERATED, which);
    }
}

bool courier_start(void *state, const Setup *setup, Error *error)
{
    Courier *courier = state;
    int first =
        setup->level ? setup->level - 1 : max_int(courier_unfinished(&courier->progress), 0);
    int grade = setup->options[OPTION_GENERATE] - 1;
    for (int stop = first; stop < MAP_COUNT; stop++)
        courier->visits[tour_id(stop)].due = true;
    courier->rng = rng_seeded(setup->seed);
    if (setup->challenge) {
        generate_map(&courier->map, twist_of(setup->challenge)->recipe, setup->seed);
        courier->planning = PLANNING_TICKS;
        courier->grace = GRACE_TICKS;
        arrive(courier, SOURCE_CHALLENGE, OTHER_MAP);
    } else if (setup->file) {
        if (!map_parse(&courier->map, setup->file, setup->file_size, error))
            return false;
        arrive(courier, SOURCE_FILE, OTHER_MAP);
    } else {
        open_map(courier, grade >= 0 && !setup->level ? OTHER_MAP + grade : tour_id(first), true);
    }
    return true;
}

static void keep_best(Courier *courier, const Feat *best)
{
    if (courier->source == SOURCE_TOUR)
        courier->progress.feats[courier->index] = *best;
    else
        courier->other_best = *best;
    if (courier->source == SOURCE_GENERATED)
        album_keep(&courier->progress, courier->grade, courier->seeds[courier->grade], best);
}

static void deliver(Courier *courier)
{
    Visit *visit = &courier->visits[courier->index];
    int points = courier_points(courier);
    if (courier->source == SOURCE_GENERATED && !courier->other_best.score)
        count_up(&courier->progress.feats[courier->index].score);
    visit->points = max_int(visit->points, points);
    visit->due = false;
    Feat best = courier_best(courier);
    if (best_offer(&best, courier_loop(courier), courier->boost, points))
        keep_best(courier, &best);
    if (courier->source != SOURCE_TOUR)
        return;
    uint8_t *mark = &courier->progress.marks[courier->index];
    *mark =
        (uint8_t)max_int(*mark, trip_stars(&courier->trip, &courier->map, courier_loop(courier)) -
                                    courier_forfeits_star(courier));
    /* A best that came from an older save is in no table yet, so equalling it posts too. */
    if (points == best.score)
        count_up(&courier->posts);
}

static void fly(Courier *courier, int ticks)
{
    const Trip *trip = &courier->trip;
    int left = trip_depots_left(trip, &courier->map);
    courier->clock += ticks;
    fly_to_clock(courier);
    if (trip_depots_left(trip, &courier->map) < left)
        count_up(&courier->bells);
    if (trip->ending == TRIP_DELIVERED) {
        deliver(courier);
        enter(courier, PHASE_RESULT);
    } else if (courier->clock >= trip->ticks + LINGER_TICKS) {
        enter(courier, PHASE_EDITING);
    }
}

static void recall(Courier *courier)
{
    Route best = courier_best_loop(courier);
    if (best.count && !route_equal(&best, courier_loop(courier)))
        editor_replace(&courier->editor, &best);
    courier->hints.answer = HINT_NONE;
    courier_refresh(courier);
}

/* A challenge has one delivery, which is always of the best clean loop laid. */
static void take_off(Courier *courier)
{
    if (courier->source == SOURCE_CHALLENGE && (courier_points(courier) || !courier->planning))
        recall(courier);
    if (courier_loop(courier)->count > 1 && !courier_surplus(courier))
        enter(courier, PHASE_FLYING);
}

static void take_hint(Courier *courier)
{
    Hints *hints = &courier->hints;
    int *taken = &courier->visits[courier->index].hints;
    if (hints_are_on_show(hints)) {
        HintStep step = hints_step(&hints->guide, &courier->map, courier_loop(courier));
        editor_replace(&courier->editor, &step.loop);
        hints->answer = HINT_NONE;
        courier_refresh(courier);
    } else if (hints_ask(hints, &courier->map, courier_loop(courier))) {
        *taken = min_int(*taken + 1, ROUTE_MAX);
    }
}

static void edit(Courier *courier, const Move *move)
{
    bool challenge = courier->source == SOURCE_CHALLENGE;
    if (move->kind == COURIER_HINT && !challenge) {
        take_hint(courier);
    } else if (move->kind == COURIER_RECALL) {
        recall(courier);
    } else if ((move->kind != EDIT_GEAR || !courier->map.no_brakes) &&
               editor_move(&courier->editor, move)) {
        courier->hints.answer = HINT_NONE;
        enter(courier, PHASE_EDITING);
        if (challenge)
            best_offer(&courier->other_best, courier_loop(courier), 0, courier_points(courier));
    }
}

/* Not at once: the result must be drawn, and posted in this map's table, before the map changes. */
static void go_on(Courier *courier)
{
    if (courier->clock <= 2 * FRAME_TICKS)
        return;
    int next = courier->source == SOURCE_GENERATED ? courier->index : courier_next_map(courier);
    if (next >= 0)
        open_map(courier, next, true);
    else
        enter(courier, PHASE_OVER);
}

/* It begins at the frame that the player saw, so the flight is flown again from take-off. */
static void boost(Courier *courier, Lag lag)
{
    if (!courier_has_boost(courier) || courier->boost)
        return;
    int unseen = lag.ticks * (courier->fast ? FAST_FORWARD : 1);
    courier->boost = max_int(courier->trip.ticks - unseen, 0) + 1;
    courier_refresh(courier);
    fly(courier, 0);
}

void courier_move(void *state, const Move *move)
{
    Courier *courier = state;
    int kind = move->kind, which = move->args[0];
    courier->grace = 0;
    if (kind == COURIER_SKIP && courier->phase == PHASE_FLYING)
        fly(courier, BATTERY_TICKS + LINGER_TICKS);
    else if (kind == COURIER_BOOST)
        boost(courier, move->lag);
    else if (kind == COURIER_HURRY)
        courier->fast = !courier->fast;
    else if (kind == COURIER_GO_ON && courier->phase == PHASE_RESULT)
        go_on(courier);
    else if (courier_is_committed(courier))
        return;
    else if (kind == COURIER_FLY)
        take_off(courier);
    else if (kind == COURIER_EDIT ||
             (kind == COURIER_OPEN && which == courier->index && !move->args[1]))
        enter(courier, PHASE_EDITING);
    else if (kind == COURIER_OPEN && courier_has_maps(courier) &&
             (tour_has(which) || (which >= OTHER_MAP && which < OTHER_MAP + GRADE_COUNT)))
        open_map(courier, which, move->args[1]);
    else if (kind == COURIER_FINISH && courier->source != SOURCE_TOUR)
        enter(courier, PHASE_OVER);
    else if (courier->phase == PHASE_EDITING ||
             (courier->phase == PHASE_RESULT && kind == EDIT_GEAR))
        edit(courier, move);
}

static void tick_challenge(Courier *courier)
{
    if (courier->phase == PHASE_RESULT && courier->clock == RESULT_TICKS)
        enter(courier, PHASE_OVER);
    if (courier->phase == PHASE_OVER || courier_is_committed(courier))
        return;
    if (courier->grace)
        courier->grace--;
    else
        courier->planning = max_int(courier->planning - 1, 0);
    if (!courier->planning && courier->other_best.score)
        take_off(courier);
    if (!courier->planning && !courier_is_committed(courier))
        enter(courier, PHASE_OVER);
}

void courier_tick(void *state, Lag lag)
{
    (void)lag;
    Courier *courier = state;
    if (courier->phase == PHASE_FLYING)
        fly(courier, courier->fast && !courier->trip.ending ? FAST_FORWARD : 1);
    else if (courier->phase == PHASE_RESULT && courier->clock < RESULT_TICKS)
        courier->clock++;
    if (courier->source == SOURCE_CHALLENGE)
        tick_challenge(courier);
}

Progress *courier_progress(void *state)
{
    return &((Courier *)state)->progress;
}
