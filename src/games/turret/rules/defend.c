#include "defend.h"

#define SORTIE_WAVES 4

/* By the number of seats. Together a crew has more guns and scrap than one player, and raid.c makes
 * the raiders tougher to match. */
static const int gun_limits[CREW_MAX + 1] = {0, 8, 5, 4, 3};
static const int pay_percent[CREW_MAX + 1] = {0, 100, 70, 56, 46};

/* The three lists have lengths with no common factor, so a sortie comes back only after 105 days.
 */
Sortie sortie_of(Day day)
{
    enum {
        G = 1 << WEAPON_GATLING,
        F = 1 << WEAPON_FLAK,
        R = 1 << WEAPON_RAIL,
        B = 1 << WEAPON_BEAM
    };
    static const int arsenals[] = {G | F, F | R | B, G | B, F | R, G | F | B, G | R | B, G | F | R};
    static const int toughness[SITE_COUNT] = {72, 37, 45};
    Sortie sortie = {day % SITE_COUNT, WAVE_COUNT - SORTIE_WAVES, arsenals[day % COUNT(arsenals)],
                     (Weather)(day % SKY_COUNT), toughness[day % SITE_COUNT]};
    if (sortie.weather == SKY_GALE) /* the hardest sky */
        sortie.toughness = sortie.toughness * 4 / 5;
    return sortie;
}

const Site *defend_site(const Defend *defend)
{
    return &turret_sites[defend->site];
}

void defend_survey(Defend *defend)
{
    const Site *site = defend_site(defend);
    land_survey(&defend->land, site);
    defend->invasion =
        defend->varied ? invasion_drawn(site, defend->seed * SITE_COUNT + (uint64_t)defend->site)
                       : invasion_as_written(site);
    /* Ghosts would be a wall on a day with no Beam. Every such day has Flak. */
    for (int wave = 0; wave < WAVE_COUNT && !defend_offers(defend, WEAPON_BEAM); wave++) {
        Flight *flights = defend->invasion.waves[wave].flights;
        for (int i = 0; i < FLIGHT_MAX; i++)
            if (flights[i].breed == BREED_GHOST)
                flights[i].breed = BREED_BOMBER;
    }
}

int defend_route_opens(const Defend *defend, int route)
{
    int turn = 0;
    while (turn + 1 < ROUTE_COUNT && defend->invasion.order[turn] != route)
        turn++;
    return defend_site(defend)->routes[turn].opens;
}

bool defend_route_is_new(const Defend *defend)
{
    for (int route = 0; defend->wave && route < ROUTE_COUNT; route++)
        if (defend_route_opens(defend, route) == defend->wave)
            return true;
    return false;
}

bool defend_has_card(const Defend *defend, int seat, CardId card)
{
    return defend->crews[seat].cards >> card & 1;
}

const Wave *defend_next_wave(const Defend *defend)
{
    return defend->wave < WAVE_COUNT ? &defend->invasion.waves[defend->wave] : NULL;
}

int defend_wave_in_hand(const Defend *defend)
{
    return clamp_int(defend->wave - (defend->phase != DEFEND_LULL), 0, WAVE_COUNT - 1);
}

const Wave *defend_current_wave(const Defend *defend)
{
    return &defend->invasion.waves[defend_wave_in_hand(defend)];
}

Weather defend_weather(const Defend *defend)
{
    if (defend->challenge)
        return sortie_of(defend->challenge).weather;
    return defend_current_wave(defend)->weather;
}

/* The flights of a wave take the open routes in turn, from one that the seed picks. A new route is
 * used at once, and a boss takes the first, which is the longest. */
int defend_route(const Defend *defend, int wave, int flight)
{
    const Site *site = defend_site(defend);
    const Flight *flights = defend->invasion.waves[wave].flights;
    if (turret_breeds[flights[flight].breed].boss)
        return defend->invasion.order[0];
    int open = 1;
    while (open < ROUTE_COUNT && site->routes[open].opens <= wave)
        open++;
    Rng rng = rng_seeded(defend->seed + (uint64_t)(defend->site * WAVE_COUNT + wave));
    int route = site->routes[open - 1].opens == wave ? open - 1 : rng_int(&rng, 0, open - 1);
    if (turret_breeds[flights->breed].boss)
        route = 0;
    for (int i = 1; i <= flight; i++)
        route += !flights[i].escort;
    return defend->invasion.order[route % open];
}

