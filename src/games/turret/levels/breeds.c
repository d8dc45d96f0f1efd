#include "breeds.h"

#define LOW ALTITUDE_LOW
#define MIDDLE ALTITUDE_MIDDLE
#define HIGH ALTITUDE_HIGH

const Breed turret_breeds[BREED_COUNT] = {
    [BREED_WASP] = {"wasp", "swarms, and is too small for a Rail", 13, 4.6, MIDDLE, 13, 1, 1, false,
                    false},
    [BREED_SKIMMER] = {"skimmer", "flies low, under the guns on the hills", 38, 4.2, LOW, 80, 1, 4,
                       false, false},
    [BREED_DART] = {"dart", "too fast for a gun that turns slowly", 26, 10, MIDDLE, 65, 1, 4, false,
                    false},
    [BREED_BOMBER] = {"bomber", "flies high, over the guns on the flat", 95, 3.2, HIGH, 140, 2, 9,
                      false, false},
    [BREED_TANK] = {"tank", "its armour turns bullets and flak", 130, 2.7, LOW, 170, 2, 12, true,
                    false},
    [BREED_SUB] = {"sub", "can be hit only while it is up for air", 85, 3.4, LOW, 170, 2, 11, false,
                   false},
    [BREED_CARRIER] = {"carrier", "bursts into wasps, so kill it far out", 190, 2.7, HIGH, 240, 3,
                       12, false, false},
    [BREED_ZEPPELIN] = {"Zeppelin", "high and vast, and it lets wasps loose", 2100, 1.6, HIGH, 1,
                        10, 80, false, true},
    [BREED_JUGGERNAUT] = {"Juggernaut", "armoured, and it stalls the guns it passes", 1500, 1.5,
                          LOW, 1, 10, 80, true, true},
    [BREED_DRAGON] = {"Dragon", "soars and swoops, and breathes out darts", 2100, 1.5, HIGH, 1, 10,
                      80, false, true},
    [BREED_MULE] = {"mule", "full of scrap; guns spare it unless locked", 110, 3.4, MIDDLE, 300, 0,
                    35, false, false},
    [BREED_SAPPER] = {"sapper", "stalls every gun close to it", 75, 4.2, MIDDLE, 190, 1, 10, false,
                      false},
    [BREED_WARDEN] = {"warden", "shields all those near it: lock it first", 110, 3.2, MIDDLE, 330,
                      1, 12, false, false},
    [BREED_GHOST] = {"ghost", "guns see it only when locked or beamed", 50, 3.4, MIDDLE, 210, 2, 9,
                     false, false},
};
