#include "spoils.h"

#define POINTS_FOR_SCRAP 10

/* The points are paid again, and the rockets come a step nearer. */
static void reward_coup(Defend *defend, const Raider *raider, int seat, int points)
{
    Crew *crew = &defend->crews[seat];
    defend_award(defend, seat, points);
    crew->bonus = min_int(crew->bonus + points, DEFEND_COUNT_MAX);
    defend->reloading -= defend->reloading > 0;
    defend_blast(defend, BLAST_COUP, raider->place, raider->place, 0);
}

void spoils_collect(Defend *defend, const Raider *raider, int seat)
{
    const Breed *breed = raider_breed(raider);
    int points =
        breed->bounty * POINTS_FOR_SCRAP * defend_multiplier(defend) * (1 + defend->raises);
    defend_award(defend, seat, points);
    if (breed_wants_lock(raider->breed) && defend_grips(defend, seat, raider))
        reward_coup(defend, raider, seat, points);
    if (raider->breed == BREED_BARON) /* or the waves after it would never have rockets */
        defend->reloading = 0;
    defend->streak = min_int(defend->streak + 1, STREAK_MAX);
    Vec3 ground =
        track_place(&defend->land.tracks[raider->route], (double)raider->travelled / TRAVEL_UNIT);
    int extra = defend_has_card(defend, seat, CARD_BOUNTY) ? (breed->bounty + 1) / 2 : 0;
    defend_blast(defend, breed->boss ? BLAST_WRECK : BLAST_KILL, raider->place, ground,
                 defend_pay(defend, breed->bounty + extra));
    if (defend_has_card(defend, seat, CARD_GUNPOWDER))
        defend_blast(defend, BLAST_FUSE, raider->place, raider->place, seat);
}