int defend_routes_in_use(const Defend *defend)
{
    int used = 0;
    for (int i = 0; i < wave_flights(defend_current_wave(defend)); i++)
        used |= 1 << defend_route(defend, defend_wave_in_hand(defend), i);
    return used;
}

bool defend_is_held(const Defend *defend)
{
    return defend->phase == DEFEND_HELD || defend->phase == DEFEND_WON;
}

int defend_multiplier(const Defend *defend)
{
    return 1 + defend->streak / STREAK_STEP;
}

bool defend_offers(const Defend *defend, WeaponId weapon)
{
    return !defend->challenge || sortie_of(defend->challenge).weapons >> weapon & 1;
}

bool defend_grips(const Defend *defend, int seat, const Raider *raider)
{
    return defend->crews[seat].lock == raider->serial && !defend->crews[seat].biting;
}

int defend_tower_at(const Defend *defend, int plot)
{
    for (int i = 0; i < defend->tower_count; i++)
        if (defend->towers[i].plot == plot)
            return i;
    return -1;
}

int defend_raider(const Defend *defend, int serial)
{
    for (int i = 0; serial && i < defend->raider_count; i++)
        if (defend->raiders[i].serial == serial)
            return i;
    return -1;
}

const Blast *defend_find_blast(const Defend *defend, BlastKind kind)
{
    for (int i = 0; i < defend->blast_count; i++)
        if (defend->blasts[i].kind == kind)
            return &defend->blasts[i];
    return NULL;
}

int defend_guns_of(const Defend *defend, int seat)
{
    int count = 0;
    for (int i = 0; i < defend->tower_count; i++)
        count += defend->towers[i].seat == seat;
    return count;
}

int defend_gun_limit(const Defend *defend)
{
    return gun_limits[defend->crew_count];
}

static void count_up(int *count, int more)
{
    *count = min_int(*count + more, DEFEND_COUNT_MAX);
}

int defend_share(const Defend *defend, int scrap)
{
    return (scrap * pay_percent[defend->crew_count] + 60) / 100;
}

void defend_pay_seat(Defend *defend, int seat, int scrap)
{
    count_up(&defend->crews[seat].scrap, scrap);
}

int defend_pay(Defend *defend, int scrap)
{
    int share = defend_share(defend, scrap);
    for (int seat = 0; seat < defend->crew_count; seat++)
        defend_pay_seat(defend, seat, share);
    return share;
}

void defend_award(Defend *defend, int seat, int points)
{
    for (int i = 0; i < defend->crew_count; i++)
        if (seat < 0 || seat == i)
            count_up(&defend->crews[i].score, points);
}

void defend_ring(Defend *defend)
{
    count_up(&defend->bells, 1);
}

int blast_life(BlastKind kind)
{
    static const int lives[BLAST_COUNT] = {
        [BLAST_TRACER] = 14, [BLAST_SHELL] = 30,      [BLAST_BURST] = 30,  [BLAST_RAIL] = 48,
        [BLAST_SHOCK] = 18,  [BLAST_ARC] = 20,        [BLAST_KILL] = 60,   [BLAST_WRECK] = 110,
        [BLAST_STRIKE] = 50, [BLAST_PAY] = 100,       [BLAST_ROCKET] = 80, [BLAST_FIREBALL] = 40,
        [BLAST_STREAK] = 54, [BLAST_FIREWORKS] = 360, [BLAST_FURY] = 180,  [BLAST_BUILT] = 30,
        [BLAST_FUSE] = 12,   [BLAST_COUP] = 54};
    return lives[kind];
}

void defend_blast(Defend *defend, BlastKind kind, Vec3 from, Vec3 to, int value)
{
    if (defend->blast_count < BLAST_MAX)
        defend->blasts[defend->blast_count++] = (Blast){kind, from, to, 0, blast_life(kind), value};
}
