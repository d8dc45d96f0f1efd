#include "tower.h"

#include <assert.h>

#include "ttyarcade/time.h"

#define PIVOT_HEIGHT 1.6
#define RANGE_FOR_HEIGHT 0.05 /* the share gained for each unit that the plot is raised */
#define RANGE_FOR_TIER 0.06
#define LONGSHOT_RANGE 1.4
#define RECOIL_TICKS 10
#define LEVEL_ENOUGH (4 * DEGREE)
#define DRILL_PERCENT 65 /* of its damage that gets through armour */
#define REFUND_PERCENT 70
#define TOP_TIER_PRICE 320 /* for every weapon, or a battery of the cheapest would gain most */

/* Percent of the weapon's own, at each tier. */
static const int tier_damage[TIER_MAX + 1] = {100, 170, 320, 480};
static const int tier_price[TIER_MAX] = {100, 120, 220};

const char *const jack_names[JACK_COUNT + 1] = {"level", "north",   "east", "south",
                                                "west",  "forward", "back"};

Tower tower_on(const Land *land, int plot, WeaponId weapon)
{
    assert(plot >= 0 && plot < PLOT_COUNT);
    Tower tower = {
        .plot = plot, .weapon = weapon, .gun.aim = {-70 * DEGREE, 25 * DEGREE}, .fresh = true};
    return tower_tilted(&tower, land, JACK_LEVEL);
}

Knack tower_knack(const Tower *tower)
{
    return tower->tier ? turret_weapons[tower->weapon].branches[tower->branch].knack : KNACK_NONE;
}

const char *tower_name(const Tower *tower)
{
    const Weapon *weapon = &turret_weapons[tower->weapon];
    return tower->tier ? weapon->branches[tower->branch].name : weapon->name;
}

GunRating tower_rating(const Tower *tower, const Land *land)
{
    const Weapon *weapon = &turret_weapons[tower->weapon];
    const int *refits = tower->refits;
    Vec3 ground = land->plots[tower->plot].place;
    Knack knack = tower_knack(tower);
    int lowest = knack == KNACK_MORTAR ? -10 : weapon->lowest;
    double range = weapon->range * (1 + RANGE_FOR_HEIGHT * ground.y + RANGE_FOR_TIER * tower->tier);
    return (GunRating){
        .drive = {.lowest = (lowest - 4 * refits[REFIT_CRADLE]) * DEGREE,
                  .highest = min_int(weapon->highest + 4 * refits[REFIT_CRADLE], 89) * DEGREE,
                  .yaw_rate = (weapon->yaw_rate + 15 * refits[REFIT_YAW]) * DEGREE,
                  .pitch_rate = (weapon->pitch_rate + 15 * refits[REFIT_PITCH]) * DEGREE},
        .pivot = vec_add(ground, vec3(0, PIVOT_HEIGHT, 0)),
        .range = knack == KNACK_LONGSHOT ? range * LONGSHOT_RANGE : range,
        .damage =
            (weapon->damage * tier_damage[tower->tier] + 50) / 100 * (1 + refits[REFIT_SHELLS]),
        .reload = weapon->reload,
        .knack = knack};
}

int tower_percent_against(const Tower *tower, BreedId breed)
{
    if (tower->weapon == WEAPON_RAIL && breed == BREED_WASP)
        return 0;
    if (!turret_breeds[breed].armoured)
        return 100;
    return tower_knack(tower) == KNACK_DRILL ? DRILL_PERCENT
                                             : turret_weapons[tower->weapon].through_armour;
}

bool tower_is_overheated(const Tower *tower)
{
    return tower->heat && !tower->overdrive;
}

bool tower_takes_overdrive(const Tower *tower)
{
    return tower->target && !tower->heat && !tower->overdrive;
}

bool tower_just_fired(const Tower *tower)
{
    int reload = turret_weapons[tower->weapon].reload;
    return tower->weapon != WEAPON_BEAM &&
           tower->reload > reload - min_int(RECOIL_TICKS, reload / 2);
}

static int price_of_tier(const Tower *tower, int tier)
{
    assert(tier >= 0 && tier <= TIER_MAX);
    if (tier == TIER_MAX)
        return TOP_TIER_PRICE;
    return turret_weapons[tower->weapon].price * tier_price[tier] / 1000 * 10;
}

int tower_upgrade_price(const Tower *tower)
{
    return price_of_tier(tower, tower->tier + 1);
}

/* The price of all its tiers, bought or given. */
static int tower_worth(const Tower *tower)
{
    int worth = 0;
    for (int tier = 0; tier <= tower->tier; tier++)
        worth += price_of_tier(tower, tier);
    return worth;
}

int tower_refund(const Tower *tower)
{
    int spent = tower_worth(tower) - (tower->gift ? price_of_tier(tower, tower->gift) : 0);
    return tower->fresh ? spent : spent * REFUND_PERCENT / 100;
}

/* For a gun that faces so far east and north, as a unit. */
static Lean jack_lean(Jack jack, double east, double north)
{
    int forward = (jack == JACK_FORWARD) - (jack == JACK_BACK);
    return (Lean){JACK_TILT * ((jack == JACK_EAST) - (jack == JACK_WEST) + forward * east),
                  JACK_TILT * ((jack == JACK_NORTH) - (jack == JACK_SOUTH) + forward * north)};
}

static Quat base_on(Lean ground, Lean jacks)
{
    return lean_rotation((Lean){ground.east + jacks.east, ground.north + jacks.north});
}

bool tower_is_on_slope(const Tower *tower)
{
    return lean_size(tower->ground) > LEVEL_ENOUGH;
}

Lean tower_jack_goal(const Tower *tower)
{
    if (tower->jack < JACK_FORWARD)
        return jack_lean(tower->jack, 0, 0);
    return jack_lean(tower->jack, sine(tower->gun.aim.yaw), cosine(tower->gun.aim.yaw));
}

Tower tower_tilted(const Tower *tower, const Land *land, Jack jack)
{
    Tower tilted = *tower;
    tilted.jack = jack;
    tilted.ground = land->plots[tower->plot].lean;
    tilted.gun.base = base_on(tilted.ground, tower_jack_goal(&tilted));
    return tilted;
}

void tower_settle(Tower *tower, const Land *land, int tick)
{
    tower->ground = plot_lean(&land->plots[tower->plot], tick);
    tower->gun.base = base_on(tower->ground, tower->tilt);
}

bool tower_reaches(const Tower *tower, const GunRating *rating, const Land *land, Vec3 place)
{
    Vec3 line = vec_sub(place, rating->pivot);
    if (vec_dot(line, line) > rating->range * rating->range)
        return false;
    Gun gun = tower->gun;
    if (tower->jack >= JACK_FORWARD) { /* as it will stand once it has turned there */
        Vec3 bearing = vec_unit(vec3(line.x, 0, line.z));
        gun.base = base_on(tower->ground, jack_lean(tower->jack, bearing.x, -bearing.z));
    }
    return gun_reach(&rating->drive, gun_aim_at(&gun, line)) == REACH_OK &&
           (rating->knack == KNACK_MORTAR || land_in_sight(land, rating->pivot, place));
}

bool tower_covers(const Tower *tower, const GunRating *rating, const Land *land, Vec3 step,
                  double altitude)
{
    return tower_reaches(tower, rating, land, vec3(step.x, step.y + altitude, step.z));
}
