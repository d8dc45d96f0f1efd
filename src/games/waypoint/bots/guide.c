/* The guide paints each figure with its hidden loop, admires it, and goes on to the next. */
#include "../rules/patrol.h"
#include "bots.h"

#define KEY_TICKS 9
#define ADMIRING_TICKS (7 * TICK_RATE)

static Move next_move(const Patrol *patrol, Spot *hand)
{
    const Route *route = &patrol->editor.now.route;
    const Pattern *pattern = &patterns[patrol->figure];
    int right = 0;
    while (right < min_int(route->count, pattern->par) &&
           spot_equal(route->points[right].spot, pattern->spots[right]))
        right++;
    if (patrol_stars(patrol) == PATROL_STARS)
        return (Move){.kind = patrol->glow > ADMIRING_TICKS ? PATROL_FIGURE : 0};
    if (patrol_brush(patrol) != pattern->brush || (right == pattern->par && right == route->count))
        return (Move){.kind = PATROL_BRUSH, .args = {pattern->brush}};
    if (right < route->count)
        return edit_at(route->count > 1 ? EDIT_REMOVE : EDIT_CARRY, right, pattern->spots[0]);
    return edit_at(hand_towards(hand, pattern->spots[right]) ? 0 : EDIT_LAY, right - 1,
                   pattern->spots[right]);
}

static bool play(const void *state, int seat, void *memory, Move *move)
{
    (void)seat;
    PilotMind *mind = memory;
    if (mind->rest++ < KEY_TICKS)
        return false;
    mind->rest = 0;
    *move = next_move(state, &mind->hand);
    return move->kind != 0;
}

const Bot patrol_bots[] = {{.name = "guide", .about = "paints each figure in par", .play = play},
                           {0}};
