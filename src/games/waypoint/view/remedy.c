/* Working out what would mend a loop or better it, by trying changes on it. */
#include <stdarg.h>
#include <stdio.h>

#include "dispatch.h"
#include "goals.h"

#define LESSON_MAPS 3
#define STUCK_EDITS 12 /* beyond one for each depot */
#define NUDGE_MAX 2    /* squares */

Coaching remedy_coaching(const Courier *courier)
{
    if (courier->source == SOURCE_TOUR && tour_stop(courier->index) < LESSON_MAPS)
        return COACH_CHANGE;
    bool stuck = courier->editor.undo_count >= courier->map.depot_count + STUCK_EDITS;
    return stuck || courier_is_hinted(courier) ? COACH_WAYPOINT : COACH_PROBLEM;
}

bool remedy_is_for_crash(const Curve *curve, const Courier *courier)
{
    bool laid = curve->complete || courier_is_hinted(courier) ||
                courier_loop(courier)->count > courier->map.depot_count;
    return laid && trip_crashed(&courier->trip);
}

PRINTF(4) static void say(Remedy *remedy, int named, const char *key, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    vsnprintf(remedy->text, sizeof remedy->text, format, args);
    va_end(args);
    remedy->named = named;
    remedy->key = key;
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

/* After the words that say why. False if no nudge helps, or it is not to be told. */
static bool suggest_nudge(const Courier *courier, const char *why, Remedy *remedy)
{
    Nudge nudge = remedy->coaching == COACH_PROBLEM ? (Nudge){0} : find_nudge(courier);
    if (nudge.index && remedy->coaching == COACH_CHANGE)
        say(remedy, nudge.index, "{act}", "%s Move waypoint %d %s %s.", why, nudge.index,
            nudge.squares == 1 ? "a square" : "two squares", nudge.way);
    else if (nudge.index)
        say(remedy, nudge.index, NULL, "%s A small move of waypoint %d %s.", why, nudge.index,
            courier->trip.ending == TRIP_DELIVERED ? "saves time" : "mends it");
    return nudge.index;
}

/* Words the one change of speed, as late and as fast as can be, that gets it past its crash. False
 * if there is none from that waypoint on, or it is not to be told. */
static bool suggest_gear(const Courier *courier, int earliest, const char *why, Remedy *remedy)
{
    static const char *const keys[GEAR_COUNT] = {"{1}", "{2}", "{3}"};
    if (remedy->coaching == COACH_PROBLEM || courier->map.no_brakes)
        return false;
    for (int i = courier->trip.passed; i >= earliest; i--)
        for (int gear = GEAR_FAST; gear >= GEAR_SLOW; gear--) {
            Route loop = *courier_loop(courier);
            loop.points[i].gear = (Gear)gear;
            Trip trial = trip_whole(&courier->map, &loop);
            if (!trip_clears(&trial, &courier->trip, 0))
                continue;
            if (remedy->coaching == COACH_CHANGE)
                say(remedy, i, keys[gear], "%s Leave %s %s.", why, stop_name(&loop, i).text,
                    route_gear_names[gear]);
            else
                say(remedy, i, NULL, "%s Another speed from %s gets it past.", why,
                    stop_name(&loop, i).text);
            return true;
        }
    return false;
}

static void crash_remedy(const Courier *courier, Remedy *remedy)
{
    const Route *loop = courier_loop(courier);
    int leg = courier->trip.passed;
    char why[32];
    snprintf(why, sizeof why, "It hits %s.", goals_obstacle(courier));
    if (suggest_gear(courier, leg, why, remedy) || suggest_nudge(courier, why, remedy))
        return;
    say(remedy, leg, NULL, "It hits %s after %s. %s", goals_obstacle(courier),
        stop_name(loop, leg).text,
        courier->map.mouth_count            ? "Lead it round, or through a tunnel."
        : remedy->coaching == COACH_PROBLEM ? "Lead it round, or turn tighter."
        : loop->count > courier->map.budget ? "With none to spare, move a waypoint."
        : loop->count - 1 == courier->map.par_waypoints
            ? "Move a waypoint: one more costs a star."
            : "Lay a waypoint in the open, to go round.");
}

static void timing_remedy(const Courier *courier, Remedy *remedy)
{
    bool gate = courier->trip.ending == TRIP_HIT_GATE;
    const char *why = gate ? "The gate is shut." : "A guard is there.";
    if (!suggest_gear(courier, 0, why, remedy) && !suggest_nudge(courier, why, remedy))
        say(remedy, -1, NULL, "%s %s", why,
            gate ? "Speed and distance both change when it gets there."
                 : "{[} {]} step through the flight to show where it walks.");
}

/* Not if it is in time anyway, or has crashed before it gets there. */
static bool overshoot_matters(const Curve *curve, const Courier *courier)
{
    const Trip *trip = &courier->trip;
    return curve->complete && curve->overshot && !trip_in_time(trip, &courier->map) &&
           (!trip_crashed(trip) || trip->passed + 1 >= curve->overshot);
}

/* Names the waypoint that gains most by being fast, if any can be without a crash. */
static bool suggest_haste(const Courier *courier, Remedy *remedy)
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
        say(remedy, -1, NULL, "It can go faster: {f} makes every waypoint fast.%s",
            ticks > courier->map.par_tenths * TICKS_A_TENTH ? " Then trim the corners." : "");
    else if (best >= 0)
        say(remedy, best, "{3}", "It can go faster from %s.", stop_name(loop, best).text);
    return *remedy->text;
}

