#include "cover.h"

#include "gunnery.h"
#include "raid.h"

#define GUARDED_STEPS 7 /* a raider is past fewer before a gun has done it much harm */

static const Breed *breed_of_flight(const Defend *defend, int wave, int flight)
{
    return &turret_breeds[defend->invasion.waves[wave].flights[flight].breed];
}

bool cover_step(const Defend *defend, const Tower *tower, const GunRating *rating, BreedId breed,
                Vec3 step)
{
    bool sunk = turret_breeds[breed].boss && raid_boss_is_down(defend);
    return tower_covers(tower, rating, &defend->land, step,
                        sunk ? ALTITUDE_LOW : turret_breeds[breed].altitude);
}

int cover_steps(const Defend *defend, const Tower *tower, int wave, int flight)
{
    const Track *track = &defend->land.tracks[defend_route(defend, wave, flight)];
    BreedId breed = defend->invasion.waves[wave].flights[flight].breed;
    GunRating rating = gunnery_rating(defend, tower);
    int reached = 0;
    for (int i = GATE_STEPS; i < track->count; i++)
        reached += cover_step(defend, tower, &rating, breed, track->steps[i]);
    return reached;
}

static bool falls_short(const Defend *defend, int wave, int flight)
{
    int reached = 0;
    for (int gun = 0; gun < defend->tower_count && reached < GUARDED_STEPS; gun++)
        reached += cover_steps(defend, &defend->towers[gun], wave, flight);
    return breed_of_flight(defend, wave, flight)->harm && reached < GUARDED_STEPS;
}

bool cover_unseen(const Defend *defend, int wave, int flight)
{
    if (defend->invasion.waves[wave].flights[flight].breed != BREED_GHOST)
        return false;
    for (const Tower *tower = defend->towers; tower < defend->towers + defend->tower_count; tower++)
        if (tower->weapon == WEAPON_BEAM && cover_steps(defend, tower, wave, flight))
            return false;
    return true;
}

const Flight *cover_first_gap(const Defend *defend, int wave)
{
    const Wave *plan = &defend->invasion.waves[wave];
    for (int i = 0; i < wave_flights(plan); i++)
        if (cover_unseen(defend, wave, i) || falls_short(defend, wave, i))
            return &plan->flights[i];
    return NULL;
}
