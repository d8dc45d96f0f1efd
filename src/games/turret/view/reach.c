#include "reach.h"

#include "../rules/cover.h"

#define FEEBLE_PERCENT 50 /* of its damage */
#define USEFUL_STEPS 3
#define AMPLE_STEPS 10

static bool reaches(const Defend *defend, const Tower *tower, Jack jack, int flight, int steps)
{
    Tower tilted = tower_tilted(tower, &defend->land, jack);
    return cover_steps(defend, &tilted, defend_wave_in_hand(defend), flight) >= steps;
}

Cover reach_cover(const Defend *defend, const Tower *tower, int flight)
{
    BreedId breed = defend_current_wave(defend)->flights[flight].breed;
    if (tower->weapon != WEAPON_BEAM && cover_unseen(defend, defend_wave_in_hand(defend), flight))
        return COVER_UNSEEN;
    if (reaches(defend, tower, tower->jack, flight, AMPLE_STEPS))
        return tower_percent_against(tower, breed) < FEEBLE_PERCENT ? COVER_FEEBLE : COVER_HIT;
    if (reaches(defend, tower, tower->jack, flight, USEFUL_STEPS))
        return COVER_BRIEF;
    if (reaches(defend, tower, JACK_BACK, flight, USEFUL_STEPS))
        return COVER_HIGH;
    if (reaches(defend, tower, JACK_FORWARD, flight, USEFUL_STEPS))
        return COVER_LOW;
    if (reaches(defend, tower, JACK_LEVEL, flight, USEFUL_STEPS))
        return tower->jack == JACK_FORWARD ? COVER_HIGH : COVER_LOW;
    return COVER_FAR;
}

Coverage reach_coverage(const Defend *defend, const Tower *tower)
{
    const Wave *wave = defend_current_wave(defend);
    Coverage coverage = {0};
    for (int i = 0; i < wave_flights(wave); i++) {
        BreedId breed = wave->flights[i].breed;
        Cover cover = turret_breeds[breed].harm ? reach_cover(defend, tower, i) : COVER_ABSENT;
        if (cover > coverage.breeds[breed])
            coverage.breeds[breed] = cover;
    }
    return coverage;
}
