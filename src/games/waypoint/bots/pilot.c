/* The pilot plays the star hunt as a player with a mouse would, looking a little way ahead. */
#include "../rules/patrol.h"
#include "bots.h"

#define KEY_TICKS 30
#define READ_TICKS (2 * TICK_RATE)
#define SIGHT_TICKS 50
#define STAR_WORTH 100
#define LIFE_WORTH 1000

static double promise(const Hunt *hunt, Spot spot)
{
    Hunt then = *hunt;
    hunt_steer(&then, spot);
    int tick = 0;
    for (; tick < SIGHT_TICKS && then.phase == HUNT_FLYING; tick++)
        hunt_tick(&then);
    if (then.phase == HUNT_WRECKED)
        return tick - LIFE_WORTH;
    Vec3 star = spot_middle(hunt_nearest_star(&then));
    return STAR_WORTH * (hunt->stars.count - then.stars.count) -
           vec_distance(then.drone.place, star);
}

static Spot choose(const Hunt *hunt)
{
    Spot best = hunt_nearest_star(hunt), here = spot_under(hunt->drone.place);
    double most = promise(hunt, best) + 1; /* so that it does not fidget */
    for (int i = 0; i < 9; i++) {
        Spot spot = spot_clamped(
            (Spot){here.x + (i % 3 - 1) * 2 * HUNT_STRIDE, here.y + (i / 3 - 1) * 2 * HUNT_STRIDE});
        if (i == 4)
            spot = hunt_waypoint(hunt);
        double worth = promise(hunt, spot) + 2 * (i == 4);
        if (worth > most) {
            most = worth;
            best = spot;
        }
    }
    return best;
}

static bool play(const void *state, int seat, void *memory, Move *move)
{
    (void)seat;
    const Hunt *hunt = &((const Patrol *)state)->hunt;
    PilotMind *mind = memory;
    if (hunt->phase == HUNT_CLEARED || hunt->phase == HUNT_WRECKED)
        mind->rest = READ_TICKS;
    if (mind->rest-- > 0)
        return false;
    mind->rest = KEY_TICKS;
    if (!hunt_is_steerable(hunt)) {
        *move = (Move){.kind = PATROL_HUNT};
        return true;
    }
    Spot spot = choose(hunt);
    *move = edit_at(EDIT_LAY, 0, spot);
    return hunt->phase == HUNT_READY || !spot_equal(spot, hunt_waypoint(hunt));
}

const Bot patrol_bots[] = {
    {.name = "pilot", .about = "hunts stars, looking a second ahead", .play = play}, {0}};
