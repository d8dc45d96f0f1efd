/* The planner lays each map's solution at the pace of the keys, flies it and boosts. */
#include "../flight/search.h"
#include "../rules/courier.h"
#include "bots.h"

#define KEY_TICKS 5
#define EDIT_TICKS 17
#define READ_TICKS (2 * TICK_RATE)
#define PLAN_FLIGHTS 2000
#define BOOST_GAIN 20 /* ticks */

/* A player's map may come with no solution. */
static Route plan_for(const Map *map)
{
    if (map->solution.count > 1)
        return map->solution;
    Route loop = search_first_guess(map);
    search_improve(map, &loop, PLAN_FLIGHTS, UNTIL_THREE_STARS, 0);
    return loop;
}

static bool is_start_of(const Route *laid, const Route *plan)
{
    for (int i = 1; i < laid->count; i++)
        if (i >= plan->count || !spot_equal(laid->points[i].spot, plan->points[i].spot))
            return false;
    return true;
}

/* No move, while the hand is on its way. */
static Move make_at(PilotMind *mind, Spot spot, Move move)
{
    return hand_towards(&mind->hand, spot) ? (Move){0} : move;
}

static Move edit(const Courier *courier, PilotMind *mind)
{
    const Route *laid = courier_loop(courier), *plan = &mind->plan;
    if (!mind->seated)
        *mind = (PilotMind){.seated = true,
                            .hand = laid->points[laid->count - 1].spot,
                            .plan = plan_for(&courier->map)};
    if (!is_start_of(laid, plan))
        return (Move){.kind = EDIT_CLEAR};
    for (int i = 0; i < laid->count; i++)
        if (laid->points[i].gear != plan->points[i].gear)
            return make_at(mind, laid->points[i].spot,
                           (Move){.kind = EDIT_GEAR, .args = {i, (int)plan->points[i].gear}});
    if (laid->count < plan->count) {
        Spot next = plan->points[laid->count].spot;
        return make_at(mind, next, edit_at(EDIT_LAY, laid->count - 1, next));
    }
    /* If it is back in the editor after flying the plan, the plan failed. */
    Move move = {.kind = mind->tried ? COURIER_FINISH : COURIER_FLY};
    mind->tried = true;
    return move;
}

/* It waits a second, so that whoever watches has seen the usual speed. */
static bool should_boost(const Courier *courier)
{
    Trip trial = courier->trip;
    if (!courier_has_boost(courier) || courier->boost || trial.ticks < TICK_RATE ||
        trial.ticks % EDIT_TICKS)
        return false;
    return trip_boost_delivers(trial, &courier->map, courier_loop(courier),
                               courier->plan_ticks - BOOST_GAIN);
}

static bool play(const void *state, int seat, void *memory, Move *move)
{
    (void)seat;
    const Courier *courier = state;
    PilotMind *mind = memory;
    if (courier->phase == PHASE_FLYING) {
        mind->rest = READ_TICKS;
        *move = (Move){.kind = should_boost(courier) ? COURIER_BOOST : 0};
        return move->kind != 0;
    }
    if (mind->rest-- > 0)
        return false;
    if (courier->phase == PHASE_EDITING) {
        *move = edit(courier, mind);
    } else {
        /* Generated maps have no end, so it stops at one, and a seed stands for a map. */
        *move =
            (Move){.kind = courier->source == SOURCE_GENERATED ? COURIER_FINISH : COURIER_GO_ON};
        mind->seated = false;
    }
    mind->rest = move->kind ? EDIT_TICKS : KEY_TICKS;
    return move->kind != 0;
}

const Bot courier_bots[] = {
    {.name = "planner", .about = "lays each map's solution, or searches for one", .play = play},
    {0}};
