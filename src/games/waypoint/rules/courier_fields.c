/* Saving the courier's game. */
#include <limits.h>

#include "courier.h"

static void loop_fields(Courier *courier, int index, Fields *fields)
{
    fields_enter(fields, "loop", index);
    route_fields(&courier->visits[index].loop, 0, fields);
    fields_leave(fields);
}

static void tour_fields(Courier *courier, Fields *fields)
{
    static const char *const phases[] = {"editing", "flying", "result", "over", NULL};
    static const char *const sources[] = {"tour", "file", "generated", "challenge", NULL};
    courier->phase = field_enum(fields, "phase", courier->phase, phases);
    courier->source = field_enum(fields, "source", courier->source, sources);
    courier->grade = field_enum(fields, "grade", courier->grade, grade_names);
    bool on_tour = courier->source == SOURCE_TOUR;
    int other = OTHER_MAP + (courier->source == SOURCE_GENERATED ? (int)courier->grade : 0);
    field_int(fields, "index", &courier->index, on_tour ? 0 : other,
              on_tour ? ID_LIMIT - 1 : other);
    fields_require(fields, !on_tour || tour_has(courier->index), "there is no such map");
    for (int i = 0; i < (fields_since(fields, 3) ? ID_LIMIT : ALBUM_FIRST); i++) {
        if (i >= ALBUM_FIRST && !tour_has(i))
            continue;
        loop_fields(courier, i, fields);
        fields_enter(fields, "visit", i);
        field_bool(fields, "due", &courier->visits[i].due);
        field_int(fields, "points", &courier->visits[i].points, 0, POINTS_MAX);
        field_int(fields, "hints", &courier->visits[i].hints, 0, ROUTE_MAX);
        fields_leave(fields);
    }
    field_rng(fields, "rng", &courier->rng);
    field_ints(fields, "seeds", courier->seeds, GRADE_COUNT, 0, SEED_MAX);
    field_int(fields, "posts", &courier->posts, 0, INT_MAX);
    field_int(fields, "planning", &courier->planning, 0, PLANNING_TICKS);
    field_int(fields, "to_beat", &courier->to_beat, 0, INT_MAX);
    Feat *best = &courier->other_best;
    field_int(fields, "best.score", &best->score, 0, POINTS_MAX);
    field_int(fields, "best.size", &best->size, 0, FEAT_NOTES);
    field_bytes(fields, "best.notes", best->notes, best->size, UINT8_MAX);
    hints_fields(&courier->hints, fields);
}

/* Format 1 kept no best loops, and points on another scale. So each map that it had delivered is
 * scored afresh by the loop that was left on it, which becomes the best. */
static void rescore(Courier *courier, int index)
{
    Visit *visit = &courier->visits[index];
    const Route *loop = index == courier->index ? courier_loop(courier) : &visit->loop;
    if (!visit->points || !loop->count)
        return;
    Map map = courier->map;
    if (index != OTHER_MAP)
        tour_map(&map, index);
    Trip trip = trip_whole(&map, loop);
    int points = best_points(&trip, &map, loop);
    visit->points = max_int(visit->points, points);
    best_offer(index == OTHER_MAP ? &courier->other_best : &courier->progress.feats[index], loop, 0,
               points);
}

/* Its tour ran in the order of ids, and a player's map took the last place. */
static void format_1_tour_fields(Courier *courier, Fields *fields)
{
    static const char *const names[] = {"editing", "flying",   "result", "over",
                                        "picking", "retiring", NULL};
    unsigned phase = field_enum(fields, "phase", 0, names);
    courier->phase = phase > PHASE_OVER ? PHASE_EDITING : (CourierPhase)phase;
    bool custom = false;
    int first = 0, points[DISTRICT_IDS] = {0};
    field_bool(fields, "custom", &custom);
    field_int(fields, "first", &first, 0, DISTRICT_IDS - 1);
    field_int(fields, "index", &courier->index, 0, DISTRICT_IDS - 1);
    field_ints(fields, "points", points, DISTRICT_IDS, 0, POINTS_MAX);
    for (int id = 0; id < DISTRICT_IDS; id++) {
        loop_fields(courier, id, fields);
        courier->visits[custom && id == DISTRICT_IDS - 1 ? OTHER_MAP : id].points = points[id];
        courier->visits[id].due = id >= first && !points[id];
    }
    if (custom) {
        courier->source = SOURCE_FILE;
        courier->index = OTHER_MAP;
    }
}

void courier_fields(void *state, Fields *fields)
{
    Courier *courier = state;
    if (fields_since(fields, 2))
        tour_fields(courier, fields);
    else
        format_1_tour_fields(courier, fields);
    if (fields_since(fields, 3))
        field_int(fields, "grace", &courier->grace, 0, GRACE_TICKS);
    for (int id = FIRST_TRICK_ID; id < ID_LIMIT && !fields_since(fields, 3); id++)
        courier->visits[id].due = true;
    editor_fields(&courier->editor, fields);
    field_int(fields, "clock", &courier->clock, 0, BATTERY_TICKS + LINGER_TICKS);
    field_bool(fields, "fast", &courier->fast);
    if (fields_since(fields, 4))
        field_int(fields, "boost", &courier->boost, 0, BATTERY_TICKS + 1);
    field_int(fields, "bells", &courier->bells, 0, INT_MAX);
    if (courier->source != SOURCE_TOUR) {
        fields_enter(fields, "map", -1);
        map_fields(&courier->map, fields);
        fields_leave(fields);
    }
    if (!fields_loaded(fields))
        return;
    if (courier->source == SOURCE_TOUR)
        tour_map(&courier->map, courier->index);
    for (int i = 0; i <= OTHER_MAP && !fields_since(fields, 2); i++)
        rescore(courier, i);
    courier->bot_ticks = 0;
    courier_refresh(courier);
}
