/* The hunt's bots. Two try moves out on a copy of the game: one at once, and one as late as a
 * person would. */
#include "../rules/hunt.h"
#include "bots.h"

#define LOOK_TICKS 30
#define READ_TICKS TICK_RATE
#define SIGHT_TICKS 50
#define REACTION_TICKS 24 /* which the cadet allows for, though it may be out by half */
#define KEY_TICKS 8
#define BURST 2 /* arrows each way */
#define STAR_WORTH 100
#define LIFE_WORTH 1000

static int run(Hunt *hunt, int ticks)
{
    int tick = 0;
    for (; tick < ticks && hunt->phase == HUNT_FLYING; tick++)
        hunt_tick(hunt, (Lag){0});
    return tick;
}

/* The way to the nearest star, which is the longer for any rock across it. */
static double way_left(const Hunt *hunt)
{
    Vec3 place = hunt->drone.place, way = vec_sub(spot_middle(hunt_nearest_star(hunt)), place);
    double length = vec_length(way), left = length;
    for (int step = 1; step < length; step++)
        if (map_is_solid(hunt_tile(hunt, spot_under(vec_along(place, way, step / length)))))
            left += HUNT_STRIDE;
    return left;
}

/* Of flying on from there. */
static double promise(Hunt *then)
{
    int ticks = run(then, SIGHT_TICKS);
    double worth = -STAR_WORTH * then->stars.count;
    return then->phase == HUNT_WRECKED ? ticks - 2 * LIFE_WORTH : worth - way_left(then);
}

static double promise_of(Hunt then, Move move)
{
    hunt_move(&then, &move);
    return promise(&then);
}

static bool is_due(const Hunt *hunt, HunterMind *mind)
{
    if (!hunt_is_steerable(hunt))
        *mind = (HunterMind){.rest = READ_TICKS};
    return mind->rest-- <= 0;
}

static bool play_pilot(const void *state, int seat, void *memory, Move *move)
{
    (void)seat;
    const Hunt *hunt = state;
    HunterMind *mind = memory;
    if (!is_due(hunt, mind))
        return false;
    mind->rest = hunt_is_lesson(hunt) ? LOOK_TICKS / 2 : LOOK_TICKS;
    *move = (Move){.kind = HUNT_TO_STAR};
    double most = promise_of(*hunt, *move) + 1; /* so that it does not fidget */
    Spot here = spot_under(hunt->drone.place);
    for (int i = 0; i < 9; i++) {
        Spot spot = spot_clamped(
            (Spot){here.x + (i % 3 - 1) * 2 * HUNT_STRIDE, here.y + (i / 3 - 1) * 2 * HUNT_STRIDE});
        Move trial = {.kind = HUNT_PLACE, .args = {spot.x, spot.y}};
        double worth = i == 4 ? most : promise_of(*hunt, trial);
        if (worth > most) {
            most = worth;
            *move = trial;
        }
    }
    return true;
}

/* The next key of a burst; or no move, once it is spent. */
static Move press(HunterMind *keys)
{
    int across = clamp_int(keys->across, -1, 1), down = across ? 0 : clamp_int(keys->down, -1, 1);
    Move move = {.kind = keys->star       ? HUNT_TO_STAR
                         : across || down ? HUNT_STEP
                                          : 0,
                 .args = {across, down}};
    *keys = (HunterMind){KEY_TICKS, keys->across - across, keys->down - down, false};
    return move;
}

static double promise_of_burst(Hunt then, HunterMind keys)
{
    run(&then, REACTION_TICKS);
    for (Move move = press(&keys); move.kind; move = press(&keys)) {
        hunt_move(&then, &move);
        run(&then, KEY_TICKS);
    }
    return promise(&then);
}

static bool play_cadet(const void *state, int seat, void *memory, Move *move)
{
    (void)seat;
    const Hunt *hunt = state;
    HunterMind *mind = memory;
    if (!is_due(hunt, mind))
        return false;
    *move = press(mind);
    if (move->kind)
        return true;
    int side = 2 * BURST + 1;
    mind->star = true;
    double most = promise_of_burst(*hunt, *mind) + 1;
    for (int i = 0; i < side * side; i++) {
        HunterMind keys = {.across = i % side - BURST, .down = i / side - BURST};
        bool idle = !keys.across && !keys.down && hunt->phase == HUNT_READY;
        double worth = idle ? most : promise_of_burst(*hunt, keys);
        if (worth > most) {
            most = worth;
            *mind = keys;
        }
    }
    Rng nerves = rng_seeded((uint64_t)hunt->beat);
    mind->rest = rng_int(&nerves, REACTION_TICKS / 2, 3 * REACTION_TICKS / 2);
    return false;
}

static bool play_masher(const void *state, int seat, void *memory, Move *move)
{
    (void)seat;
    HunterMind *mind = memory;
    if (!is_due(state, mind))
        return false;
    mind->star = true;
    *move = press(mind);
    return true;
}

const Bot hunt_bots[] = {
    {.name = "pilot", .about = "clicks at once, looking a second ahead", .play = play_pilot},
    {.name = "cadet", .about = "presses keys in bursts, 0.2 to 0.6 s late", .play = play_cadet},
    {.name = "masher", .about = "presses nothing but Space", .play = play_masher},
    {0}};
