/* A wave in progress: raiders are sent by its script, and each falls or strikes. */
#include <ctype.h>

#include "defend.h"

#define LESSON_DELAY 2.0 /* the very first wave flies at half speed */
#define FORMATION (20 * DEGREE)
#define LINGER_TICKS TICK_RATE

static int count_in(const Battle *battle, RaiderState state)
{
    int count = 0;
    for (int i = 0; i < CONTACT_MAX; i++)
        count += battle->contacts[i].state == state;
    return count;
}

static bool sky_is_empty(const Battle *battle)
{
    return count_in(battle, RAIDER_NONE) == CONTACT_MAX;
}

/* The lesson comes in from the sides, where the picture shows the gun best. */
static double next_bearing(Defend *defend, bool in_formation, bool lesson)
{
    double last = defend->battle.bearing;
    double jitter = rng_real(&defend->rng, -FORMATION, FORMATION);
    if (lesson)
        return (last < 0 ? PI / 2 : -PI / 2) + jitter;
    return in_formation ? angle_wrap(last + jitter) : rng_real(&defend->rng, -PI, PI);
}

static void send(Defend *defend, BreedId breed, bool in_formation)
{
    Battle *battle = &defend->battle;
    bool lesson = defend->site == 0 && defend->wave == 0;
    double delay = refit_kit(&defend->refit).delay * (lesson ? LESSON_DELAY : 1);
    battle->bearing = next_bearing(defend, in_formation, lesson);
    Raider raider = {.state = RAIDER_FLYING,
                     .breed = breed,
                     .life = nearest_int(raider_breeds[breed].seconds * TICK_RATE * delay),
                     .bearing = battle->bearing,
                     .clockwise = rng_chance(&defend->rng, 0.5)};
    for (int i = 0, left = wave_flight_size(breed); left; i++)
        if (battle->contacts[i].state == RAIDER_NONE) {
            battle->contacts[i] = raider;
            raider.clockwise = !raider.clockwise;
            left--;
        }
}

static void read_script(Defend *defend)
{
    Battle *battle = &defend->battle;
    if (battle->pause) {
        /* Nobody should have to wait at an empty sky. */
        battle->pause = sky_is_empty(battle) ? 0 : battle->pause - 1;
        return;
    }
    char letter = defend_wave(defend)->script[battle->cue];
    BreedId breed = wave_breed(letter);
    if (isdigit(letter))
        battle->pause = (letter - '0') * TICK_RATE;
    else if (letter == '/')
        battle->bearing = angle_wrap(battle->bearing + PI);
    else if (breed < BREED_COUNT && count_in(battle, RAIDER_NONE) >= wave_flight_size(breed))
        send(defend, breed, isupper(letter));
    else if (letter != '|' || !sky_is_empty(battle))
        return;
    battle->cue++;
}

/* Returns the points that the hit earned: none unless it kills. */
static int wound(Defend *defend, Raider *raider)
{
    const Breed *breed = &raider_breeds[raider->breed];
    raider->damage =
        min_int(raider->damage + refit_kit(&defend->refit).shell_damage, breed->armour);
    if (raider->damage < breed->armour)
        return 0;
    int points = breed->points * defend_multiplier(defend);
    raider->state = RAIDER_DOWN;
    raider->age = 0;
    defend->streak = min_int(defend->streak + 1, STREAK_MAX);
    defend->battle.kills = min_int(defend->battle.kills + 1, DEFEND_COUNT_MAX);
    defend_award(defend, points);
    return points;
}

static Flak burst(Defend *defend, const Flak *shell)
{
    bool hit = false;
    int points = 0;
    for (int i = 0; i < CONTACT_MAX; i++) {
        Raider *raider = &defend->battle.contacts[i];
        if (raider->state == RAIDER_FLYING && flak_catches(shell, raider_place(raider, 0))) {
            hit = true;
            points += wound(defend, raider);
        }
    }
    return flak_burst(points ? FLAK_KILL : hit ? FLAK_HIT : FLAK_MISS, shell->place, points);
}

static void strike(Defend *defend, Raider *raider)
{
    raider->state = RAIDER_STRUCK;
    raider->age = 0;
    defend->hull = max_int(defend->hull - raider_breeds[raider->breed].harm, 0);
    defend->streak = 0;
    defend->battle.strikes = min_int(defend->battle.strikes + 1, DEFEND_COUNT_MAX);
    defend->bells = min_int(defend->bells + 1, DEFEND_COUNT_MAX);
}

/* Shells burst before raiders strike, so a kill at the last tick counts. */
void battle_tick(Defend *defend)
{
    Battle *battle = &defend->battle;
    for (int i = 0; i < CONTACT_MAX; i++)
        battle->contacts[i].age += battle->contacts[i].state != RAIDER_NONE;
    sky_tick(&battle->sky);
    for (int i = 0; i < battle->sky.count; i++)
        if (flak_due(&battle->sky.items[i]))
            battle->sky.items[i] = burst(defend, &battle->sky.items[i]);
    for (int i = 0; i < CONTACT_MAX; i++) {
        Raider *raider = &battle->contacts[i];
        if (raider->state == RAIDER_FLYING && raider_ticks_left(raider) <= 0)
            strike(defend, raider);
        else if (raider->state != RAIDER_FLYING && raider->age >= LINGER_TICKS)
            *raider = (Raider){0};
    }
    read_script(defend);
    gunnery_tick(defend);
}

bool battle_over(const Defend *defend)
{
    return !defend_wave(defend)->script[defend->battle.cue] && sky_is_empty(&defend->battle);
}
