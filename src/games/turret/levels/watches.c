#include "watches.h"

// clang-format off
const NightWatch night_watches[WATCH_COUNT] = {
    {"Sunset", "Hold the fort until dawn.", 0.85, {
        {0, FOE_PLANE, 3, 1}, {7, FOE_PLANE, 4, -1}, {15, FOE_BOAT, 1, 1}, {22, FOE_PLANE, 3, 1},
        {23, FOE_KEG, 1, -1}, {24, FOE_PLANE, 4, -1}, {30, FOE_BOAT, 2, -1},
        {35, FOE_PLANE, 5, 1}}},
    {"Moonrise", "Bombers take two hits. Missiles come in low.", 1, {
        {0, FOE_BOMBER, 1, 1}, {2, FOE_PLANE, 4, -1}, {8, FOE_MISSILE, 1, 1}, {11, FOE_BOAT, 2, -1},
        {14, FOE_PLANE, 5, 1}, {16, FOE_KEG, 1, -1}, {19, FOE_BOMBER, 1, -1},
        {23, FOE_MISSILE, 2, 1}, {26, FOE_BOAT, 3, 1}, {29, FOE_PLANE, 4, -1},
        {31, FOE_PLANE, 4, 1}, {35, FOE_MISSILE, 1, -1}}},
    {"Storm", "Both sides at once: Shift-arrows leap.", 1.15, {
        {0, FOE_PLANE, 5, 1}, {1, FOE_PLANE, 5, -1}, {5, FOE_BOAT, 2, 1}, {8, FOE_BOAT, 2, -1},
        {11, FOE_KEG, 1, 1}, {13, FOE_BOMBER, 2, 1}, {16, FOE_MISSILE, 2, -1},
        {19, FOE_PLANE, 6, -1}, {22, FOE_BOAT, 3, 1}, {25, FOE_MISSILE, 1, -1},
        {27, FOE_KEG, 1, -1}, {29, FOE_BOMBER, 1, -1}, {31, FOE_PLANE, 5, 1},
        {34, FOE_MISSILE, 2, 1}, {35, FOE_BOAT, 2, -1}, {38, FOE_MISSILE, 1, -1}}},
    {"First light", "Two airships are coming.", 1.3, {
        {0, FOE_AIRSHIP, 1, 1}, {2, FOE_PLANE, 5, -1}, {5, FOE_BOAT, 2, -1}, {7, FOE_KEG, 1, -1},
        {9, FOE_MISSILE, 2, 1}, {12, FOE_PLANE, 6, 1}, {14, FOE_BOAT, 3, 1},
        {17, FOE_MISSILE, 1, -1}, {19, FOE_BOMBER, 2, -1}, {22, FOE_BOAT, 2, -1},
        {23, FOE_KEG, 1, 1}, {24, FOE_MISSILE, 2, 1}, {27, FOE_AIRSHIP, 1, -1},
        {28, FOE_PLANE, 6, -1}, {30, FOE_PLANE, 6, 1}, {32, FOE_BOAT, 3, 1},
        {34, FOE_MISSILE, 2, -1}, {36, FOE_BOAT, 2, -1}, {39, FOE_MISSILE, 2, 1}}},
};
// clang-format on
