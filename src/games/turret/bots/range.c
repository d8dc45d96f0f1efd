/* Each bursts the balloon, and then flies one rescue after another. */
#include "../rules/range.h"
#include "../rules/gunner.h"
#include "bots.h"

#define BEAT_TICKS 24
#define FORESIGHT_TICKS 100
#define ENCORE_BEATS 10 /* for which a result stays up */

/* The way to a full load and back, climbing to that height to cross. */
static Vec3 errand(const Rescue *rescue, int load, int height)
{
    int raft = RESCUE_RAFTS - 1;
    while (raft >= 0 && !rescue->rafts[raft])
        raft--;
    bool homeward = raft < 0 || rescue->aboard >= load || (rescue->aboard && rescue->place.x < 0);
    int x = homeward ? RESCUE_SHIP : rescue_raft_x(raft);
    if (rescue->place.x * x > 0 && fabs(rescue->place.x) > RESCUE_STEP_X)
        return vec3(x, RESCUE_LOW, 0);
    return vec3(rescue->place.y < height - 2 * RESCUE_STEP_Y ? rescue->place.x : x, height, 0);
}

/* It sees what a player does: the shells in the air, and the line on which the gun is laid. */
static bool is_clear(const Rescue *rescue, Vec3 mark)
{
    Rescue trial = *rescue;
    rescue_steer(&trial, nearest_int(mark.x), nearest_int(mark.y));
    for (int i = 0; i < FORESIGHT_TICKS && (trial.shell_count || gunner_is_laid(&trial)); i++) {
        trial.reload += !gunner_is_laid(&trial);
        rescue_tick(&trial);
    }
    return trial.lives == rescue->lives;
}

static Vec3 dodge(const Rescue *rescue, Vec3 mark)
{
    static const int ways[][2] = {{0, 0},  {0, 1}, {0, -1}, {1, 0},  {-1, 0}, {0, 2},
                                  {0, -2}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    if (is_clear(rescue, mark))
        return mark;
    for (int i = 0; i < COUNT(ways); i++) {
        Vec3 aside =
            vec_add(rescue->place, vec3(ways[i][0] * RESCUE_STEP_X, ways[i][1] * RESCUE_STEP_Y, 0));
        if (is_clear(rescue, aside))
            return aside;
    }
    return mark;
}

static bool play(const Range *range, int *clock, Move *move, int load, int height, bool looks)
{
    const Rescue *rescue = &range->rescue;
    *clock = (*clock + 1) % (BEAT_TICKS * (rescue->phase == RESCUE_OVER ? ENCORE_BEATS : 1));
    if (*clock)
        return false;
    if (rescue->phase == RESCUE_READY || rescue->phase == RESCUE_FLYING) {
        Vec3 mark = errand(rescue, load, height);
        mark = looks ? dodge(rescue, mark) : mark;
        *move = (Move){.kind = RANGE_STEER, .args = {nearest_int(mark.x), nearest_int(mark.y)}};
    } else if (rescue->phase || !range->salvo.count) {
        move->kind =
            rescue->phase || range->shots ? RANGE_RESCUE : range_would_hit(range) * RANGE_FIRE;
    }
    return move->kind;
}

static bool ordinary(const void *state, int seat, void *mind, Move *move)
{
    (void)seat;
    return play(state, mind, move, RESCUE_SEATS, RESCUE_HIGH - 1, true);
}

static bool timid(const void *state, int seat, void *mind, Move *move)
{
    (void)seat;
    return play(state, mind, move, 1, RESCUE_HIGH - 1, true);
}

static bool blind(const void *state, int seat, void *mind, Move *move)
{
    (void)seat;
    return play(state, mind, move, RESCUE_SEATS, RESCUE_HIGH - 1, false);
}

static bool lazy(const void *state, int seat, void *mind, Move *move)
{
    (void)seat;
    return play(state, mind, move, RESCUE_SEATS, RESCUE_LOW, false);
}

const Bot range_bots[] = {
    {.name = "ordinary", .about = "flies full loads high over, and dodges", .play = ordinary},
    {.name = "timid", .about = "carries one at a time", .play = timid},
    {.name = "blind", .about = "never dodges", .play = blind},
    {.name = "lazy", .about = "marks only the rafts and the ship", .play = lazy},
    {0},
};
