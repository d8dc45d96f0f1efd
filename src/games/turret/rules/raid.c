#include "raid.h"

#include "stakes.h"

#define GALE_PERCENT 125
#define SHIELD_PERIOD 10
#define HIVE_WASPS 3
#define LIGHTNING_PERIOD (7 * TICK_RATE)
#define LIGHTNING_HEIGHT 16
#define THREAT_TICKS (4 * TICK_RATE)
#define URGENT_TICKS (6 * TICK_RATE)
#define ESCORT_SECONDS 14 /* between the Juggernaut's saucers */
#define ESCORT_STEPS 4    /* that a saucer keeps behind a boss */
#define COPTER_RADIUS 9.5
#define SORTIE_RAMP 15 /* percent by which each wave of a challenge is gentler than the next */

static const int toughness_percent[CREW_MAX + 1] = {0, 100, 165, 215, 245}; /* by seats */

int raid_speed(const Defend *defend)
{
    int jammers = 0;
    for (int i = 0; i < defend->tower_count; i++)
        jammers += defend->towers[i].refits[REFIT_JAMMER];
    return (defend_weather(defend) == SKY_GALE ? GALE_PERCENT : 100) * 10 / (10 + jammers);
}

int raid_toughened(const Defend *defend, int health)
{
    health = health * defend_current_wave(defend)->toughness / 100 *
             toughness_percent[defend->crew_count] / 100;
    if (!defend->challenge)
        return health;
    int to_come = WAVE_COUNT - 1 - defend_wave_in_hand(defend);
    int ramp = max_int(100 - SORTIE_RAMP * to_come, SORTIE_RAMP); /* a save may name any wave */
    return health * sortie_of(defend->challenge).toughness / 100 * ramp / 100;
}

static void launch(Defend *defend, BreedId breed, int route, int travelled)
{
    if (defend->raider_count == RAIDER_MAX || defend->serial == DEFEND_COUNT_MAX)
        return;
    int health = raid_toughened(defend, turret_breeds[breed].health);
    health += health * defend->raises * RAISE_PERCENT / 100;
    if (defend_has_card(defend, 0, CARD_BOUNTY))
        health += health / 5;
    int lanes = breed == BREED_WASP ? LANE_MAX : 1;
    Raider *raider = &defend->raiders[defend->raider_count++];
    *raider = (Raider){.serial = ++defend->serial,
                       .breed = breed,
                       .route = route,
                       .travelled = travelled,
                       .lane = rng_int(&defend->rng, -lanes, lanes),
                       .health = health,
                       .full_health = health};
    for (int i = 0; i < WAKE_LENGTH; i++)
        raider->wake[i] = travelled;
    raider->place = raider_place(raider, &defend->land, travelled);
}

static void release(Defend *defend, const Raider *parent, BreedId breed, int count)
{
    for (int i = 0; i < count; i++)
        launch(defend, breed, parent->route, max_int(parent->travelled - i * TRAVEL_UNIT, 0));
}

static int last_departure(const Flight *flight)
{
    return flight->second * TICK_RATE + (flight->count - 1) * turret_breeds[flight->breed].gap;
}

/* Of one breed, or of all with BREED_COUNT. */
static int unsent(const Defend *defend, BreedId breed)
{
    const Wave *wave = defend_current_wave(defend);
    int count = 0;
    for (const Flight *flight = wave->flights; flight < wave->flights + FLIGHT_MAX; flight++) {
        int ticks = last_departure(flight) - defend->clock;
        if (ticks >= 0 && (breed == BREED_COUNT || breed == flight->breed))
            count += min_int(ticks / turret_breeds[flight->breed].gap + 1, flight->count);
    }
    return count;
}

bool raid_all_sent(const Defend *defend)
{
    return !unsent(defend, BREED_COUNT);
}

int raid_remaining(const Defend *defend, BreedId breed)
{
    int count = unsent(defend, breed);
    for (int i = 0; i < defend->raider_count; i++)
        count += defend->raiders[i].breed == breed;
    return count;
}

const Raider *raid_boss(const Defend *defend)
{
    for (int i = 0; i < defend->raider_count; i++)
        if (raider_breed(&defend->raiders[i])->boss)
            return &defend->raiders[i];
    return NULL;
}

bool raid_boss_is_down(const Defend *defend)
{
    const Raider *boss = raid_boss(defend);
    return boss && boss->breed == BREED_ZEPPELIN && raider_furious(boss);
}

static bool strikes_within(const Defend *defend, const Raider *raider, int ticks)
{
    return raider_breed(raider)->harm &&
           raider_to_go(raider, &defend->land) < ticks * raider_pace(raider, raid_speed(defend));
}

bool raid_is_urgent(const Defend *defend, const Raider *raider)
{
    return strikes_within(defend, raider, URGENT_TICKS);
}

bool raid_threatens(const Defend *defend)
{
    for (int i = 0; i < defend->raider_count; i++)
        if (strikes_within(defend, &defend->raiders[i], THREAT_TICKS))
            return true;
    return false;
}

