/* Working out what would mend a loop or better it, by trying changes on it. */
#include <stdio.h>

#include "dispatch.h"
#include "goals.h"

#define LESSON_MAPS 5
#define NUDGE_MAX 2 /* squares */

/* The first maps name the change to make. After them that is the puzzle, or a hint's to tell. */
static bool is_lesson(const Courier *courier)
{
    return courier->source == SOURCE_TOUR && tour_stop(courier->index) < LESSON_MAPS;
}

/* Where a leg begins or ends. It can be an argument, for it lasts as long as the statement. */
typedef struct {
    char text[24];
} StopName;

static StopName stop_name(const Route *loop, int index)
{
    StopName name;
    snprintf(name.text, sizeof name.text, index % loop->count ? "waypoint %d" : "Home", index);
    return name;
}

typedef struct {
    int index; /* of the waypoint; 0 if none will do */
    int squares;
    const char *way;
    Trip trip;
} Nudge;

/* The shortest move of one waypoint, in a straight line, that makes the loop deliver
 * in time; or failing that the quickest, if it delivers sooner than now. */
static Nudge find_nudge(const Courier *courier)
{
    static const struct {
        Spot step;
        const char *name;
    } ways[] = {{{-1, 0}, "left"}, {{1, 0}, "right"}, {{0, -1}, "up"}, {{0, 1}, "down"}};
    const Route *loop = courier_loop(courier);
    Nudge best = {.trip = courier->trip};
    for (int squares = 1; squares <= NUDGE_MAX; squares++) {
        for (int i = 1; i < loop->count; i++)
            for (int way = 0; way < COUNT(ways); way++) {
                Route moved = *loop;
                Spot *spot = &moved.points[i].spot;
                spot->x += squares * ways[way].step.x;
                spot->y += squares * ways[way].step.y;
                if (!spot_on_grid(*spot) || route_find(loop, *spot) >= 0)
                    continue;
                Trip trip = trip_whole(&courier->map, &moved);
                if (trip.ending == TRIP_DELIVERED &&
                    (best.trip.ending != TRIP_DELIVERED || trip.ticks < best.trip.ticks))
                    best = (Nudge){i, squares, ways[way].name, trip};
            }
        if (best.index && trip_in_time(&best.trip, &courier->map))
            break;
    }
    return best;
}

/* After the words that say why. False if no nudge helps. */
static bool suggest_nudge(const Courier *courier, const char *why, char *text)
{
    Nudge nudge = find_nudge(courier);
    if (nudge.index && is_lesson(courier))
        snprintf(text, ADVICE_SIZE, "%s Move waypoint %d %s %s: {tab} to it, then {act}.", why,
                 nudge.index, nudge.squares == 1 ? "a square" : "two squares", nudge.way);
    else if (nudge.index && courier->trip.ending == TRIP_DELIVERED)
        snprintf(text, ADVICE_SIZE, "%s A small move of waypoint %d saves %.2f s.", why,
                 nudge.index, (courier->trip.ticks - nudge.trip.ticks) * TICK_SECONDS);
    else if (nudge.index)
        snprintf(text, ADVICE_SIZE, "%s A small move of waypoint %d mends it.", why, nudge.index);
    return nudge.index;
}

/* Words the one change of speed, as late and as fast as can be, that gets it past its crash. False
 * if there is none from that waypoint on. */
static bool suggest_gear(const Courier *courier, int earliest, const char *why, char *text)
{
    for (int i = courier->trip.passed; i >= earliest && !courier->map.no_brakes; i--)
        for (int gear = GEAR_FAST; gear >= GEAR_SLOW; gear--) {
            Route loop = *courier_loop(courier);
            loop.points[i].gear = (Gear)gear;
            Trip trial = trip_whole(&courier->map, &loop);
            if (!trip_clears(&trial, &courier->trip, 0))
                continue;
            if (is_lesson(courier))
                snprintf(text, ADVICE_SIZE, "%s Leave %s %s: {tab} to it, and press {%d}.", why,
                         stop_name(&loop, i).text, route_gear_names[gear], gear + 1);
            else
                snprintf(text, ADVICE_SIZE, "%s Another speed from %s gets it past.", why,
                         stop_name(&loop, i).text);
            return true;
        }
    return false;
}

static const char *crash_remedy(const Courier *courier, char *text)
{
    const Route *loop = courier_loop(courier);
    int leg = courier->trip.passed;
    char why[32];
    snprintf(why, sizeof why, "It hits %s.", goals_obstacle(courier));
    if (suggest_gear(courier, leg, why, text) || suggest_nudge(courier, why, text))
        return text;
    snprintf(text, ADVICE_SIZE, "It hits %s after %s. %s", goals_obstacle(courier),
             stop_name(loop, leg).text,
             loop->count > courier->map.budget ? "With none to spare, move a waypoint."
             : courier->map.mouth_count        ? "Lead it round, or through a tunnel."
                                               : "Lay a waypoint in the open, to go round.");
    return text;
}

static const char *timing_remedy(const Courier *courier, char *text)
{
    bool gate = courier->trip.ending == TRIP_HIT_GATE;
    const char *why = gate ? "The gate is shut." : "A guard is there.";
    if (suggest_gear(courier, 0, why, text) || suggest_nudge(courier, why, text))
        return text;
    return gate ? "The gate is shut. A longer or a shorter way there changes the timing."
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
        snprintf(text, ADVICE_SIZE, "It can go faster: {f} makes every waypoint fast.%s",
                 ticks > courier->map.par_tenths * TICKS_A_TENTH ? " Then trim the corners." : "");
    else if (best >= 0)
        snprintf(text, ADVICE_SIZE, "It can go faster from %s: press {3} there.",
                 stop_name(loop, best).text);
    else if (!suggest_nudge(courier, "Cut a corner.", text))
        return "No small change makes it quicker. Try another order, or another way round.";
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

static const char *miss_remedy(const Curve *curve, const Courier *courier, char *text)
{
    const Map *map = &courier->map;
    for (int i = 0; i < map->depot_count; i++)
        if (curve->refused[i])
            return map_is_hoop(map_tile(map, map->depots[i]))
                       ? "A hoop is flown the wrong way. Lay a waypoint behind it, for a run-up."
                       : "Each shop needs a crate first, and the drone carries one at a time.";
    return suggest_nudge(courier, "It passes just wide.", text)
               ? text
               : "It passes just wide. Move a waypoint, or lay one, to bend the curve.";
}

static const char *find_remedy(const Curve *curve, const Courier *courier, char *text)
{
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
        return miss_remedy(curve, courier, text);
    if (curve->complete && trip_crashed(trip))
        return timing_remedy(courier, text);
    if (trip->ending != TRIP_DELIVERED)
        return "";
    if (trip_in_time(trip, map) && !trip_in_waypoints(trip, map, courier_loop(courier)))
        return waypoint_remedy(courier, text);
    return time_remedy(courier, text);
}

const char *remedy_for(Dispatch *dispatch, const Courier *courier)
{
    char text[ADVICE_SIZE];
    if (goals_crowned(courier))
        return NULL;
    if (!*dispatch->remedy)
        text_copy(dispatch->remedy, ADVICE_SIZE, find_remedy(&dispatch->curve, courier, text));
    return *dispatch->remedy ? dispatch->remedy : NULL;
}
