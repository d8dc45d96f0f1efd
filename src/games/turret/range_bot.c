/* Shows the range off: lets the target fly, leans the base each way in turn, and fires. */
#include "range.h"

#define BEAT_TICKS 20

static bool play(const void *state, void *mind, Input *input)
{
    /* A key a beat. ! fires if the gun is on target, and a dot rests. */
    static const char routine[] = "...!.....!....RRRR..!.....!....LLLL..m..!....UUU..!....."
                                  "DDDDDD..!....UUU..m..!....LLLL..!.....!....RRRR";
    const Range *range = state;
    int *clock = mind;
    *clock = (*clock + 1) % ((COUNT(routine) - 1) * BEAT_TICKS);
    if (*clock % BEAT_TICKS)
        return false;
    int key = 0;
    switch (routine[*clock / BEAT_TICKS]) {
    case 'U': key = K_UP; break;
    case 'D': key = K_DOWN; break;
    case 'L': key = K_LEFT; break;
    case 'R': key = K_RIGHT; break;
    case 'm': key = 'm'; break;
    case '!':
        key = gun_settled(&range->gun, gun_aim_at(&range->gun, range->target)) ? K_ACT : 0;
        break;
    default: key = !range->flying ? 'f' : !range->tilting ? K_TAB : 0; break;
    }
    *input = input_key(key);
    return key != 0;
}

const Bot range_bots[] = {
    {"ordinary", "flies the target, tilts the base and fires", play},
    {0},
};
