/* Shows the range off: lets the target fly, leans the base each way in turn, and fires. */
#include "../rules/range.h"
#include "bots.h"

#define BEAT_TICKS 20

static bool play(const void *state, int seat, void *mind, Move *move)
{
    (void)seat;
    /* A move a beat. Capitals tilt, m switches the slew, ! fires if the gun is on target, and a dot
     * rests. */
    static const char routine[] = "...!..........RRRR........!....LLLL..m.......UUU..!....."
                                  "DDDDDD.......UUU..m..!....LLLL........!....RRRR";
    const Range *range = state;
    int *clock = mind;
    *clock = (*clock + 1) % ((COUNT(routine) - 1) * BEAT_TICKS);
    if (*clock % BEAT_TICKS)
        return false;
    char beat = routine[*clock / BEAT_TICKS];
    switch (beat) {
    case '.': move->kind = RANGE_FLY; return !range->flying;
    case '!':
        move->kind = RANGE_FIRE;
        return gun_settled(&range->gun, gun_aim_at(&range->gun, range->target));
    case 'm': move->kind = RANGE_EASE; return true;
    default:
        *move = (Move){.kind = RANGE_TILT,
                       .args = {(beat == 'R') - (beat == 'L'), (beat == 'U') - (beat == 'D')}};
        return true;
    }
}

const Bot range_bots[] = {
    {.name = "ordinary", .about = "flies the target, tilts the base and fires", .play = play},
    {0},
};
