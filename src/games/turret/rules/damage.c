#include "damage.h"

#include <assert.h>

#include "raid.h"
#include "spoils.h"
#include "supply.h"

/* Percent of a shot's damage. */
#define OPEN_PERCENT 200 /* under a lock, while a boss has its weak spot open */
#define DRAGGED_PERCENT 150
#define SHIELDED_PERCENT 25

#define ROCKET_COUNT 6
#define ROCKET_STAGGER 6 /* ticks between their landings */
#define ROCKET_SPACING (3 * TRAVEL_UNIT / 2)
/* Of a raider's full health, so that a barrage is worth as much in every wave. */
#define ROCKET_PERCENT 30
#define ROCKET_BOSS_PERCENT 1
#define ROCKET_OPEN_PERCENT 9
#define ROCKET_BARON_PERCENT 17 /* so that a whole barrage brings it down */

#define RICOCHET_RADIUS 7.0
#define MORTAR_WIDENING 1.3
#define RAIL_RADIUS 1.7
#define PRISM_RADIUS 8.0
#define BEAM_HOLD 40 /* ticks that a beam's effect outlasts its last pulse */
#define STUN_TICKS 55
#define BURN_TICKS 180
#define BURN_PERIOD 30
#define POWDER_RADIUS 6.5
#define POWDER_DAMAGE 9
#define HOT_LEAD_DAMAGE 3
#define VETERAN_KILLS 25

bool damage_wound(Defend *defend, Raider *raider, int seat, int damage)
{
    if (!raider->health || raider_is_safe(raider))
        return false;
    bool was_furious = raider_furious(raider);
    raider->health = max_int(raider->health - damage, 0);
    if (raider->health && raider_furious(raider) && !was_furious) {
        defend_blast(defend, BLAST_FURY, raider->place, raider->place, 0);
        defend_ring(defend);
    }
    if (!raider->health)
        spoils_collect(defend, raider, seat);
    return !raider->health;
}

/* Before the wound, so that what is more than a kill takes is not counted. */
static void credit(Tower *tower, const Raider *raider, int damage)
{
    if (!raider_is_safe(raider))
        tower->dealt = min_int(tower->dealt + min_int(damage, raider->health), DEFEND_COUNT_MAX);
}

static void count_kill(Defend *defend, Tower *tower)
{
    tower->kills = min_int(tower->kills + 1, DEFEND_COUNT_MAX);
    if (tower->kills >= VETERAN_KILLS && !tower->gift && tower->tier < TIER_MAX &&
        defend_has_card(defend, tower->seat, CARD_VETERANS)) {
        Vec3 pivot = tower_rating(tower, &defend->land).pivot;
        tower->gift = ++tower->tier;
        defend_blast(defend, BLAST_BUILT, pivot, pivot, 0);
    }
}

/* A hotter fire is not put out by a cooler. */
static void ignite(Raider *raider, const Tower *tower, int damage)
{
    raider->burn = max_int(raider->burning ? raider->burn : 0, damage);
    raider->burning = BURN_TICKS;
    raider->burner = tower->seat;
    raider->igniter = tower->plot;
}

static void hit(Defend *defend, Tower *tower, Raider *raider, int damage)
{
    double share = tower_percent_against(tower, raider->breed) / 100.0;
    if (raider_is_open(raider) && defend_grips(defend, tower->seat, raider))
        share *= OPEN_PERCENT / 100.0;
    if (raider->dragged)
        share *= DRAGGED_PERCENT / 100.0;
    if (raider->shielded)
        share *= SHIELDED_PERCENT / 100.0;
    bool heavy = tower->weapon == WEAPON_FLAK || tower->weapon == WEAPON_RAIL;
    if (heavy)
        raider->flash = FLASH_TICKS;
    if (heavy && raider->slowed && defend_has_card(defend, tower->seat, CARD_SHATTER)) {
        share *= 2;
        defend_blast(defend, BLAST_SHOCK, raider->place, raider->place, 0);
    }
    if (tower->weapon == WEAPON_GATLING && defend_has_card(defend, tower->seat, CARD_HOT_LEAD))
        ignite(raider, tower, HOT_LEAD_DAMAGE * (1 + tower->tier));
    damage = max_int(nearest_int(damage * share), 1);
    credit(tower, raider, damage);
    if (damage_wound(defend, raider, tower->seat, damage))
        count_kill(defend, tower);
}

