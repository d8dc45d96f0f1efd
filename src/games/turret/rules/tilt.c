#include "tilt.h"

#include "cover.h"

#define GAIN_MAX 999
#define GUARD_STEPS 15 /* that other guns reach, to halve the worth of a flight */

/* What a step of each flight's route is worth to this gun: the health that it could take, and more
 * where the other guns do little. */
static void weigh_flights(const Defend *defend, const Tower *tower, double weights[FLIGHT_MAX])
{
    const Wave *wave = defend_current_wave(defend);
    for (int i = 0; i < wave_flights(wave); i++) {
        const Flight *flight = &wave->flights[i];
        const Breed *breed = &turret_breeds[flight->breed];
        int guarded = 100 * GUARD_STEPS;
        for (const Tower *other = defend->towers; other < defend->towers + defend->tower_count;
             other++) {
            Tower settled = tower_tilted(other, &defend->land, other->jack);
            guarded += other->plot == tower->plot
                           ? 0
                           : tower_percent_against(other, flight->breed) *
                                 cover_steps(defend, &settled, defend_wave_in_hand(defend), i);
        }
        double health = breed->harm ? flight->count * breed_work(breed) : 0;
        weights[i] = health * breed->speed * tower_percent_against(tower, flight->breed) / guarded;
    }
}

/* What all the flights are worth to the gun at that tilt. */
static double weigh(const Defend *defend, const Tower *tower, Jack jack, const double *weights)
{
    Tower tilted = tower_tilted(tower, &defend->land, jack);
    double sum = 0;
    for (int i = 0; i < wave_flights(defend_current_wave(defend)); i++)
        sum += weights[i] * cover_steps(defend, &tilted, defend_wave_in_hand(defend), i);
    return sum;
}

TiltAdvice tilt_advice(const Defend *defend, const Tower *tower)
{
    static const Jack jacks[] = {JACK_LEVEL, JACK_FORWARD, JACK_BACK};
    double weights[FLIGHT_MAX] = {0};
    weigh_flights(defend, tower, weights);
    double now = weigh(defend, tower, tower->jack, weights), most = now;
    TiltAdvice advice = {0};
    for (const Jack *jack = jacks; jack < jacks + COUNT(jacks); jack++) {
        double sum = weigh(defend, tower, *jack, weights);
        if (sum <= most)
            continue;
        most = sum;
        advice = (TiltAdvice){*jack, (int)fmin(100 * (sum - now) / fmax(now, 1), GAIN_MAX)};
    }
    return advice;
}
