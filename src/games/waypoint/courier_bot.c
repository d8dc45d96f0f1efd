/* The bot lays each map's stored solution with the keys that a player would use, and flies it. */
#include "courier.h"

#define KEY_TICKS 5
#define EDIT_TICKS 17
#define READ_TICKS (2 * TICK_RATE)

/* On a player's map with no solution, all that it can think of is a waypoint on each depot. */
static Route wanted_loop(const Map *map)
{
    if (map->solution.count > 1)
        return map->solution;
    Route loop = {1, {{map->home, GEAR_SLOW}}};
    for (int i = 0; i < min_int(map->depot_count, map->budget); i++)
        route_insert(&loop, loop.count, (Waypoint){map->depots[i], GEAR_SLOW});
    return loop;
}

static bool is_start_of(const Route *laid, const Route *wanted)
{
    for (int i = 1; i < laid->count; i++)
        if (i >= wanted->count || !spot_equal(laid->points[i].spot, wanted->points[i].spot))
            return false;
    return true;
}

static Input press_at(const Editor *editor, Spot spot, int key)
{
    Input move;
    return editor_key_towards(editor, spot, &move) ? move : input_key(key);
}

static Input edit(const Courier *courier, CourierMind *mind)
{
    const Editor *editor = &courier->editor;
    const Route *laid = &editor->now.route;
    Route wanted = wanted_loop(&courier->map);
    if (editor->grip)
        return input_key(K_ACT);
    if (!is_start_of(laid, &wanted))
        return input_key('c');
    for (int i = 0; i < laid->count; i++)
        if (laid->points[i].gear != wanted.points[i].gear)
            return press_at(editor, laid->points[i].spot, '1' + (int)wanted.points[i].gear);
    if (laid->count < wanted.count && editor->now.chosen < laid->count - 1)
        return input_key(K_TAB);
    if (laid->count < wanted.count)
        return press_at(editor, wanted.points[laid->count].spot, K_ACT);
    /* Back in the editor after flying it, so it failed. */
    if (mind->tried)
        return input_key('e');
    mind->tried = true;
    return input_key(K_ENTER);
}

static bool play(const void *state, void *memory, Input *input)
{
    const Courier *courier = state;
    CourierMind *mind = memory;
    if (courier->phase == PHASE_FLYING) {
        mind->rest = READ_TICKS;
        return false;
    }
    if (mind->rest-- > 0)
        return false;
    if (courier->phase == PHASE_EDITING) {
        *input = edit(courier, mind);
    } else if (courier->phase == PHASE_RETIRING) {
        *input = input_key(mind->tried ? 'y' : K_ESCAPE);
    } else {
        *input = input_key(K_ENTER);
        mind->tried = false;
    }
    mind->rest = input->key <= K_RIGHT ? KEY_TICKS : EDIT_TICKS;
    return true;
}

const Bot courier_bots[] = {{"planner", "lays each map's stored solution", play}, {0}};