/* The nearest living raider to another, within a radius and not yet in the tower's rays. */
static Raider *neighbour(Defend *defend, const Tower *tower, const Raider *of, double radius)
{
    Raider *nearest = NULL;
    for (Raider *other = defend->raiders; other < defend->raiders + defend->raider_count; other++) {
        double distance = vec_distance(other->place, of->place);
        if (other != of && other->health && other->serial != tower->rays[1] && distance < radius) {
            nearest = other;
            radius = distance;
        }
    }
    return nearest;
}

static void fire_gatling(Defend *defend, Tower *tower, const GunRating *rating, Raider *target)
{
    defend_blast(defend, BLAST_TRACER, rating->pivot, target->place, (int)rating->knack);
    hit(defend, tower, target, rating->damage);
    Raider *second =
        rating->knack == KNACK_RICOCHET ? neighbour(defend, tower, target, RICOCHET_RADIUS) : NULL;
    if (second) {
        defend_blast(defend, BLAST_TRACER, target->place, second->place, KNACK_RICOCHET);
        hit(defend, tower, second, rating->damage * 2 / 3);
    }
}

static void fire_rail(Defend *defend, Tower *tower, const GunRating *rating, const Raider *target)
{
    Vec3 struck = target->place, along = vec_unit(vec_sub(struck, rating->pivot));
    defend_blast(defend, BLAST_RAIL, rating->pivot, vec_along(rating->pivot, along, rating->range),
                 (int)rating->knack);
    if (rating->knack == KNACK_SHOCK)
        defend_blast(defend, BLAST_SHOCK, struck, struck, 0);
    for (Raider *raider = defend->raiders; raider < defend->raiders + defend->raider_count;
         raider++) {
        Vec3 offset = vec_sub(raider->place, rating->pivot);
        double out = clamp(vec_dot(offset, along), 0, rating->range);
        if (raider->breed != BREED_WASP &&
            vec_distance(offset, vec_scale(along, out)) < RAIL_RADIUS)
            hit(defend, tower, raider, rating->damage);
        if (rating->knack == KNACK_SHOCK && vec_distance(raider->place, struck) < SHOCK_RADIUS)
            raider->stunned = raider_breed(raider)->boss ? STUN_TICKS / 4 : STUN_TICKS;
    }
}

static void fire_beam(Defend *defend, Tower *tower, const GunRating *rating, Raider *target)
{
    tower->rays[1] = tower->rays[2] = 0;
    for (int ray = 0; ray < (rating->knack == KNACK_PRISM ? PRISM_RAYS : 1); ray++) {
        Raider *held = ray ? neighbour(defend, tower, target, PRISM_RADIUS) : target;
        if (!held)
            return;
        tower->rays[ray] = held->serial;
        held->slowed = BEAM_HOLD;
        if (rating->knack == KNACK_TRACTOR)
            held->dragged = BEAM_HOLD;
        hit(defend, tower, held, rating->damage);
    }
}

void damage_fire(Defend *defend, Tower *tower, const GunRating *rating, Raider *target, Vec3 mark)
{
    switch (tower->weapon) {
    case WEAPON_GATLING: fire_gatling(defend, tower, rating, target); break;
    case WEAPON_FLAK: defend_blast(defend, BLAST_SHELL, rating->pivot, mark, tower->plot); break;
    case WEAPON_RAIL: fire_rail(defend, tower, rating, target); break;
    default: fire_beam(defend, tower, rating, target); break;
    }
}

