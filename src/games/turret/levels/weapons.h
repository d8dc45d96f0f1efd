/* The four kinds of gun, and the two ways in which each can be rebuilt. */
#ifndef TURRET_WEAPONS_H
#define TURRET_WEAPONS_H

#include "ttyarcade/base.h"

#define BRANCH_COUNT 2
#define TIER_MAX 3 /* 0 as bought, 1 once rebuilt along a branch, and then ever stronger */

typedef enum { WEAPON_GATLING, WEAPON_FLAK, WEAPON_RAIL, WEAPON_BEAM, WEAPON_COUNT } WeaponId;

/* What a branch adds. */
typedef enum {
    KNACK_NONE,
    KNACK_DRILL,
    KNACK_RICOCHET,
    KNACK_FIRE,
    KNACK_MORTAR,
    KNACK_LONGSHOT,
    KNACK_SHOCK,
    KNACK_PRISM,
    KNACK_TRACTOR,
    KNACK_COUNT
} Knack;

typedef struct {
    Knack knack;
    const char *name, *does; /* a sentence between them, of up to 21 columns */
} Branch;

typedef struct {
    const char *name, *does;
    const char *use; /* at a glance; up to 10 columns with its name */
    int price;
    int damage, reload; /* of one shot, and the ticks to the next */
    int through_armour; /* percent of the damage */
    double range;
    int lowest, highest;      /* degrees of pitch */
    int yaw_rate, pitch_rate; /* degrees a second */
    Branch branches[BRANCH_COUNT];
} Weapon;

extern const Weapon turret_weapons[WEAPON_COUNT];

#endif
