#include "rehearsal.h"

#include <assert.h>
#include <string.h>

#include "course.h"
#include "raid.h"

#define TICKS_MAX (300 * TICK_RATE) /* Shocks could hold a raider for ever */
#define ENDLESS_HULL 100000
#define FOLLOWED_MAX (4 * RAIDER_MAX)

/* For each breed, the one that is nearest the base, and so the next to strike. */
static void find_leaders(const Defend *trial, Raider leaders[BREED_COUNT])
{
    int least[BREED_COUNT] = {0};
    for (const Raider *raider = trial->raiders; raider < trial->raiders + trial->raider_count;
         raider++) {
        int to_go = raider_to_go(raider, &trial->land);
        if (!least[raider->breed] || to_go < least[raider->breed]) {
            least[raider->breed] = to_go;
            leaders[raider->breed] = *raider;
        }
    }
}

/* The share of its route that each harmful raider has travelled, by its serial after `first`. */
static void follow_raiders(const Defend *trial, int first, double shares[FOLLOWED_MAX])
{
    for (const Raider *raider = trial->raiders; raider < trial->raiders + trial->raider_count;
         raider++) {
        int number = raider->serial - first - 1;
        if (number >= 0 && number < FOLLOWED_MAX && raider_breed(raider)->harm)
            shares[number] = (double)raider->travelled /
                             (raider->travelled + raider_to_go(raider, &trial->land));
    }
}

static int mean_percent(const double shares[FOLLOWED_MAX])
{
    double sum = 0;
    int count = 0;
    for (int i = 0; i < FOLLOWED_MAX; i++) {
        sum += shares[i];
        count += shares[i] > 0;
    }
    return nearest_int(100 * sum / max_int(count, 1));
}

Rehearsal rehearse(const Defend *defend)
{
    assert(defend->phase <= DEFEND_RAID);
    Rehearsal result = {0};
    Defend trial = *defend;
    trial.crews->hurry = false;
    if (trial.phase == DEFEND_LULL) {
        trial.raises = 0;
        course_call(&trial);
    }
    trial.hull = ENDLESS_HULL;
    Raider leaders[BREED_COUNT] = {0};
    int strikers = 0;
    double shares[FOLLOWED_MAX] = {0};
    while (trial.phase == DEFEND_RAID && trial.clock < TICKS_MAX) {
        memset(trial.leaks, 0, sizeof trial.leaks);
        find_leaders(&trial, leaders);
        result.close |= raid_threatens(&trial);
        follow_raiders(&trial, defend->serial, shares);
        for (int i = 0; i < trial.tower_count; i++)
            result.busy[i] |= trial.towers[i].target != 0;
        course_tick(&trial, (Lag){0});
        for (int breed = 0; breed < BREED_COUNT; breed++) {
            result.leaks[leaders[breed].route][breed] += trial.leaks[breed];
            result.through += turret_breeds[breed].harm ? trial.leaks[breed] : 0;
            result.harm += trial.leaks[breed] * turret_breeds[breed].harm;
            if (trial.leaks[breed] && turret_breeds[breed].harm && strikers < STRIKERS_MAX)
                result.strikers[strikers++] = leaders[breed].serial;
        }
    }
    result.advance = mean_percent(shares);
    return result;
}

Rehearsal rehearse_tilt(const Defend *defend, int plot, Jack jack)
{
    Defend trial = *defend;
    trial.towers[defend_tower_at(defend, plot)].jack = jack;
    return rehearse(&trial);
}

int rehearsal_threats(const Rehearsal *rehearsal, const Defend *defend, int serials[THREATS_MAX])
{
    int count = 0;
    for (int i = 0; i < STRIKERS_MAX && count < THREATS_MAX && !raid_boss(defend); i++)
        if (defend_raider(defend, rehearsal->strikers[i]) >= 0)
            serials[count++] = rehearsal->strikers[i];
    return count;
}
