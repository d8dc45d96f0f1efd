#include "watches.h"

// clang-format off
#define PLANES(n) {FOE_PLANE, n, false}
#define BOATS(n) {FOE_BOAT, n, false}
#define MISSILES(n) {FOE_MISSILE, n, false}
#define BOMBERS(n) {FOE_BOMBER, n, false}
#define AIRSHIP {FOE_AIRSHIP, 1, false}

const NightWatch night_watches[WATCH_COUNT] = {
    {"Sunset", "Hold the fort until dawn.", 0.8, 4, 2, {
        {FOE_PLANE, 3, true}, {FOE_PLANE, 5, true}, {FOE_BOAT, 1, true}, PLANES(5), PLANES(4),
        PLANES(7), BOATS(2), PLANES(5), PLANES(7), BOATS(2)}},
    {"Moonrise", "Bombers take two hits. Missiles fly low. The aiming x fades.", 0.8, 3, 2, {
        {FOE_BOMBER, 1, true}, PLANES(5), MISSILES(1), PLANES(7), BOATS(2), PLANES(4), BOMBERS(1),
        PLANES(6), MISSILES(2), PLANES(7), BOATS(2), PLANES(5), PLANES(7)}},
    {"Storm", "Airships take six hits, or two blasts from planes nearby.", 1.15, 2, 4, {
        PLANES(5), PLANES(7), BOATS(2), BOMBERS(2), MISSILES(2), PLANES(6), BOATS(2), MISSILES(1),
        PLANES(5), AIRSHIP, PLANES(4), BOATS(3), PLANES(7), MISSILES(2), BOMBERS(1), PLANES(5),
        MISSILES(1), PLANES(7)}},
    {"First light", "Shoot down the giant airship, Leviathan, to win.", 1.85, 2, 4, {
        PLANES(7), AIRSHIP, BOATS(2), MISSILES(2), PLANES(6), BOMBERS(2), BOATS(3), MISSILES(1),
        PLANES(7), MISSILES(2), PLANES(5),
        {FOE_FLAGSHIP, 1, true}, PLANES(7), BOATS(2), PLANES(5), MISSILES(1), PLANES(7),
        MISSILES(2), BOATS(2), PLANES(5), MISSILES(1), PLANES(7)}},
};
// clang-format on

const char *stage_suffix(int stage)
{
    return stage < WATCH_COUNT ? "" : " II";
}
