/* The hunt's bots, which press the keys that a player has. */
#include "../rules/hunt.h"
#include "bots.h"

#define READ_TICKS TICK_RATE
#define LOOK_TICKS 20
#define THINK_TICKS 30
#define HOP_TICKS 36
#define PRIZE_WORTH 100
#define LIFE_WORTH 10000
#define WARY 4.0 /* units from a seeker */

static const Move keys[] = {{.kind = HUNT_STEP, .args = {1, 0}},
                            {.kind = HUNT_STEP, .args = {0, 1}},
                            {.kind = HUNT_STEP, .args = {-1, 0}},
                            {.kind = HUNT_STEP, .args = {0, -1}}};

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

/* The far side of each cage from the first lancer; or the cage, if the drone can ram it. */
static Route lures_of(const Hunt *hunt)
{
    Route lures = hunt->cages;
    const Seeker *seeker = hunt->seekers, *end = seeker + hunt->seeker_count;
    while (seeker < end && (seeker->wreck || seeker->kind != SEEKER_LANCER))
        seeker++;
    for (int i = 0; i < lures.count && seeker < end && !hunt->charge; i++) {
        Vec3 cage = spot_middle(lures.points[i].spot), away = vec_sub(cage, seeker->drone.place);
        lures.points[i].spot =
            hunt_square(vec_along(cage, away, (HUNT_STRIDE + 0.5) / fmax(vec_length(away), 1)));
    }
    return lures;
}

/* The Warden if it can be rammed, or else the stars, or else the cages, or else the bolts. */
static Route goals_of(const Hunt *hunt)
{
    Route prey = {0};
    for (int i = 0; i < hunt->seeker_count && hunt->charge && !hunt->stars.count; i++)
        if (hunt->seekers[i].kind == SEEKER_WARDEN)
            prey.points[prey.count++].spot = hunt_square(hunt->seekers[i].drone.place);
    return prey.count          ? prey
           : hunt->stars.count ? hunt->stars
           : hunt->cages.count ? lures_of(hunt)
                               : hunt->bolts;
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
        for (int key = 0; key < COUNT(keys); key++) {
            Spot from = found[next], to = hunt_stride(from, keys[key].args[0], keys[key].args[1]);
            if (chart.strides[to.y][to.x] || route_find(&hunt->cages, to) >= 0 ||
                !is_open(hunt_map(hunt), from, keys[key].args))
                continue;
            chart.strides[to.y][to.x] = (uint8_t)(chart.strides[from.y][from.x] + 1);
            found[count++] = to;
        }
    return chart;
}

/* Plays a key on a copy of the game. False if it does nothing, or loses a life. */
static bool survives(Hunt *then, const Move *key)
{
    int lives = then->lives;
    hunt_move(then, key);
    int tick = 0;
    for (; tick < HOP_TICKS && then->phase == HUNT_FLYING; tick++)
        hunt_tick(then, (Lag){0});
    return then->lives >= lives && (tick > 2 || then->phase == HUNT_CLEARED);
}

static bool has_way_out(const Hunt *hunt)
{
    for (int key = 0; key < COUNT(keys) && hunt_is_steerable(hunt); key++) {
        Hunt then = *hunt;
        if (survives(&then, &keys[key]))
            return true;
    }
    return !hunt_is_steerable(hunt);
}

static double worth_of(const Hunt *then, const StrideChart *chart)
{
    Spot at = hunt_stride(hunt_square(then->drone.place), 0, 0);
    int strides = chart->strides[at.y][at.x];
    double worth = PRIZE_WORTH * (2 * then->hits + (then->charge > 0) - then->stars.count -
                                  2 * then->cages.count) -
                   HUNT_STRIDE * (strides ? strides : GRID_HEIGHT);
    for (int i = 0; i < then->seeker_count && !then->charge; i++)
        if (!then->seekers[i].wreck)
            worth -=
                3 * fmax(WARY - vec_distance(then->drone.place, then->seekers[i].drone.place), 0);
    return worth;
}

/* A little chance keeps it from pacing between two squares for ever. */
static Move best_key(const Hunt *hunt, bool far_sighted)
{
    StrideChart chart = chart_of(hunt);
    Rng whim = rng_seeded((uint64_t)hunt->clock);
    Move best = keys[0];
    double most = -INFINITY;
    for (int key = 0; key < COUNT(keys); key++) {
        Hunt then = *hunt;
        bool alive = survives(&then, &keys[key]);
        double worth = worth_of(&then, &chart) + rng_real(&whim, 0, 2);
        if (!alive)
            worth -= 2 * LIFE_WORTH;
        else if (far_sighted && worth > most && !has_way_out(&then))
            worth -= LIFE_WORTH;
        if (worth > most) {
            most = worth;
            best = keys[key];
        }
    }
    return best;
}

static bool is_due(const Hunt *hunt, HunterMind *mind, int pause)
{
    if (!hunt_is_steerable(hunt))
        mind->rest = READ_TICKS;
    if (mind->rest-- > 0)
        return false;
    mind->rest = pause;
    return true;
}

static bool play_pilot(const void *state, int seat, void *memory, Move *move)
{
    (void)seat;
    const Hunt *hunt = state;
    if (!is_due(hunt, memory, LOOK_TICKS))
        return false;
    *move = best_key(hunt, true);
    Hunt then = *hunt;
    return hunt->phase == HUNT_READY ||
           drone_within(&hunt->drone, spot_middle(hunt->waypoint), HUNT_STRIDE / 2.0) ||
           !survives(&then, &(Move){0}) || !has_way_out(&then);
}

static bool play_cadet(const void *state, int seat, void *memory, Move *move)
{
    (void)seat;
    const Hunt *hunt = state;
    if (hunt->phase == HUNT_FLYING || !is_due(hunt, memory, THINK_TICKS))
        return false;
    *move = best_key(hunt, false);
    return true;
}

static bool play_rusher(const void *state, int seat, void *memory, Move *move)
{
    Hunt blind = *(const Hunt *)state;
    blind.seeker_count = 0;
    return play_cadet(&blind, seat, memory, move);
}

const Bot hunt_bots[] = {
    {.name = "pilot", .about = "looks two keys ahead, and seldom stops", .play = play_pilot},
    {.name = "cadet", .about = "stops to look one key ahead", .play = play_cadet},
    {.name = "rusher", .about = "makes for the stars, blind to seekers", .play = play_rusher},
    {0}};
