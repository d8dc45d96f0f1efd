#include "refit.h"

const Upgrade refit_upgrades[UPGRADE_COUNT] = {
    [UPGRADE_YAW] = {"yaw", "Yaw motor", "turns 15 deg/s faster", 3},
    [UPGRADE_PITCH] = {"pitch", "Pitch motor", "climbs 15 deg/s faster", 3},
    [UPGRADE_CRADLE] = {"cradle", "Wide cradle", "4 deg higher, and 4 lower", 2},
    [UPGRADE_JACKS] = {"jacks", "Quick jacks", "tilts 15 deg/s faster", 2},
    [UPGRADE_COOLING] = {"cooling", "Water jacket", "sheds heat a third faster", 3},
    [UPGRADE_SHELLS] = {"shells", "Heavy shells", "one burst kills a bomber", 1},
    [UPGRADE_JAMMER] = {"jammer", "Jammer", "raiders take 10% longer", 2},
    [UPGRADE_REPAIR] = {"repair", "Repair crew", "mends 4 points of hull", 0},
};

Kit refit_kit(const Refit *refit)
{
    const int *ranks = refit->ranks;
    return (Kit){.drive = {.lowest = (-10 - 4 * ranks[UPGRADE_CRADLE]) * DEGREE,
                           .highest = (60 + 4 * ranks[UPGRADE_CRADLE]) * DEGREE,
                           .yaw_rate = (60 + 15 * ranks[UPGRADE_YAW]) * DEGREE,
                           .pitch_rate = (30 + 15 * ranks[UPGRADE_PITCH]) * DEGREE},
                 .tilt_rate = (20 + 15 * ranks[UPGRADE_JACKS]) * DEGREE,
                 .cooling = 9 + 3 * ranks[UPGRADE_COOLING],
                 .shell_damage = 1 + ranks[UPGRADE_SHELLS],
                 .delay = 1 + 0.1 * ranks[UPGRADE_JAMMER]};
}

static bool has_room(const Refit *refit, UpgradeId upgrade)
{
    return upgrade != UPGRADE_REPAIR && refit->ranks[upgrade] < refit_upgrades[upgrade].ranks;
}

void refit_offer(Refit *refit, Rng *rng, int hull)
{
    UpgradeId pool[UPGRADE_COUNT];
    int count = 0;
    for (UpgradeId upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++)
        if (has_room(refit, upgrade))
            pool[count++] = upgrade;
    for (int i = 0; i < OFFER_COUNT; i++) {
        refit->offers[i] = UPGRADE_REPAIR;
        if (count == 0)
            continue;
        int drawn = rng_int(rng, 0, count - 1);
        refit->offers[i] = pool[drawn];
        pool[drawn] = pool[--count];
    }
    /* A player who can use a whole repair always has the choice of one. */
    if (hull <= HULL_MAX - REPAIR_HULL)
        refit->offers[OFFER_COUNT - 1] = UPGRADE_REPAIR;
}

void refit_take(Refit *refit, UpgradeId upgrade, int *hull)
{
    if (upgrade == UPGRADE_REPAIR)
        *hull = min_int(*hull + REPAIR_HULL, HULL_MAX);
    else if (has_room(refit, upgrade))
        refit->ranks[upgrade]++;
}

void refit_fields(Refit *refit, Fields *fields)
{
    const char *keys[UPGRADE_COUNT + 1] = {NULL};
    for (int i = 0; i < UPGRADE_COUNT; i++)
        keys[i] = refit_upgrades[i].key;

    fields_enter(fields, "rank", -1);
    for (int i = 0; i < COUNT(refit->ranks); i++)
        field_int(fields, keys[i], &refit->ranks[i], 0, refit_upgrades[i].ranks);
    fields_leave(fields);
    for (int i = 0; i < OFFER_COUNT; i++) {
        fields_enter(fields, "offer", i);
        refit->offers[i] = field_enum(fields, "upgrade", refit->offers[i], keys);
        fields_leave(fields);
    }
}
