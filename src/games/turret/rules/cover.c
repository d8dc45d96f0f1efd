#include "cover.h"

#include "gunnery.h"
#include "raid.h"

#define SWARM_BURST 4   /* wasps that a shell catches */
#define GUARDED_STEPS 7 /* a raider is past fewer before a gun has done it much harm */

static const Breed *breed_of_flight(const Defend *defend, int wave, int flight)
{
    return &turret_breeds[defend->invasion.waves[wave].flights[flight].breed];
}

int cover_steps(const Defend *defend, const Tower *tower, int wave, int flight)
{
    const Track *track = &defend->land.tracks[defend_route(defend, wave, flight)];
    double altitude = breed_of_flight(defend, wave, flight)->altitude;
    if (breed_of_flight(defend, wave, flight)->boss && raid_boss_is_down(defend))
        altitude = ALTITUDE_LOW;
    GunRating rating = gunnery_rating(defend, tower);
    int reached = 0;
    for (int i = 0; i < track->count; i++)
        reached += tower_covers(tower, &rating, &defend->land, track->steps[i], altitude);
    return reached;
}

bool cover_reaches(const Defend *defend, const Tower *tower, int wave, int flight)
{
    return cover_steps(defend, tower, wave, flight) >= GUARDED_STEPS;
}

bool cover_falls_short(const Defend *defend, int wave, int flight, int steps)
{
    int reached = 0;
    for (int gun = 0; gun < defend->tower_count && reached < steps; gun++)
        reached += cover_steps(defend, &defend->towers[gun], wave, flight);
    return breed_of_flight(defend, wave, flight)->harm && reached < steps;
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

bool cover_unguarded(const Defend *defend, int wave, int flight)
{
    return cover_unseen(defend, wave, flight) ||
           cover_falls_short(defend, wave, flight, GUARDED_STEPS);
}

bool cover_outgunned(const Defend *defend, int wave, int flight)
{
    const Flight *plan = &defend->invasion.waves[wave].flights[flight];
    const Breed *breed = &turret_breeds[plan->breed];
    double damage = 0;
    for (const Tower *tower = defend->towers; tower < defend->towers + defend->tower_count;
         tower++) {
        Tower settled = tower_tilted(tower, &defend->land, tower->jack);
        GunRating rating = gunnery_rating(defend, tower);
        double each = cover_steps(defend, &settled, wave, flight) / breed->speed * TICK_RATE;
        double ticks = each + (plan->count - 1) * fmin(breed->gap, each);
        int burst = tower->weapon == WEAPON_FLAK && plan->breed == BREED_WASP ? SWARM_BURST : 1;
        damage += ticks / rating.reload * rating.damage * burst *
                  tower_percent_against(tower, plan->breed) / 100;
    }
    return breed->harm && damage < plan->count * raid_toughened(defend, breed->health);
}

const Flight *cover_first_gap(const Defend *defend, int wave)
{
    const Wave *plan = &defend->invasion.waves[wave];
    for (int i = 0; i < wave_flights(plan); i++)
        if (cover_unguarded(defend, wave, i))
            return &plan->flights[i];
    return NULL;
}
