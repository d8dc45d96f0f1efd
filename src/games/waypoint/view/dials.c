/* The row of advice above the courier's map, and the row of dials and buttons below it. */
#include <stdio.h>

#include "dispatch.h"
#include "marks.h"

#define WORDS_SIZE 128
#define BUTTON_WIDTH 6
#define VERDICT_WIDTH 25

/* Says which way the timing is out, by whichever is the smaller correction. */
static void describe_gate(const Courier *courier, char *text)
{
    const Map *map = &courier->map;
    char gate = map_tile(map, spot_under(courier->trip.drone.place));
    int late = map_gate_shut_for(map, gate, courier->trip.ticks) / TICKS_A_TENTH + 1;
    int early = map->gate_tenths + 1 - late;
    snprintf(text, WORDS_SIZE, "%.1f s %s at the gate", min_int(late, early) / 10.0,
             late < early ? "late" : "early");
}

static void describe_trip(const Courier *courier, char *text)
{
    const Trip *trip = &courier->trip;
    int left = trip_depots_left(trip, &courier->map);
    const char *plural = left == 1 ? "" : "s";
    switch (trip->ending) {
    case TRIP_FLYING:
        snprintf(text, WORDS_SIZE, left ? "%d depot%s to go" : "Making for home", left, plural);
        break;
    case TRIP_DELIVERED: text_copy(text, WORDS_SIZE, "Clean run"); break;
    case TRIP_MISSED: snprintf(text, WORDS_SIZE, "Misses %d depot%s", left, plural); break;
    case TRIP_FLAT: text_copy(text, WORDS_SIZE, "The battery runs out"); break;
    case TRIP_HIT_GATE: describe_gate(courier, text); break;
    case TRIP_CAUGHT: text_copy(text, WORDS_SIZE, "Caught by a guard"); break;
    case TRIP_HIT_WALL:
        snprintf(text, WORDS_SIZE,
                 trip->passed ? "Crashes after waypoint %d" : "Crashes leaving home", trip->passed);
        break;
    }
}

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
    if (hints->answer == HINT_GIVEN && own == latest)
        snprintf(text, WORDS_SIZE, "Your waypoint %d is well placed. Make it %s.", own, speed);
    else if (hints->answer == HINT_GIVEN && own > 0)
        snprintf(text, WORDS_SIZE,
                 "Your waypoint %d is well placed, but should be number %d, and %s.", own, latest,
                 speed);
    else if (hints->answer == HINT_GIVEN)
        snprintf(text, WORDS_SIZE,
                 "Put waypoint %d of %d on the mark ?%d%c?, make it %s, and leave home %s.", latest,
                 hints->guide.count - 1, latest, *speed, speed, from_home);
    else
        snprintf(text, WORDS_SIZE, "The last of the %d waypoints is yours to find. Leave home %s.",
                 hints->guide.count - 1, from_home);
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

/* The fastest gear below its own in which the leg that crashes gets through, or -1. */
static int safe_gear(const Courier *courier)
{
    const Trip *trip = &courier->trip;
    Route loop = *courier_loop(courier);
    Gear *gear = &loop.points[trip->passed].gear;
    while (*gear != GEAR_SLOW && !courier->map.no_brakes) {
        *gear = (Gear)(*gear - 1);
        Trip trial = trip_whole(&courier->map, &loop);
        if (!trip_crashed(&trial) || trial.lap > trip->lap ||
            (trial.lap == trip->lap && trial.passed > trip->passed))
            return (int)*gear;
    }
    return -1;
}

