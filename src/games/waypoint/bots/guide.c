/* The guide shows the sandbox off from a script, which leaves all as it found it and so repeats. */
#include "../rules/patrol.h"
#include "bots.h"

#define KEY_TICKS 7

typedef struct {
    int speed, rate; /* to dial first */
    Spot spot;       /* where to go next */
    int kind;        /* of move to make there, or 0; EDIT_CARRY is made all the way there */
    int seconds;     /* to watch afterwards */
} Cue;

static const Cue script[] = {
    {PATROL_SPEED, PATROL_RATE, {19, 16}, 0, 28}, /* a whole lap as it opens */
    {9, 3, {19, 16}, 0, 7},                       /* wide turns */
    {9, 3, {19, 16}, PATROL_STEER, 7},            /* the same corners, snapped */
    {9, 3, {19, 16}, PATROL_STEER, 0},            /* smooth again */
    {9, 3, {25, 12}, EDIT_LAY, 3},                /* a new waypoint */
    {9, 3, {25, 12}, 0, 0},                       /* picked up, */
    {9, 3, {17, 7}, EDIT_CARRY, 8},               /* and put down elsewhere */
    {12, 2, {17, 7}, EDIT_REMOVE, 10}, /* deleted, at a speed that barely makes the corners */
    {12, 2, {17, 7}, PATROL_FIGURE, 15},
};

static Move dial(int kind, int from, int to)
{
    return (Move){.kind = kind, .args = {from < to ? from + 1 : from - 1}};
}

static bool play(const void *state, int seat, void *memory, Move *move)
{
    (void)seat;
    const Patrol *patrol = state;
    const Route *route = &patrol->editor.now.route;
    PilotMind *mind = memory;
    const Cue *cue = &script[mind->cue];
    if (mind->rest-- > 0)
        return false;
    if (!mind->seated)
        *mind = (PilotMind){.seated = true, .hand = cue->spot};
    mind->rest = KEY_TICKS;
    int under_hand = route_find(route, mind->hand);
    if (patrol->speed != cue->speed) {
        *move = dial(PATROL_DIAL_SPEED, patrol->speed, cue->speed);
    } else if (patrol->rate != cue->rate) {
        *move = dial(PATROL_DIAL_RATE, patrol->rate, cue->rate);
    } else if (hand_towards(&mind->hand, cue->spot)) {
        *move = edit_at(cue->kind == EDIT_CARRY ? EDIT_CARRY : 0, under_hand, mind->hand);
    } else {
        *move =
            edit_at(cue->kind, cue->kind == EDIT_LAY ? route->count - 1 : under_hand, mind->hand);
        mind->rest += cue->seconds * TICK_RATE;
        mind->cue = (mind->cue + 1) % COUNT(script);
    }
    return move->kind != 0;
}

const Bot patrol_bots[] = {
    {.name = "guide", .about = "tries each of the controls in turn", .play = play}, {0}};
