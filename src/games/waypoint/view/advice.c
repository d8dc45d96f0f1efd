/* The row above the courier's map: what to do next, or how the race with par and the ghost stands.
 */
#include <stdio.h>
#include <stdlib.h>

#include "dispatch.h"
#include "goals.h"
#include "marks.h"

#define WORTH_SAYING (TICK_RATE / 5) /* the least time saved for which a waypoint is suggested */

static void describe_step(const Courier *courier, char *text)
{
    static const char *const verbs[] = {
        [STEP_NONE] = "keep", [STEP_HURRY] = "speed up", [STEP_SPEED] = "change the speed of",
        [STEP_MOVE] = "move", [STEP_ADD] = "add",        [STEP_DELETE] = "delete"};
    const Route *guide = &courier->hints.guide, *loop = courier_loop(courier);
    HintStep step = hints_step(guide, loop);
    const char *verb = verbs[step.kind];
    char place[24];
    snprintf(place, sizeof place,
             step.index                ? "waypoint %d"
             : step.kind == STEP_HURRY ? "the whole loop"
                                       : "Home",
             step.index);
    int left = hints_steps_left(guide, &courier->map, loop);
    if (courier->hints.answer == HINT_LAST)
        snprintf(text, ADVICE_SIZE, "The last change is yours to find: %s %s.", verb,
                 step.kind == STEP_DELETE ? "one waypoint" : place);
    else if (step.kind == STEP_SPEED)
        snprintf(text, ADVICE_SIZE, "%d changes from three stars. Next, leave %s %s: {i} does it.",
                 left, place, route_gear_names[step.loop.points[step.index].gear]);
    else
        snprintf(text, ADVICE_SIZE, "%d changes from three stars. Next, %s %s: {i} does it.", left,
                 verb, place);
}

static const char *hint_words(const Courier *courier, char *text)
{
    switch (courier->hints.answer) {
    case HINT_GIVEN:
    case HINT_LAST: describe_step(courier, text); return text;
    case HINT_NEEDLESS: return "This loop has three stars already. {enter} flies it.";
    case HINT_STUMPED: return "The search found no better way round this map.";
    default: return NULL;
    }
}

static const char *coaching(const Dispatch *dispatch, const Courier *courier, char *text)
{
    const Map *map = &courier->map;
    const Route *loop = courier_loop(courier);
    int stars = trip_stars(&courier->trip, map, loop),
        crown = goals_crown_ticks(map, courier->bot_ticks);
    if (courier->grace)
        return "Have a look. The clock starts at your first key.";
    if (stars && courier->source == SOURCE_CHALLENGE)
        return "Improve it while there is time. {enter} flies your best loop, and ends the game.";
    if (goals_crowned(courier))
        return "This loop earns the crown! {enter} flies it.";
    if (stars == STARS_MAX && (!crown || goals_hinted(courier)))
        return "Three stars! {enter} flies it.";
    if (stars == STARS_MAX) {
        snprintf(text, ADVICE_SIZE,
                 "Three stars! {enter} flies it. Save %.2f s more for the crown.",
                 (courier->trip.ticks - crown) * TICK_SECONDS);
        return text;
    }
    const char *step = remedy_for(dispatch, courier, text);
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
    if (!loop.count || loop.count - 1 > courier->map.budget)
        return NULL;
    const Trip *trip = &courier->trip;
    Trip trial = trip_whole(&courier->map, &loop);
    if (trip_crashed(&trial) && dispatch->curve.complete && trip_crashed(trip) &&
        clears_crash(&trial, trip))
        return "A waypoint here gets it past this crash, as far as the next. {act} lays it.";
    if (trial.ending != TRIP_DELIVERED ||
        (trip->ending == TRIP_DELIVERED && trial.ticks > trip->ticks - WORTH_SAYING))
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

/* In ticks, at the last depot that both have made. The ghost takes its own way. */
static int lead_over_ghost(const Courier *courier)
{
    const Map *map = &courier->map;
    const Trip *trip = &courier->trip, *other = &courier->ghost;
    int depots =
        map->depot_count - max_int(trip_depots_left(trip, map), trip_depots_left(other, map));
    if (trip->lap != other->lap)
        return 0;
    return split_time(other, map, depots) - split_time(trip, map, depots);
}

static void draw_split(Canvas half, int lead, const char *rival)
{
    if (lead)
        canvas_centre(&half, 0, (lead > 0 ? SERVED : WAITING) | BOLD, "%.2f s %s %s",
                      abs(lead) * TICK_SECONDS, lead > 0 ? "ahead of" : "behind", rival);
}

static void draw_race(const Dispatch *dispatch, const Courier *courier, Canvas *row)
{
    const Map *map = &courier->map;
    int width = row->width / (courier->ghost_loop.count ? 2 : 1);
    int whole = trip_delivery_ticks(map, &dispatch->curve.loop);
    int left = trip_depots_left(&courier->trip, map);
    if (whole && left < map->depot_count) {
        int split = split_time(&courier->trip, map, map->depot_count - left);
        draw_split(canvas_view(row, 0, 0, width, 1),
                   split * map->par_tenths * TICKS_A_TENTH / whole - split, "par");
    }
    if (whole && courier->ghost_loop.count)
        draw_split(canvas_view(row, width, 0, width, 1), lead_over_ghost(courier), "your best");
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
    else if (courier_surplus(courier))
        canvas_centre(
            row, 0, RED | BOLD,
            "It cannot fly with more than %d waypoints. {x} or a right click deletes one.",
            courier->map.budget);
    else if (aim_is_carrying(dispatch, courier) && courier->trip.ending != TRIP_DELIVERED &&
             dispatch->curve.traced)
        canvas_centre(row, 0, PLAIN, "%s",
                      dispatch->leeway.marked
                          ? "From any square marked +, the loop would deliver."
                          : "No square near here mends it. It needs another change as well.");
    else if (probed && dispatch->scrubbed)
        canvas_centre(row, 0, PLAIN,
                      "%.1f s into the flight. {[} earlier, {]} later, {escape} the whole of it.",
                      probed * TICK_SECONDS);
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
    else if (courier->phase == PHASE_FLYING)
        draw_race(view->ui, courier, &row);
}
