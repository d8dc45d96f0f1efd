#include "breeds.h"

#define LOW ALTITUDE_LOW
#define MIDDLE ALTITUDE_MIDDLE
#define HIGH ALTITUDE_HIGH

// clang-format off
const Breed turret_breeds[BREED_COUNT] = {
    [BREED_WASP] = {"wasp", "they swarm, and are too small for a Rail",
                    24, 4.6, MIDDLE, 34, 1, .bounty = 2},
    [BREED_TRUCK] = {"truck", "too low for guns on hills to hit",
                     54, 4.2, LOW, 135, 1, .bounty = 6, .afloat = "boat"},
    [BREED_MISSILE] = {"missile", "too fast for a gun that turns slowly",
                       36, 10, MIDDLE, 95, 1, .bounty = 6},
    [BREED_BOMBER] = {"bomber", "too high for most level guns to hit",
                      95, 3.2, HIGH, 160, 2, .bounty = 9},
    [BREED_TANK] = {"tank", "armoured, so use a Rail or a Drill",
                    130, 2.7, LOW, 200, 2, .bounty = 12, .afloat = "gunboat", .armoured = true},
    [BREED_SUB] = {"sub", "can be hit only while it is up for air",
                   85, 3.4, LOW, 170, 2, .bounty = 11},
    [BREED_HIVE] = {"hive", "bursts into wasps, so kill it far out",
                    190, 2.7, HIGH, 240, 3, .bounty = 12},
    [BREED_ZEPPELIN] = {"Zeppelin", "lets wasps loose; once damaged, it sinks low",
                        4200, 1.6, HIGH, 1, 10, .bounty = 80, .boss = true,
                        .fury = "is damaged, and coming in low!", .weak_spot = "hatch",
                        .tactic = "save the rockets until its hatch opens"},
    [BREED_JUGGERNAUT] = {"Juggernaut", "armoured, and it stalls the guns it passes",
                          1200, 1.5, LOW, 1, 10, .bounty = 80, .armoured = true, .boss = true,
                          .fury = "splits open, and trucks roll out!",
                          .tactic = "armoured; shoot its saucers first"},
    [BREED_DRAGON] = {"Dragon", "soars and swoops, and spits missiles",
                      3400, 1.5, HIGH, 1, 10, .bounty = 80, .boss = true,
                      .fury = "is enraged, and spits twice as fast!", .weak_spot = "mouth",
                      .tactic = "lock it and overdrive as its mouth opens"},
    [BREED_BALLOON] = {"balloon", "full of scrap; lock it to shoot it down",
                       110, 3.4, MIDDLE, 300, 0, .bounty = 35},
    [BREED_COPTER] = {"copter", "stalls every gun close to it",
                      75, 4.2, MIDDLE, 190, 1, .bounty = 10},
    [BREED_SAUCER] = {"saucer", "shields all those near it: lock it first",
                      110, 3.2, MIDDLE, 330, 1, .bounty = 12},
    [BREED_GHOST] = {"ghost", "guns see it only with a lock or a Beam",
                     50, 3.4, MIDDLE, 210, 2, .bounty = 9},
    [BREED_BARON] = {"Baron", "must be locked, and hit with its bay open",
                     1500, 2.2, MIDDLE, 1, 3, .bounty = 30, .boss = true, .weak_spot = "bay",
                     .tactic = "lock it; fire rockets as its bomb bay opens"},
};
// clang-format on

bool breed_wants_lock(BreedId breed)
{
    return breed >= BREED_ZEPPELIN;
}

int breed_work(const Breed *breed)
{
    return breed == &turret_breeds[BREED_BARON] ? 0 : breed->health;
}

const char *breed_ending(BreedId breed)
{
    return turret_breeds[breed].boss ? "" : "s";
}
