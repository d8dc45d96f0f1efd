/* A gun on its plot: what it has been built into, and what it can reach from there. */
#ifndef TURRET_TOWER_H
#define TURRET_TOWER_H

#include "../levels/weapons.h"
#include "land.h"

#define TOWER_MAX 12
#define JACK_TILT (20 * DEGREE)
#define HEAT_MAX 1000
#define PRISM_RAYS 3

/* The side toward which the jacks dip the base. The last two follow the rotator round: forward
 * lowers the gun's whole reach, and back raises it. */
typedef enum {
    JACK_LEVEL,
    JACK_NORTH,
    JACK_EAST,
    JACK_SOUTH,
    JACK_WEST,
    JACK_FORWARD,
    JACK_BACK,
    JACK_COUNT
} Jack;

/* The upgrades that the one gun of a format 1 save brings with it. */
typedef enum {
    REFIT_YAW,
    REFIT_PITCH,
    REFIT_CRADLE,
    REFIT_JACKS,
    REFIT_COOLING,
    REFIT_SHELLS,
    REFIT_JAMMER,
    REFIT_COUNT
} Refit;

typedef struct {
    int plot, seat;
    WeaponId weapon;
    int tier, branch;
    int refits[REFIT_COUNT];
    Jack jack;
    Lean tilt;   /* of the jacks, on their way there */
    Lean ground; /* derived: that of the slope or the deck */
    Gun gun;
    int target;           /* a raider's serial, or 0 */
    int rays[PRISM_RAYS]; /* the same, for those that a beam holds */
    int heat;             /* ticks for which it will be silent, once its overdrive is over */
    int kills;
    int dealt; /* the health that it has taken from raiders since the last lull */
    int reload, overdrive, jammed; /* ticks left of each */
    int gift;                      /* the tier that it was given as a veteran, or 0 */
    bool fresh;                    /* sells for all that it cost, until the next wave */
} Tower;

/* What the weapon, its upgrades and the height of its plot add up to. */
typedef struct {
    Drive drive;
    Vec3 pivot;
    double range;
    int damage, reload;
    Knack knack;
} GunRating;

/* A new gun, as it would stand on that plot. */
Tower tower_on(const Land *land, int plot, WeaponId weapon);
Knack tower_knack(const Tower *tower);
/* Its branch's name once it has one, or else its weapon's. */
const char *tower_name(const Tower *tower);
GunRating tower_rating(const Tower *tower, const Land *land);
/* How much of its damage gets through to a breed. */
int tower_percent_against(const Tower *tower, BreedId breed);
bool tower_is_overheated(const Tower *tower);
/* Whether it is firing, and not yet overdriven. */
bool tower_takes_overdrive(const Tower *tower);
/* For a moment after each shot. A Beam has none. */
bool tower_just_fired(const Tower *tower);
/* The price of its next tier, which it must have; and what selling it brings. */
int tower_upgrade_price(const Tower *tower);
int tower_refund(const Tower *tower);

/* Ended by NULL. */
extern const char *const jack_names[JACK_COUNT + 1];
bool tower_is_on_slope(const Tower *tower);
/* Where its jacks are going. */
Lean tower_jack_goal(const Tower *tower);
/* The gun once its jacks have gone there. A deck is taken at the middle of its roll. */
Tower tower_tilted(const Tower *tower, const Land *land, Jack jack);
/* Stands the base on its plot and jacks, at that tick of the swell. */
void tower_settle(Tower *tower, const Land *land, int tick);
/* Whether a place is within range, between the limits of pitch, and not behind a hill. */
bool tower_reaches(const Tower *tower, const GunRating *rating, const Land *land, Vec3 place);
/* The same for a raider at that altitude over a step of a track. */
bool tower_covers(const Tower *tower, const GunRating *rating, const Land *land, Vec3 step,
                  double altitude);

#endif