static void time_remedy(const Courier *courier, Remedy *remedy)
{
    if (remedy->coaching == COACH_PROBLEM)
        say(remedy, -1, NULL, "It delivers, but over par time. Fly faster, or find a shorter way.");
    else if (!suggest_haste(courier, remedy) && !suggest_nudge(courier, "Cut a corner.", remedy))
        say(remedy, -1, NULL,
            "No small change makes it quicker. Try another order, or another way round.");
}

static void waypoint_remedy(const Courier *courier, Remedy *remedy)
{
    for (int i = 1; i < courier_loop(courier)->count && remedy->coaching == COACH_CHANGE; i++) {
        Route without = *courier_loop(courier);
        route_remove(&without, i);
        if (trip_delivery_ticks(&courier->map, &without)) {
            say(remedy, i, "{x}", "It delivers without waypoint %d.", i);
            return;
        }
    }
    say(remedy, -1, NULL,
        "To save a waypoint, put one between two depots, and let the swing take both.");
}

static void miss_remedy(const Curve *curve, const Courier *courier, Remedy *remedy)
{
    const Map *map = &courier->map;
    for (int i = 0; i < map->depot_count; i++)
        if (curve->refused[i]) {
            say(remedy, -1, NULL, "%s",
                map_is_hoop(map_tile(map, map->depots[i]))
                    ? "A hoop is flown the wrong way. Lay a waypoint behind it, for a run-up."
                    : "Each shop needs a crate first, and the drone carries one at a time.");
            return;
        }
    const char *why = curve->traced ? "It passes just wide." : "It misses a depot.";
    if (!suggest_nudge(courier, why, remedy))
        say(remedy, -1, NULL, "%s Move a waypoint, or lay one, to bend the curve.", why);
}

/* There is none for a loop with three stars, as the crown is the player's own. */
static void find_remedy(const Curve *curve, const Courier *courier, Remedy *remedy)
{
    const Trip *trip = &courier->trip;
    const Map *map = &courier->map;
    if (overshoot_matters(curve, courier))
        say(remedy, curve->overshot, NULL,
            "It overshoots waypoint %d and circles back. Move that, or come in slower.",
            curve->overshot);
    else if (remedy_is_for_crash(curve, courier) && trip->ending == TRIP_HIT_WALL)
        crash_remedy(courier, remedy);
    else if (trip->ending == TRIP_MISSED &&
             (curve->traced || courier_loop(courier)->count > map->depot_count))
        miss_remedy(curve, courier, remedy);
    else if (remedy_is_for_crash(curve, courier))
        timing_remedy(courier, remedy);
    else if (trip->ending == TRIP_DELIVERED && !trip_in_time(trip, map))
        time_remedy(courier, remedy);
    else if (trip->ending == TRIP_DELIVERED && !trip_in_waypoints(trip, map, courier_loop(courier)))
        waypoint_remedy(courier, remedy);
}

const Remedy *remedy_for(Dispatch *dispatch, const Courier *courier)
{
    Remedy *remedy = &dispatch->remedy;
    Coaching coaching = remedy_coaching(courier);
    if (!remedy->known || remedy->coaching != coaching) {
        *remedy = (Remedy){.known = true, .coaching = coaching, .named = -1};
        find_remedy(&dispatch->curve, courier, remedy);
    }
    return remedy;
}
