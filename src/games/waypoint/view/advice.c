/* The row above the courier's map while a loop is laid: what to do next. */
#include <stdio.h>
#include <string.h>

#include "dispatch.h"
#include "marks.h"

#define WORTH_SAYING (TICK_RATE / 5) /* the least time saved for which a waypoint is suggested */
#define WITHIN_BOOST (TICK_RATE / 3)

static void describe_step(const HintCache *hint, const Courier *courier, char *text)
{
    static const char *const verbs[] = {
        [STEP_NONE] = "keep", [STEP_HURRY] = "speed up", [STEP_SPEED] = "change the speed of",
        [STEP_MOVE] = "move", [STEP_ADD] = "add",        [STEP_DELETE] = "delete"};
    HintStep step = hint->step;
    const char *verb = verbs[step.kind];
    char place[24];
    snprintf(place, sizeof place,
             step.index                ? "waypoint %d"
             : step.kind == STEP_HURRY ? "the whole loop"
                                       : "Home",
             step.index);
    char change[48];
    if (step.kind == STEP_SPEED)
        snprintf(change, sizeof change, "leave %s %s", place,
                 route_gear_names[step.loop.points[step.index].gear]);
    else
        snprintf(change, sizeof change, "%s %s", verb, place);
    if (courier->hints.answer == HINT_LAST)
        snprintf(text, ADVICE_SIZE, "One last change: %s. {i} does it.", change);
    else if (step.mends)
        snprintf(text, ADVICE_SIZE, "To get past the crash, %s: {i} does it.", change);
    else
        snprintf(text, ADVICE_SIZE, "%d changes from delivering. Next, %s: {i} does it.",
                 hint->steps_left, change);
}

static const char *hint_words(const HintCache *hint, const Courier *courier, char *text)
{
    switch (courier->hints.answer) {
    case HINT_GIVEN:
    case HINT_LAST: describe_step(hint, courier, text); return text;
    case HINT_NEEDLESS:
        return "This loop delivers, so hints stop here. Any stars that it lacks are up to you.";
    case HINT_STUMPED: return "The search found no better way round this map.";
    default: return NULL;
    }
}

/* With the keys that carry it out, from wherever the cursor is. */
static const char *remedy_words(Dispatch *dispatch, const Courier *courier, char *text)
{
    const Remedy *remedy = remedy_for(dispatch, courier);
    if (!remedy->key || dispatch->gripper.grip)
        return *remedy->text ? remedy->text : courier->map.tip;
    bool there = route_find(courier_loop(courier), dispatch->gripper.cursor) == remedy->named;
    snprintf(text, ADVICE_SIZE, "%.*s: %s %s.", (int)strlen(remedy->text) - 1, remedy->text,
             there ? "press" : "{tab} to it, then", remedy->key);
    return text;
}

static const char *coaching(Dispatch *dispatch, const Courier *courier, char *text)
{
    const Map *map = &courier->map;
    const Route *loop = courier_loop(courier);
    int stars = trip_stars(&courier->trip, map, loop),
        crown = best_crown_ticks(map, courier->bot_ticks);
    if (courier->grace)
        return "Have a look. The clock starts at your first key.";
    if (stars && dispatch->spoilt)
        return "The boost spoilt that flight. The loop is sound: boost only on a gold $.";
    if (stars && courier->source == SOURCE_CHALLENGE)
        return "Improve it while there is time. {enter} flies your best loop, and ends the game.";
    if (courier_is_crowned(courier))
        return "This loop earns the crown! {enter} flies it.";
    if (courier_forfeits_star(courier))
        return "Two stars, the most after a hint. {enter} flies it.";
    if (stars == STARS_MAX && !crown)
        return "Three stars! {enter} flies it.";
    if (stars == STARS_MAX) {
        snprintf(text, ADVICE_SIZE,
                 "Three stars! {enter} flies it. Save %.2f s more for the crown.",
                 (courier->trip.ticks - crown) * TICK_SECONDS);
        return text;
    }
    int late = courier->trip.ticks - map->par_tenths * TICKS_A_TENTH;
    if (stars && late > 0 && late <= WITHIN_BOOST && remedy_coaching(courier) == COACH_PROBLEM)
        return "Just too slow. Trim it, or {enter} flies it: a well-timed boost might do.";
    return remedy_words(dispatch, courier, text);
}

/* What a waypoint at the cursor would do, if it would mend the loop or better it. */
static const char *trial_words(const Dispatch *dispatch, const Courier *courier, char *text)
{
    Route loop = dispatch->aim.trial;
    const Trip *trip = &courier->trip;
    if (!loop.count || loop.count - 1 > courier->map.budget || trip_in_time(trip, &courier->map))
        return NULL;
    Trip trial = trip_whole(&courier->map, &loop);
    if (trip_crashed(&trial) && dispatch->curve.complete && trip_crashed(trip) &&
        trip_clears(&trial, trip, 1))
        return "A waypoint here gets it past this crash, as far as the next. {act} lays it.";
    if (trial.ending != TRIP_DELIVERED ||
        (trip->ending == TRIP_DELIVERED && trial.ticks > trip->ticks - WORTH_SAYING))
        return NULL;
    snprintf(text, ADVICE_SIZE, "With a waypoint here it delivers, in %.2f s. {act} lays it.",
             trial.ticks * TICK_SECONDS);
    return text;
}

void advice_draw(Dispatch *dispatch, const Courier *courier, Canvas *row)
{
    char text[ADVICE_SIZE];
    const char *refusal = gripper_refusal(&dispatch->gripper, &courier->editor), *words;
    int probed = traffic_probed_tick(dispatch, courier);
    EditRefusal why = dispatch->gripper.refusal;
    if (refusal)
        canvas_centre(row, 0,
                      why == REFUSAL_HINT_COST   ? HINTED
                      : why == REFUSAL_NO_ERRAND ? SERVED
                                                 : RED | BOLD,
                      "%s", refusal);
    else if ((words = hint_words(&dispatch->hint, courier, text)) != NULL)
        canvas_centre(row, 0, HINTED, "%s", words);
    else if (courier_surplus(courier))
        canvas_centre(
            row, 0, RED | BOLD,
            "It cannot fly with more than %d waypoints. {x} or a right click deletes one.",
            courier->map.budget);
    else if (aim_is_carrying(dispatch, courier) && courier->trip.ending != TRIP_DELIVERED &&
             dispatch->curve.traced && remedy_coaching(courier) != COACH_PROBLEM)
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
