/* Each flies with the arrow keys, and sees only the lines and shells that a player does. */
#include "../rules/flight.h"
#include "../rules/journey.h"
#include "../rules/ordnance.h"
#include "bots.h"

#define FORESIGHT_TICKS 150
#define PATIENCE_TICKS (40 * TICK_RATE) /* for luring, where that is not required */

typedef struct {
    int beat;     /* ticks from key to key */
    int reaction; /* ticks for which a line is shown before it is seen */
    bool dodges, lures;
} Pilot;

static Vec3 errand(const Rescue *rescue, const Pilot *pilot)
{
    const RescueMission *mission = rescue_mission(rescue);
    int x = mission->ship, least = 2 * RESCUE_FAR;
    bool last_load = rescue->aboard && rescue->saved + rescue->aboard == mission->goal;
    if (rescue_armour(rescue) && (rescue->saved == mission->goal ||
                                  (pilot->lures && last_load && rescue->clock < PATIENCE_TICKS)))
        return ordnance_bait(rescue, rescue->place);
    for (int i = 0; i < mission->berth_count && rescue->aboard < RESCUE_SEATS; i++) {
        int far = nearest_int(fabs(mission->berths[i] - rescue->place.x));
        if (rescue->waiting[i] && far < least) {
            x = mission->berths[i];
            least = far;
        }
    }
    return vec3(x, RESCUE_LOW, 0);
}

/* With no new shot, and with any line that is too fresh to have been seen left out. */
static bool is_clear(const Rescue *rescue, const Pilot *pilot, const int key[2])
{
    Rescue trial = *rescue;
    int unseen = rescue_mission(rescue)->warning - pilot->reaction;
    bool laid = false;
    trial.shots = 1;
    for (int i = 0; i < MISSION_GUNS; i++) {
        if (trial.gunners[i].reload >= unseen)
            trial.gunners[i].stun = FORESIGHT_TICKS;
        laid |= !trial.gunners[i].stun && trial.gunners[i].armour;
    }
    if (!laid && !trial.shell_count)
        return true;
    rescue_nudge(&trial, key[0], key[1]);
    for (int i = 0; i < FORESIGHT_TICKS && trial.hull == rescue->hull; i++)
        rescue_tick(&trial, 0);
    return trial.hull == rescue->hull;
}

static Move steer(const Rescue *rescue, const Pilot *pilot)
{
    Vec3 to = errand(rescue, pilot);
    int east = clamp_int(nearest_int((to.x - rescue->mark_x) / RESCUE_STEP_X), -1, 1);
    int up = clamp_int(nearest_int((to.y - rescue->mark_y) / RESCUE_STEP_Y), -1, 1);
    const int keys[][2] = {{east, east ? 0 : up}, {0, 0}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    int choice = 0;
    while (pilot->dodges && choice < COUNT(keys) && !is_clear(rescue, pilot, keys[choice]))
        choice++;
    choice %= COUNT(keys);
    return (Move){.kind = JOURNEY_NUDGE, .args = {keys[choice][0], keys[choice][1]}};
}

static bool play(const Journey *journey, int *clock, Move *move, Pilot pilot)
{
    const Rescue *rescue = &journey->rescue;
    *clock = (*clock + 1) % pilot.beat;
    if (*clock)
        return false;
    if (rescue->phase <= RESCUE_FLYING)
        *move = steer(rescue, &pilot);
    else if (rescue->phase == RESCUE_WON)
        move->kind = JOURNEY_GO_ON;
    return move->kind;
}

static bool ordinary(const void *state, int seat, void *mind, Move *move)
{
    (void)seat;
    return play(state, mind, move, (Pilot){.beat = 20, .dodges = true, .lures = true});
}

static bool human(const void *state, int seat, void *mind, Move *move)
{
    (void)seat;
    return play(state, mind, move, (Pilot){.beat = 30, .reaction = 30, .dodges = true});
}

static bool blind(const void *state, int seat, void *mind, Move *move)
{
    (void)seat;
    return play(state, mind, move, (Pilot){.beat = 30});
}

const Bot rescue_bots[] = {
    {.name = "ordinary", .about = "dodges, and lures shells into the TNT", .play = ordinary},
    {.name = "human", .about = "two keys a second; sees a line half a second late", .play = human},
    {.name = "blind", .about = "two keys a second, and never dodges", .play = blind},
    {0},
};
