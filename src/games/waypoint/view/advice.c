/* The row above the courier's map: what to do next, or how the race with the ghost stands. */
#include <stdio.h>
#include <stdlib.h>

#include "dispatch.h"
#include "goals.h"
#include "marks.h"

#define NARROW_MISS 2.5 /* units */

static void describe_guide(const Courier *courier, char *text)
{
    const Hints *hints = &courier->hints;
    const Waypoint *points = hints->guide.points;
    int latest = hints->guide.count - 1;
    while (latest && !(hints->shown >> latest & 1))
        latest--;
    /* A mark that lies under one of the player's own waypoints has to be put into words. */
    int own = route_find(courier_loop(courier), points[latest].spot);
    const char *speed = route_gear_names[points[latest].gear];
    const char *from_home = route_gear_names[points[0].gear];
    int steps = hints->guide.count - 1;
    if (hints->answer != HINT_GIVEN)
        snprintf(text, ADVICE_SIZE, "The last of the %d waypoints is yours to find. Leave home %s.",
                 steps, from_home);
    else if (own == latest)
        snprintf(text, ADVICE_SIZE,
                 "Step %d of %d to three stars: keep waypoint %d, %s. Leave home %s.", latest,
                 steps, own, speed, from_home);
    else if (own > 0)
        snprintf(text, ADVICE_SIZE,
                 "Step %d of %d to three stars: put waypoint %d where you have %d, %s.", latest,
                 steps, latest, own, speed);
    else
        snprintf(text, ADVICE_SIZE,
                 "Put waypoint %d of %d on the ? ({g} goes there), %s. Leave home %s.", latest,
                 steps, speed, from_home);
}

static const char *hint_words(const Courier *courier, char *text)
{
    switch (courier->hints.answer) {
    case HINT_GIVEN:
    case HINT_LAST: describe_guide(courier, text); return text;
    case HINT_NEEDLESS: return "This loop has three stars already. {enter} flies it.";
    case HINT_STUMPED: return "The search found no way round this map.";
    default: return NULL;
    }
}

static bool gets_further(const Trip *trial, const Trip *crashed)
{
    return !trip_crashed(trial) || trial->lap > crashed->lap ||
           (trial->lap == crashed->lap && trial->passed > crashed->passed);
}

/* Words the one change of speed, as late and as fast as can be, that gets it past its crash. False
 * if there is none from that waypoint on. */
static bool suggest_gear(const Courier *courier, int earliest, const char *trouble, char *text)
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
            snprintf(text, ADVICE_SIZE, "%s Leave %s %s: {tab} to it, and press {%d}.", trouble,
                     place, route_gear_names[gear], gear + 1);
            return true;
        }
    return false;
}

static const char *crash_remedy(const Courier *courier, char *text)
{
    if (suggest_gear(courier, courier->trip.passed, "It crashes.", text))
        return text;
    return courier_loop(courier)->count > courier->map.budget
               ? "It crashes, with no waypoint to spare. Move one to bend the curve."
               : "It crashes. Lay a waypoint in the open to lead it round: {g} goes to the crash.";
}

static const char *timing_remedy(const Courier *courier, char *text)
{
    bool gate = courier->trip.ending == TRIP_HIT_GATE;
    if (suggest_gear(courier, 0, gate ? "The gate is shut." : "A guard is there.", text))
        return text;
    return gate ? "The gate is shut just then. Make the way to it longer or shorter."
                : "A guard is there just then. Go round, or make the way there longer or shorter.";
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
        if (trip_delivery_ticks(&courier->map, &without)) {
            snprintf(text, ADVICE_SIZE,
                     "It delivers without waypoint %d: {tab} to it, and {x} deletes it.", i);
            return text;
        }
    }
    return "To save a waypoint, put one between two depots, and let the swing take both.";
}

/* Whether the loop passes close to every depot, and so was meant to take them all in. */
static bool misses_narrowly(const Curve *curve, const Courier *courier)
{
    bool narrowly = courier->trip.ending == TRIP_MISSED;
    for (int i = 0; i < courier->map.depot_count && narrowly; i++) {
        narrowly = false;
        for (int leg = 0; leg < curve->loop.count; leg++)
            narrowly |= curve_gap(curve, leg, courier->map.depots[i]) < NARROW_MISS;
    }
    return narrowly;
}

const char *advice_next_step(const Dispatch *dispatch, const Courier *courier, char *text)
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
    if (misses_narrowly(curve, courier))
        return "It passes just wide. A roof does not count: bend the curve through each window.";
    if (curve->complete && trip_crashed(trip))
        return timing_remedy(courier, text);
    if (trip->ending != TRIP_DELIVERED || goals_crowned(courier))
        return NULL;
    if (trip_in_time(trip, map) && !trip_in_waypoints(trip, map, courier_loop(courier)))
        return waypoint_remedy(courier, text);
    return time_remedy(courier, text);
}

