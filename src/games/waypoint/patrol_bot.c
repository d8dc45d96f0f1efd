/* The bot shows the sandbox off from a script, which leaves all as it found it and so can repeat.
 */
#include "patrol.h"

#define KEY_TICKS 7

typedef struct {
    int speed, rate; /* to dial first */
    Spot cursor;     /* where to go next */
    int key;         /* to press there, or 0 */
    int seconds;     /* to watch afterwards */
} Cue;

static const Cue script[] = {
    {9, 3, {19, 16}, 0, 7},     /* wide turns */
    {9, 3, {19, 16}, 'm', 7},   /* the same corners, snapped */
    {9, 3, {19, 16}, 'm', 0},   /* smooth again */
    {9, 3, {25, 12}, K_ACT, 3}, /* a new waypoint */
    {9, 3, {25, 12}, K_ACT, 0}, /* picked up, */
    {9, 3, {17, 7}, K_ACT, 8},  /* and put down elsewhere */
    {12, 2, {17, 7}, 'x', 10},  /* deleted, at a speed that barely makes the corners */
    {PATROL_SPEED, PATROL_RATE, {19, 16}, 0, 6},
};

static bool play(const void *state, void *memory, Input *input)
{
    const Patrol *patrol = state;
    PatrolMind *mind = memory;
    const Cue *cue = &script[mind->cue];
    if (mind->rest-- > 0)
        return false;
    mind->rest = KEY_TICKS;
    if (patrol->speed != cue->speed) {
        *input = input_key(patrol->speed < cue->speed ? '+' : '-');
    } else if (patrol->rate != cue->rate) {
        *input = input_key(patrol->rate < cue->rate ? ']' : '[');
    } else if (!editor_key_towards(&patrol->editor, cue->cursor, input)) {
        *input = input_key(cue->key);
        mind->rest += cue->seconds * TICK_RATE;
        mind->cue = (mind->cue + 1) % COUNT(script);
    }
    return input->key != 0;
}

const Bot patrol_bots[] = {{"guide", "tries each of the controls in turn", play}, {0}};
