/* The hunt's bots, which press the keys that a player has. */
#include "../rules/hunt.h"
#include "bots.h"

#define READ_TICKS TICK_RATE
#define THINK_TICKS 15
#define PRIZE_WORTH 100
#define COVER_WORTH 15
#define LIFE_WORTH 10000
#define WARY 4.0 /* units from a seeker */

/* From each point of the lattice to a goal, plus one; or 0 if there is no way. */
typedef struct {
    uint8_t strides[GRID_HEIGHT][GRID_WIDTH];
} StrideChart;

static bool is_open(const Map *map, Spot from, const int *way)
{
    for (int i = 1; i <= HUNT_STRIDE; i++)
        if (map_is_solid(map_tile(map, (Spot){from.x + i * way[0], from.y + i * way[1]})))
            return false;
    return true;
}

/* The Warden, or else the nearest; NULL if there is none. */
static const Seeker *quarry_of(const Hunt *hunt)
{
    const Seeker *quarry = NULL;
    double least = INFINITY;
    for (const Seeker *seeker = hunt->seekers; seeker < hunt->seekers + hunt->seeker_count;
         seeker++) {
        double gap = seeker->kind == SEEKER_WARDEN
                         ? 0
                         : vec_distance(seeker->drone.place, hunt->drone.place);
        if (!seeker->wreck && gap < least) {
            least = gap;
            quarry = seeker;
        }
    }
    return quarry;
}

/* The kegs if they can be rammed, or else the bolts, or else the far side of each keg. */
static Route goals_of(const Hunt *hunt)
{
    const Seeker *quarry = quarry_of(hunt);
    if (hunt->charge || !quarry)
        return hunt->kegs;
    if (hunt->bolts.count)
        return hunt->bolts;
    Route lures = hunt->kegs;
    for (int i = 0; i < lures.count; i++) {
        Vec3 keg = spot_middle(lures.points[i].spot);
        lures.points[i].spot = hunt_square(
            vec_along(keg, hunt_way(hunt_bearing(quarry->drone.place, keg)), HUNT_STRIDE));
    }
    return lures;
}

static StrideChart chart_of(const Hunt *hunt)
{
    StrideChart chart = {0};
    Route goals = goals_of(hunt);
    Spot found[GRID_HEIGHT * GRID_WIDTH];
    int count = 0;
    for (; count < goals.count; count++) {
        found[count] = hunt_stride(goals.points[count].spot, 0, 0);
        chart.strides[found[count].y][found[count].x] = 1;
    }
    for (int next = 0; next < count; next++)
        for (int key = 0; key < HUNT_ARROWS; key++) {
            Spot from = found[next],
                 to = hunt_stride(from, hunt_keys[key].args[0], hunt_keys[key].args[1]);
            if (chart.strides[to.y][to.x] || route_find(&hunt->kegs, to) >= 0 ||
                !is_open(hunt_map(hunt), from, hunt_keys[key].args))
                continue;
            chart.strides[to.y][to.x] = (uint8_t)(chart.strides[from.y][from.x] + 1);
            found[count++] = to;
        }
    return chart;
}

static double worth_of(const Hunt *then, const StrideChart *chart)
{
    Spot at = hunt_stride(hunt_square(then->drone.place), 0, 0);
    int strides = chart->strides[at.y][at.x];
    double worth =
        PRIZE_WORTH * (4 * then->hits + (then->charge > 0) - then->stars.count + then->wrecks -
                       3 * then->kegs.count * (then->round < STAGE_COUNT)) -
        HUNT_STRIDE * (strides ? strides : GRID_HEIGHT);
    const Seeker *quarry = quarry_of(then);
    if (quarry && seeker_course(then, quarry, &(Vec3){0}) >= 0)
        worth += COVER_WORTH;
    for (int i = 0; i < then->seeker_count && !then->charge; i++)
        if (!then->seekers[i].wreck)
            worth -=
                3 * fmax(WARY - vec_distance(then->drone.place, then->seekers[i].drone.place), 0);
    return worth;
}

/* Chance keeps it from pacing for ever, and more of it once a round drags on. */
static Move best_key(const Hunt *hunt, bool far_sighted)
{
    StrideChart chart = chart_of(hunt);
    Rng whim = rng_seeded((uint64_t)hunt->clock);
    bool restless = hunt->clock > 12 * TICK_RATE && hunt->clock / (2 * TICK_RATE) % 3 == 0;
    Move best = hunt_keys[0];
    double most = -INFINITY;
    for (int key = 0; key < HUNT_KEYS; key++) {
        Hunt then = *hunt;
        bool alive = hunt_survives(&then, &hunt_keys[key]);
        double worth = worth_of(&then, &chart) + rng_real(&whim, 0, restless ? 30 : 2);
        if (!alive)
            worth -= 2 * LIFE_WORTH;
        else if (far_sighted && worth > most && !hunt_can_last(&then, 2))
            worth -= LIFE_WORTH;
        if (worth > most) {
            most = worth;
            best = hunt_keys[key];
        }
    }
    return best;
}

static bool is_due(const Hunt *hunt, HunterMind *mind)
{
    if (!hunt_is_steerable(hunt))
        mind->rest = READ_TICKS;
    if (mind->rest-- > 0)
        return false;
    mind->rest = THINK_TICKS;
    return true;
}

static bool play_looking(const Hunt *hunt, HunterMind *mind, Move *move, bool far_sighted)
{
    if (hunt->phase == HUNT_FLYING || !is_due(hunt, mind))
        return false;
    *move = best_key(hunt, far_sighted);
    return true;
}

static bool play_pilot(const void *state, int seat, void *memory, Move *move)
{
    (void)seat;
    return play_looking(state, memory, move, true);
}

static bool play_cadet(const void *state, int seat, void *memory, Move *move)
{
    (void)seat;
    return play_looking(state, memory, move, false);
}

static bool play_drifter(const void *state, int seat, void *memory, Move *move)
{
    (void)seat;
    const Hunt *hunt = state;
    if (hunt->phase == HUNT_FLYING || !is_due(hunt, memory))
        return false;
    Rng whim = hunt->rng;
    whim = rng_seeded(rng_next(&whim) + (uint64_t)hunt->clock);
    for (int tries = 0; tries < 4 * HUNT_KEYS; tries++) {
        Hunt then = *hunt;
        *move = hunt_keys[rng_int(&whim, 0, HUNT_KEYS - 1)];
        if (hunt_survives(&then, move))
            break;
    }
    return true;
}

const Bot hunt_bots[] = {
    {.name = "pilot", .about = "looks three keys ahead", .play = play_pilot},
    {.name = "cadet", .about = "makes for the far side of a keg", .play = play_cadet},
    {.name = "drifter",
     .about = "takes any step that is not marked as fatal",
     .play = play_drifter},
    {0}};