static const char *coaching(const Dispatch *dispatch, const Courier *courier, char *text)
{
    const Map *map = &courier->map;
    const Route *loop = courier_loop(courier);
    int stars = trip_stars(&courier->trip, map, loop),
        crown = goals_crown_ticks(map, courier->bot_ticks);
    if (stars && courier->source == SOURCE_CHALLENGE)
        return "Improve it while there is time. {enter} flies your best loop, and ends the game.";
    if (goals_crowned(courier))
        return "This loop earns the crown! {enter} flies it.";
    if (stars == STARS_MAX && !crown)
        return "Three stars! {enter} flies it.";
    if (stars == STARS_MAX) {
        snprintf(text, ADVICE_SIZE,
                 "Three stars! {enter} flies it. Save %.2f s more for the crown.",
                 (courier->trip.ticks - crown) * TICK_SECONDS);
        return text;
    }
    const char *step = advice_next_step(dispatch, courier, text);
    return step ? step : map->tip;
}

/* Whether a trip, with one more waypoint in its loop, finishes the leg on which another crashed. */
static bool clears_crash(const Trip *trial, const Trip *crashed)
{
    return trial->lap > crashed->lap ||
           (trial->lap == crashed->lap && trial->passed > crashed->passed + 1);
}

/* What a waypoint at the cursor would do, if it would mend the loop or better it. */
static const char *trial_words(const Dispatch *dispatch, const Courier *courier, char *text)
{
    Route loop = aim_trial(dispatch, courier);
    if (!loop.count)
        return NULL;
    const Trip *trip = &courier->trip;
    Trip trial = trip_whole(&courier->map, &loop);
    if (trip_crashed(&trial) && dispatch->curve.complete && trip_crashed(trip) &&
        clears_crash(&trial, trip))
        return "A waypoint here gets it past this crash, as far as the next. {act} lays it.";
    if (trial.ending != TRIP_DELIVERED ||
        (trip->ending == TRIP_DELIVERED && trial.ticks >= trip->ticks))
        return NULL;
    snprintf(text, ADVICE_SIZE, "With a waypoint here it delivers, in %.2f s. {act} lays it.",
             trial.ticks * TICK_SECONDS);
    return text;
}

/* The tick at which it had touched that many depots on this lap. */
static int split_time(const Trip *trip, const Map *map, int depots)
{
    for (int i = 0; i < map->depot_count; i++)
        if (trip_depot_rank(trip, map, i) == depots)
            return trip->touched_at[i];
    return 0;
}

/* The ghost takes its own way, so the two are timed at the last depot that both have made. */
static void draw_race(const Courier *courier, Canvas *row)
{
    const Map *map = &courier->map;
    const Trip *trip = &courier->trip, *ghost = &courier->ghost;
    int depots =
        map->depot_count - max_int(trip_depots_left(trip, map), trip_depots_left(ghost, map));
    int lead = split_time(ghost, map, depots) - split_time(trip, map, depots);
    if (lead && trip->lap == ghost->lap)
        canvas_centre(row, 0, (lead > 0 ? SERVED : WAITING) | BOLD, "%.2f s %s your best",
                      abs(lead) * TICK_SECONDS, lead > 0 ? "ahead of" : "behind");
    else
        canvas_centre(row, 0, PLAIN, "Racing the ghost of your best loop");
}

static void draw_editing(const Dispatch *dispatch, const Courier *courier, Canvas *row)
{
    char text[ADVICE_SIZE];
    const char *refusal = gripper_refusal(&dispatch->gripper, &courier->editor), *words;
    int probed = traffic_probed_tick(dispatch, courier);
    if (refusal)
        canvas_centre(row, 0, RED | BOLD, "%s", refusal);
    else if ((words = hint_words(courier, text)) != NULL)
        canvas_centre(row, 0, HINTED, "%s", words);
    else if ((words = trial_words(dispatch, courier, text)) != NULL)
        canvas_centre(row, 0, SERVED, "%s", words);
    else if (probed)
        canvas_centre(row, 0, PLAIN, "This is how things stand when the drone is here, at %.1f s.",
                      probed * TICK_SECONDS);
    else
        canvas_centre(row, 0, PLAIN, "%s", coaching(dispatch, courier, text));
}

void advice_draw(const View *view, const Courier *courier, Canvas *canvas)
{
    Canvas row = canvas_view(canvas, 0, 0, canvas->width, 1);
    if (courier->phase == PHASE_EDITING)
        draw_editing(view->ui, courier, &row);
    else if (courier->ghost_loop.count)
        draw_race(courier, &row);
}
