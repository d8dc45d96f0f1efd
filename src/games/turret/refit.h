/* Upgrades, and the gun that they add up to. */
#ifndef TURRET_REFIT_H
#define TURRET_REFIT_H

#include "gun.h"

#define OFFER_COUNT 3
#define HULL_MAX 10
#define REPAIR_HULL 4

typedef enum {
    UPGRADE_YAW,
    UPGRADE_PITCH,
    UPGRADE_CRADLE,
    UPGRADE_JACKS,
    UPGRADE_COOLING,
    UPGRADE_SHELLS,
    UPGRADE_JAMMER,
    UPGRADE_REPAIR, /* has no ranks */
    UPGRADE_COUNT
} UpgradeId;

typedef struct {
    const char *key; /* in saves */
    const char *name, *does;
    int ranks;
} Upgrade;

extern const Upgrade refit_upgrades[UPGRADE_COUNT];

typedef struct {
    int ranks[UPGRADE_REPAIR];
    UpgradeId offers[OFFER_COUNT];
} Refit;

typedef struct {
    Drive drive;
    double tilt_rate, cooling; /* a second's worth */
    int shell_damage;
    double delay; /* stretches every raider's flight */
} Kit;

Kit refit_kit(const Refit *refit);
/* Draws three different upgrades, of those that would still do something. */
void refit_offer(Refit *refit, Rng *rng, int hull);
void refit_take(Refit *refit, UpgradeId upgrade, int *hull);
void refit_fields(Refit *refit, Fields *fields);

#endif