/* A shell whose gun has been sold is a dud. */
static void burst(Defend *defend, Vec3 place, int plot)
{
    int index = defend_tower_at(defend, plot);
    if (index < 0)
        return;
    Tower *tower = &defend->towers[index];
    GunRating rating = supply_rating(defend, tower);
    double radius = BURST_RADIUS * (rating.knack == KNACK_MORTAR ? MORTAR_WIDENING : 1);
    defend_blast(defend, BLAST_BURST, place, place, (int)rating.knack);
    for (Raider *raider = defend->raiders; raider < defend->raiders + defend->raider_count;
         raider++) {
        if (vec_distance(raider->place, place) > radius)
            continue;
        hit(defend, tower, raider, rating.damage);
        if (rating.knack == KNACK_FIRE)
            ignite(raider, tower, rating.damage / 8);
    }
}

static void launch_rocket(Defend *defend, int seat, const Raider *target, int number)
{
    int age = (ROCKET_COUNT - 1 - number) * ROCKET_STAGGER, index = defend->blast_count;
    int ahead = raider_pace(target, raid_speed(defend)) * (blast_life(BLAST_ROCKET) - age);
    ahead += (ROCKET_COUNT - 1 - 2 * number) * ROCKET_SPACING / 2;
    ahead = clamp_int(ahead, -target->travelled, raider_to_go(target, &defend->land));
    defend_blast(defend, BLAST_ROCKET, land_base(&defend->land),
                 raider_place(target, &defend->land, target->travelled + ahead), seat);
    if (defend->blast_count > index)
        defend->blasts[index].age = age;
}

void damage_barrage(Defend *defend, int seat)
{
    int locked = defend_raider(defend, defend->crews[seat].lock);
    assert(locked >= 0);
    for (int number = 0; number < ROCKET_COUNT; number++)
        launch_rocket(defend, seat, &defend->raiders[locked], number);
    defend->reloading = defend->challenge || defend_has_card(defend, seat, CARD_SILO)
                            ? WAVE_RELOAD
                            : BARRAGE_RELOAD;
}

void damage_explode(Defend *defend, Vec3 place, int seat, int percent)
{
    defend_blast(defend, BLAST_FIREBALL, place, place, 0);
    for (Raider *raider = defend->raiders; raider < defend->raiders + defend->raider_count;
         raider++) {
        int taken = raider->breed == BREED_BARON ? ROCKET_BARON_PERCENT
                    : raider_is_open(raider)     ? ROCKET_OPEN_PERCENT
                    : raider_breed(raider)->boss ? ROCKET_BOSS_PERCENT
                                                 : percent;
        if (vec_distance(raider->place, place) <= ROCKET_RADIUS)
            damage_wound(defend, raider, seat, raider->full_health * taken / 100 + 1);
    }
}

static void blow_up(Defend *defend, Vec3 place, int seat)
{
    defend_blast(defend, BLAST_BURST, place, place, KNACK_FIRE);
    for (int i = 0; i < defend->raider_count; i++)
        if (vec_distance(defend->raiders[i].place, place) <= POWDER_RADIUS)
            damage_wound(defend, &defend->raiders[i], seat, raid_toughened(defend, POWDER_DAMAGE));
}

static void burn(Defend *defend, Raider *raider)
{
    int igniter = defend_tower_at(defend, raider->igniter);
    if (igniter >= 0)
        credit(&defend->towers[igniter], raider, raider->burn);
    damage_wound(defend, raider, raider->burner, raider->burn);
}

void damage_tick(Defend *defend)
{
    int kept = 0;
    /* A burst adds blasts at the end, which this loop then reaches. */
    for (int i = 0; i < defend->blast_count; i++) {
        Blast *blast = &defend->blasts[i];
        if (++blast->age < blast->life)
            defend->blasts[kept++] = *blast;
        else if (blast->kind == BLAST_SHELL)
            burst(defend, blast->to, blast->value);
        else if (blast->kind == BLAST_ROCKET)
            damage_explode(defend, blast->to, blast->value, ROCKET_PERCENT);
        else if (blast->kind == BLAST_FUSE)
            blow_up(defend, blast->to, blast->value);
    }
    defend->blast_count = kept;
    if (defend->time % BURN_PERIOD == 0)
        for (Raider *raider = defend->raiders; raider < defend->raiders + defend->raider_count;
             raider++)
            if (raider->burning)
                burn(defend, raider);
}
