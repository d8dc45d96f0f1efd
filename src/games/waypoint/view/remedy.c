/* Working out what would mend a loop or better it, by trying changes on it. */
#include <stdio.h>

#include "dispatch.h"
#include "goals.h"

#define LESSON_MAPS 5

/* The first maps name the change to make. After them that is the puzzle, or a hint's to tell. */
static bool is_lesson(const Courier *courier)
{
    return courier->source == SOURCE_TOUR && tour_stop(courier->index) < LESSON_MAPS;
}

static bool gets_further(const Trip *trial, const Trip *crashed)
{
    return !trip_crashed(trial) || trial->lap > crashed->lap ||
           (trial->lap == crashed->lap && trial->passed > crashed->passed);
}

/* Words the one change of speed, as late and as fast as can be, that gets it past its crash. False
 * if there is none from that waypoint on. */
static bool suggest_gear(const Courier *courier, int earliest, const char *trouble,
                         const char *idea, char *text)
{
    for (int i = courier->trip.passed; i >= earliest && !courier->map.no_brakes; i--)
        for (int gear = GEAR_FAST; gear >= GEAR_SLOW; gear--) {
            Route loop = *courier_loop(courier);
            loop.points[i].gear = (Gear)gear;
            Trip trial = trip_whole(&courier->map, &loop);
            if (!gets_further(&trial, &courier->trip))
                continue;
            char place[24];
            snprintf(place, sizeof place, i ? "waypoint %d" : "Home", i);
            if (is_lesson(courier))
                snprintf(text, ADVICE_SIZE, "%s Leave %s %s: {tab} to it, and press {%d}.", trouble,
                         place, route_gear_names[gear], gear + 1);
            else
                snprintf(text, ADVICE_SIZE, "%s %s", trouble, idea);
            return true;
        }
    return false;
}

static const char *crash_remedy(const Courier *courier, char *text)
{
    if (suggest_gear(courier, courier->trip.passed, "It crashes.",
                     "It swings wider the faster it goes: {1}, {2} and {3} set speeds.", text))
        return text;
    if (courier->map.mouth_count)
        return "It crashes. Lead it round with a waypoint, or lay one on a tunnel.";
    return courier_loop(courier)->count > courier->map.budget
               ? "It crashes, with no waypoint to spare. Move one to bend the curve."
               : "It crashes. Lay a waypoint in the open to lead it round: {g} goes to the crash.";
}

static const char *timing_remedy(const Courier *courier, char *text)
{
    bool gate = courier->trip.ending == TRIP_HIT_GATE;
    if (suggest_gear(courier, 0, gate ? "The gate is shut." : "A guard is there.",
                     "Another speed changes the timing; {[} {]} step through it.", text))
        return text;
    return gate ? "The gate is shut just then. {[} {]} step through the flight to show when it "
                  "opens."
                : "A guard is there just then. {[} {]} step through the flight to show where it "
                  "walks.";
}

/* Not if it is in time anyway, or has crashed before it gets there. */
static bool overshoot_matters(const Curve *curve, const Courier *courier)
{
    const Trip *trip = &courier->trip;
    return curve->complete && curve->overshot && !trip_in_time(trip, &courier->map) &&
           (!trip_crashed(trip) || trip->passed + 1 >= curve->overshot);
}

/* Names the waypoint that gains most by being fast, if any can be without a crash. */
static const char *time_remedy(const Courier *courier, char *text)
{
    const Route *loop = courier_loop(courier);
    Route all = *loop;
    int best = -1, least = courier->trip.ticks;
    for (int i = 0; i < loop->count; i++) {
        Route one = *loop;
        all.points[i].gear = one.points[i].gear = GEAR_FAST;
        int ticks = trip_delivery_ticks(&courier->map, &one);
        if (ticks && ticks < least) {
            least = ticks;
            best = i;
        }
    }
    int ticks = trip_delivery_ticks(&courier->map, &all);
    if (ticks && ticks < least)
        return "It can go faster: {f} makes every waypoint fast.";
    if (best < 0)
        return "Cut a corner: {act} picks up a waypoint, and a depot need only be brushed.";
    if (!is_lesson(courier))
        return "One of its legs could be faster: {3} on a waypoint speeds up the next.";
    if (best == 0)
        return "It can leave home faster: press {3} there.";
    snprintf(text, ADVICE_SIZE, "It can go faster from waypoint %d: press {3} there.", best);
    return text;
}

static const char *waypoint_remedy(const Courier *courier, char *text)
{
    for (int i = 1; i < courier_loop(courier)->count; i++) {
        Route without = *courier_loop(courier);
        route_remove(&without, i);
        if (is_lesson(courier) && trip_delivery_ticks(&courier->map, &without)) {
            snprintf(text, ADVICE_SIZE,
                     "It delivers without waypoint %d: {tab} to it, and {x} deletes it.", i);
            return text;
        }
    }
    return "To save a waypoint, put one between two depots, and let the swing take both.";
}

static const char *miss_remedy(const Curve *curve, const Map *map)
{
    for (int i = 0; i < map->depot_count; i++)
        if (curve->refused[i])
            return map_is_hoop(map_tile(map, map->depots[i]))
                       ? "A hoop is flown the wrong way. Lay a waypoint behind it, for a run-up."
                       : "Each shop needs a crate first, and the drone carries one at a time.";
    return "It passes just wide. Move a waypoint, or lay one, to bend the curve.";
}

const char *remedy_for(const Dispatch *dispatch, const Courier *courier, char *text)
{
    const Curve *curve = &dispatch->curve;
    const Trip *trip = &courier->trip;
    const Map *map = &courier->map;
    if (overshoot_matters(curve, courier)) {
        snprintf(text, ADVICE_SIZE,
                 "It overshoots waypoint %d and circles back. Move that, or come in slower.",
                 curve->overshot);
        return text;
    }
    if (curve->complete && trip->ending == TRIP_HIT_WALL)
        return crash_remedy(courier, text);
    if (curve->traced && trip->ending == TRIP_MISSED)
        return miss_remedy(curve, map);
    if (curve->complete && trip_crashed(trip))
        return timing_remedy(courier, text);
    if (trip->ending != TRIP_DELIVERED || goals_crowned(courier))
        return NULL;
    if (trip_in_time(trip, map) && !trip_in_waypoints(trip, map, courier_loop(courier)))
        return waypoint_remedy(courier, text);
    return time_remedy(courier, text);
}