static void send_flights(Defend *defend)
{
    const Wave *wave = defend_current_wave(defend);
    for (int i = 0; i < FLIGHT_MAX && wave->flights[i].count; i++) {
        const Flight *flight = &wave->flights[i];
        int since = defend->clock - flight->second * TICK_RATE;
        if (since >= 0 && defend->clock <= last_departure(flight) &&
            since % turret_breeds[flight->breed].gap == 0)
            launch(defend, flight->breed, defend_route(defend, defend->wave - 1, i), 0);
    }
}

static void stall(Defend *defend, Tower *tower, Vec3 from)
{
    tower->jammed = max_int(tower->jammed, STALL_TICKS);
    defend_blast(defend, BLAST_ARC, from, tower_rating(tower, &defend->land).pivot, 0);
}

static void stall_near(Defend *defend, Vec3 place)
{
    for (Tower *tower = defend->towers; tower < defend->towers + defend->tower_count; tower++)
        if (vec_distance(defend->land.plots[tower->plot].place, place) < COPTER_RADIUS)
            stall(defend, tower, place);
}

static void strike_highest(Defend *defend)
{
    Tower *highest = NULL;
    Vec3 top = {0, -1, 0};
    for (Tower *tower = defend->towers; tower < defend->towers + defend->tower_count; tower++)
        if (defend->land.plots[tower->plot].place.y > top.y) {
            highest = tower;
            top = defend->land.plots[tower->plot].place;
        }
    if (highest)
        stall(defend, highest, vec3(top.x + 3, top.y + LIGHTNING_HEIGHT, top.z));
}

static void use_trick(Defend *defend, const Raider *raider)
{
    if (raider->age % TICK_RATE)
        return;
    int second = raider->age / TICK_RATE;
    if (raider->breed == BREED_JUGGERNAUT && second % ESCORT_SECONDS == ESCORT_SECONDS / 2)
        release(defend, raider, BREED_SAUCER, 1);
    if ((raider->breed == BREED_COPTER && second % 3 == 0) ||
        (raider->breed == BREED_JUGGERNAUT && second % 6 == 0))
        stall_near(defend, raider->place);
    else if (raider->breed == BREED_JUGGERNAUT && raider_furious(raider) && second % 3 == 1)
        release(defend, raider, BREED_TRUCK, 1);
    else if (raider->breed == BREED_ZEPPELIN && raider_is_open(raider) &&
             raider_ticks_to_change(raider) == OPEN_TICKS)
        release(defend, raider, BREED_WASP, HIVE_WASPS);
    else if (raider->breed == BREED_DRAGON && second % (raider_furious(raider) ? 3 : 6) == 0)
        release(defend, raider, BREED_MISSILE, 1);
}

static void raise_shields(Defend *defend)
{
    Raider *raiders = defend->raiders, *end = raiders + defend->raider_count;
    for (Raider *raider = raiders; raider < end; raider++)
        raider->shielded = false;
    for (const Raider *saucer = raiders; saucer < end; saucer++)
        for (Raider *raider = raiders; saucer->breed == BREED_SAUCER && raider < end; raider++)
            raider->shielded |= raider->breed != BREED_SAUCER &&
                                vec_distance(raider->place, saucer->place) < SHIELD_RADIUS;
}

/* A saucer that has caught up with a boss stays at its heels. */
static bool is_escorting(const Defend *defend, const Raider *raider)
{
    const Raider *boss = raider->breed == BREED_SAUCER ? raid_boss(defend) : NULL;
    return boss && boss->route == raider->route && raider->travelled <= boss->travelled &&
           boss->travelled - raider->travelled < ESCORT_STEPS * TRAVEL_UNIT;
}

static void strike_base(Defend *defend, const Raider *raider)
{
    int harm = raider_breed(raider)->harm;
    if (!harm)
        return;
    defend->hull = max_int(defend->hull - harm, 0);
    defend->strikes = min_int(defend->strikes + 1, DEFEND_COUNT_MAX);
    defend->leaks[raider->breed] = min_int(defend->leaks[raider->breed] + 1, LEAKS_MAX);
    defend->streak = 0;
    defend_ring(defend);
    defend_blast(defend, BLAST_STRIKE, raider->place, raider->place, harm);
}

void raid_tick(Defend *defend)
{
    send_flights(defend);
    int speed = raid_speed(defend), kept = 0;
    /* Whatever a raider lets loose joins the end of the list, and flies in this same tick. */
    for (int i = 0; i < defend->raider_count; i++) {
        Raider *raider = &defend->raiders[i];
        if (!raider->health) {
            release(defend, raider, BREED_WASP, raider->breed == BREED_HIVE ? HIVE_WASPS : 0);
            continue;
        }
        raider_fly(raider, &defend->land, is_escorting(defend, raider) ? 0 : speed);
        use_trick(defend, raider);
        if (raider_to_go(raider, &defend->land) <= 0)
            strike_base(defend, raider);
        else if (kept++ != i)
            defend->raiders[kept - 1] = *raider;
    }
    defend->raider_count = kept;
    if (defend->time % SHIELD_PERIOD == 0)
        raise_shields(defend);
    if (defend->time % LIGHTNING_PERIOD == 0 && defend_weather(defend) == SKY_STORM)
        strike_highest(defend);
}