static const char *crash_remedy(const Courier *courier, char *text)
{
    int gear = safe_gear(courier), passed = courier->trip.passed;
    if (gear < 0)
        return courier_loop(courier)->count > courier->map.budget
                   ? "It crashes at !!!, with no waypoint to spare. Move one to bend the curve."
                   : "It crashes at !!!. Lay a waypoint in the open nearby, to lead it round.";
    if (passed)
        snprintf(text, WORDS_SIZE,
                 "It swings too wide. On waypoint %d, {%d} makes it %s, and that leg clears.",
                 passed, gear + 1, route_gear_names[gear]);
    else
        snprintf(text, WORDS_SIZE,
                 "It swings too wide. On home, {%d} makes it %s, and that leg clears.", gear + 1,
                 route_gear_names[gear]);
    return text;
}

/* Not if it is in time anyway, or has crashed before it gets there. */
static bool overshoot_matters(const Curve *curve, const Courier *courier)
{
    const Trip *trip = &courier->trip;
    return curve->complete && curve->overshot && !trip_in_time(trip, &courier->map) &&
           (!trip_crashed(trip) || trip->passed + 1 >= curve->overshot);
}

/* Once the loop takes in every depot, what would mend it or earn the next star is worth more than
 * the map's tip. */
static const char *coaching(const Curve *curve, const Courier *courier, char *text)
{
    const Route *loop = courier_loop(courier);
    bool all_fast = true;
    for (int i = 0; i < loop->count; i++)
        all_fast &= loop->points[i].gear == GEAR_FAST;
    if (overshoot_matters(curve, courier)) {
        snprintf(text, WORDS_SIZE,
                 "It overshoots waypoint %d and circles back. Move that, or come in slower.",
                 curve->overshot);
        return text;
    }
    if (curve->complete && courier->trip.ending == TRIP_HIT_WALL)
        return crash_remedy(courier, text);
    if (courier->trip.ending != TRIP_DELIVERED)
        return courier->map.tip;
    if (courier->source == SOURCE_CHALLENGE)
        return "Improve it while there is time. {enter} flies your best loop, and ends the game.";
    if (!trip_in_time(&courier->trip, &courier->map))
        return all_fast
                   ? "Clean, but over par time. A depot need only be brushed: cut the corners."
                   : "Clean, but over par time. {3} makes a waypoint fast, and {f} all of them.";
    if (!trip_in_waypoints(&courier->trip, &courier->map, loop))
        return "In time. For the third star, let one swing do the work of two waypoints.";
    const char *next = courier_points(courier) > courier_best(courier)->score
                           ? "{enter} flies it."
                           : "Each sixtieth saved is a point.";
    int bot = trip_solution_ticks(&courier->map);
    if (!bot)
        snprintf(text, WORDS_SIZE, "Three stars! %s", next);
    else if (!awards_crown(&courier->trip, &courier->map, loop))
        snprintf(text, WORDS_SIZE, "Three stars! %s A crown takes %.2f s.", next,
                 awards_crown_ticks(&courier->map) * TICK_SECONDS);
    else
        snprintf(text, WORDS_SIZE, "A crown! %s The bot takes %.2f s.", next, bot * TICK_SECONDS);
    return text;
}

/* A small window has no key to the map, so while the loop is being laid the cursor is one. */
static const char *ground_words(const Dispatch *dispatch, const Courier *courier)
{
    Spot cursor = dispatch->gripper.cursor;
    if (dispatch->curve.complete || route_find(courier_loop(courier), cursor) >= 0)
        return NULL;
    switch (map_tile(&courier->map, cursor)) {
    case TILE_WALL: return "A wall. The drone cannot fly over it.";
    case TILE_TREE: return "Trees. The drone cannot fly over them.";
    case TILE_ROCK: return "Rock. The drone cannot fly over it.";
    case TILE_ICE: return "Ice. Over it the drone turns lazily, and swings much wider.";
    case TILE_WIND_LEFT:
    case TILE_WIND_RIGHT:
    case TILE_WIND_UP:
    case TILE_WIND_DOWN: return "Wind. It carries the drone the way that the arrows point.";
    default: return NULL;
    }
}

