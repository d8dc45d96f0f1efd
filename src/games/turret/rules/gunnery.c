#include "gunnery.h"

#include <string.h>

#include "damage.h"
#include "raid.h"
#include "supply.h"

#define LOOK_PERIOD 12 /* ticks between a gun's looks for a better target */
#define JACK_RATE (80 * DEGREE)
#define OVERDRIVE_RATE 3
#define FROST_SLEW 0.6
#define NIGHT_RANGE 0.8 /* the share that is left of a gun's */

GunRating gunnery_rating(const Defend *defend, const Tower *tower)
{
    GunRating rating = supply_rating(defend, tower);
    if (defend_weather(defend) == SKY_NIGHT)
        rating.range *= NIGHT_RANGE;
    return rating;
}

static bool can_hit(const Tower *tower, const Raider *raider)
{
    return raider->travelled >= GATE_STEPS * TRAVEL_UNIT && !raider_is_safe(raider) &&
           tower_percent_against(tower, raider->breed);
}

/* Of its own accord, with no lock. */
static bool may_fire_at(const Tower *tower, const Raider *raider)
{
    if (raider->breed == BREED_GHOST)
        return raider->slowed || tower->weapon == WEAPON_BEAM;
    return raider->breed != BREED_BALLOON && raider->breed != BREED_BARON && can_hit(tower, raider);
}

/* Higher is sooner. A gun takes what is nearest the base, but stays with what it has for a while,
 * since slewing takes time. */
static int priority(const Defend *defend, const Tower *tower, const Raider *raider)
{
    int loyalty = raider->serial == tower->target ? 8 * TRAVEL_UNIT : 0;
    int priority = loyalty - raider_to_go(raider, &defend->land);
    if (tower_knack(tower) == KNACK_LONGSHOT)
        priority += raider->full_health * TRAVEL_UNIT;
    return priority;
}

static const Raider *own_choice(const Defend *defend, const Tower *tower)
{
    GunRating rating = gunnery_rating(defend, tower);
    const Land *land = &defend->land;
    const Raider *best = NULL;
    for (const Raider *raider = defend->raiders; raider < defend->raiders + defend->raider_count;
         raider++)
        if (raider->health && may_fire_at(tower, raider) &&
            (!best || priority(defend, tower, raider) > priority(defend, tower, best)) &&
            tower_reaches(tower, &rating, land, raider->place))
            best = raider;
    return best;
}

/* A gun obeys a lock, but leaves a raider that is about to strike only for another such. */
static int choose_target(const Defend *defend, const Tower *tower)
{
    const Raider *own = own_choice(defend, tower);
    int index = defend_raider(defend, defend->crews[tower->seat].lock);
    if (index >= 0) {
        const Raider *locked = &defend->raiders[index];
        GunRating rating = supply_rating(defend, tower);
        bool needed = own && raid_is_urgent(defend, own) && !raid_is_urgent(defend, locked);
        if (!needed && can_hit(tower, locked) &&
            tower_reaches(tower, &rating, &defend->land, locked->place))
            return locked->serial;
    }
    return own ? own->serial : 0;
}

/* A shell takes time, so flak aims where the raider will be if nothing slows it. */
static Vec3 mark_for(const Defend *defend, const Tower *tower, const Raider *raider)
{
    if (tower->weapon != WEAPON_FLAK)
        return raider->place;
    int ahead = raider_pace(raider, raid_speed(defend)) * blast_life(BLAST_SHELL);
    return raider_place(raider, &defend->land, raider->travelled + ahead);
}

/* True while it is on its target. */
static bool engage(Defend *defend, Tower *tower)
{
    int index = defend_raider(defend, tower->target);
    if (index < 0 || tower->jammed || tower_is_overheated(tower)) {
        tower->target = 0;
        return false;
    }
    Raider *raider = &defend->raiders[index];
    GunRating rating = supply_rating(defend, tower);
    if (defend_weather(defend) == SKY_FROST)
        rating.drive.yaw_rate *= FROST_SLEW;
    if (tower->overdrive)
        rating.drive.yaw_rate *= 2;
    Vec3 mark = mark_for(defend, tower, raider);
    Aim wanted = gun_aim_at(&tower->gun, vec_sub(mark, rating.pivot));
    gun_track(&tower->gun, &rating.drive, wanted);
    if (!gun_settled(&tower->gun, wanted))
        return false;
    if (!tower->reload && raider->health) {
        damage_fire(defend, tower, &rating, raider, mark);
        tower->reload = rating.reload;
    }
    return true;
}

static void run_down(const Defend *defend, Tower *tower)
{
    tower->reload = max_int(tower->reload - (tower->overdrive ? OVERDRIVE_RATE : 1), 0);
    tower->jammed -= tower->jammed > 0;
    if (tower->overdrive) {
        tower->overdrive--;
    } else if (tower->heat) {
        int cooling = 1 + (defend_weather(defend) == SKY_FROST) +
                      (defend->time % 3 < tower->refits[REFIT_COOLING]);
        tower->heat = max_int(tower->heat - cooling, 0);
    }
}

static void move_base(const Defend *defend, Tower *tower)
{
    Lean goal = tower_jack_goal(tower);
    if (lean_equal(tower->tilt, goal) && defend->land.plots[tower->plot].ground != GROUND_DECK)
        return;
    double rate = JACK_RATE + 15 * DEGREE * tower->refits[REFIT_JACKS];
    tower->tilt = lean_toward(tower->tilt, goal, rate * TICK_SECONDS);
    tower_settle(tower, &defend->land, defend->time);
}

void gunnery_tick(Defend *defend)
{
    for (Crew *crew = defend->crews; crew < defend->crews + defend->crew_count; crew++)
        crew->biting -= crew->biting > 0;
    for (int i = 0; i < defend->tower_count; i++) {
        Tower *tower = &defend->towers[i];
        run_down(defend, tower);
        move_base(defend, tower);
        if ((defend->time + i) % LOOK_PERIOD == 0)
            tower->target = choose_target(defend, tower);
        if (!engage(defend, tower))
            memset(tower->rays, 0, sizeof tower->rays);
    }
}

bool gunnery_at_rest(const Defend *defend)
{
    for (int i = 0; i < defend->tower_count; i++)
        if (!lean_equal(defend->towers[i].tilt, tower_jack_goal(&defend->towers[i])))
            return false;
    return true;
}