static void draw_advice(const Dispatch *dispatch, const Courier *courier, Canvas *row)
{
    char text[WORDS_SIZE];
    const char *refusal = gripper_refusal(&dispatch->gripper, &courier->editor);
    const char *hint = hint_words(courier, text);
    const char *ground = ground_words(dispatch, courier);
    int probed = traffic_probed_tick(dispatch, courier);
    if (race_draw_row(dispatch, courier, row))
        return;
    if (courier->phase != PHASE_EDITING)
        canvas_centre(row, 0, landform_accent(courier->map.district) | BOLD, "%s",
                      courier->map.name);
    else if (refusal)
        canvas_centre(row, 0, RED | BOLD, "%s", refusal);
    else if (hint)
        canvas_centre(row, 0, RGB(5, 3, 0), "%s", hint);
    else if (probed)
        canvas_centre(row, 0, PLAIN, "This is how things stand when the drone is here, at %.1f s.",
                      probed * TICK_SECONDS);
    else
        canvas_centre(row, 0, PLAIN, "%s",
                      ground ? ground : coaching(&dispatch->curve, courier, text));
}

static void draw_goal(Canvas *row, int x, bool met, const char *text)
{
    x = canvas_text(row, x, 0, met ? GREEN | BOLD : PLAIN, text);
    canvas_put(row, x, 0, YELLOW | BOLD, met ? '*' : ' ');
}

static void draw_goals(const Courier *courier, Canvas *row)
{
    const Map *map = &courier->map;
    const Trip *trip = &courier->trip;
    const Route *loop = courier_loop(courier);
    int gap = (row->width - FIELD_WIDTH) / 4, x = BUTTON_WIDTH + 1 + gap;
    char text[WORDS_SIZE] = "Lay a waypoint", time[16] = "-.--";
    if (loop->count > 1)
        describe_trip(courier, text);
    int stars = trip_stars(trip, map, loop);
    int end = canvas_text(row, x, 0,
                          stars                ? GREEN | BOLD
                          : trip_crashed(trip) ? RED | BOLD
                                               : PLAIN,
                          text);
    canvas_fill(row, end + 1, 0, stars, 1, YELLOW | BOLD, '*');

    if (courier->phase == PHASE_FLYING || trip->ending == TRIP_DELIVERED)
        snprintf(time, sizeof time, "%.2f", trip->ticks * TICK_SECONDS);
    snprintf(text, sizeof text, "%s s, par %.1f", time, map->par_tenths / 10.0);
    x += VERDICT_WIDTH + 2 + gap;
    draw_goal(row, x, trip_in_time(trip, map), text);
    snprintf(text, sizeof text, "Laid %d/%d, par %d", loop->count - 1, map->budget,
             map->par_waypoints);
    draw_goal(row, x + 20 + gap, trip_in_waypoints(trip, map, loop), text);
}

void dials_draw(const View *view, const Courier *courier, Canvas *canvas)
{
    Canvas top = canvas_view(canvas, 0, 0, canvas->width, 1);
    Canvas row = canvas_view(canvas, 0, sheet_for(view).dial_row, canvas->width, 1);
    draw_advice(view->ui, courier, &top);
    canvas_wash(&row, 0, 0, row.width, 1, GREY(2));
    draw_goals(courier, &row);
    canvas_text(&row, 0, 0, lit(courier->trip.ending == TRIP_DELIVERED ? GREEN : GREY(15)),
                courier->phase == PHASE_FLYING ? "[Skip]" : "[Fly!]");
    if (courier_has_maps(courier))
        canvas_text(&row, row.width - BUTTON_WIDTH, 0, lit(GREY(15)), "[Maps]");
}

int dials_key_at(const View *view, const Courier *courier, int x, int y)
{
    if (y != sheet_for(view).dial_row)
        return 0;
    if (x < BUTTON_WIDTH)
        return courier->phase == PHASE_FLYING ? K_ENTER : 'r';
    return x >= view->width - BUTTON_WIDTH ? 'm' : 0;
}
