#include "ground.h"

/* clang-format off */
/* Nothing here may pass for a wall, a track or any part of a creature, even without colour. */
const SnakeGround landscape_grounds[LANDSCAPES] = {
    [LAND_GARDEN] = {RGB(0, 1, 0), RGB(0, 2, 0), RGB(0, 1, 0), WEAVE_MOWN, RGB(1, 4, 0), ','},
    [LAND_YARD] = {GREY(3), GREY(4), GREY(1), WEAVE_FLAGS, RGB(2, 2, 0), ','},
    [LAND_CAVERN] = {RGB(0, 0, 1), RGB(0, 0, 2), GREY(0), WEAVE_POOLS, RGB(1, 1, 3), '`'},
    [LAND_GLACIER] = {RGB(0, 1, 2), RGB(0, 1, 3), RGB(0, 1, 1), WEAVE_GLINTS, RGB(2, 3, 4), '`'},
    [LAND_WORKS] = {RGB(0, 1, 1), RGB(0, 1, 2), GREY(2), WEAVE_FLAGS, RGB(0, 2, 2), '`'},
    [LAND_CASTLE] = {GREY(1), GREY(3), GREY(0), WEAVE_CHECKS, RGB(2, 1, 3), '`'},
};

const SnakeGround lair_grounds[BOSS_KINDS] = {
    [BOSS_TOAD] = {RGB(0, 1, 1), RGB(0, 1, 2), GREY(3), WEAVE_POOLS, RGB(1, 3, 2), ','},
    [BOSS_MOLE] = {GREY(2), GREY(3), GREY(0), WEAVE_POOLS, RGB(2, 2, 0), ','},
    [BOSS_SPIDER] = {RGB(0, 0, 1), RGB(0, 0, 2), GREY(0), WEAVE_POOLS,
        .tuft = ' '}, /* any mark could pass for a thread */
    [BOSS_WALRUS] = {RGB(0, 1, 2), RGB(0, 1, 3), RGB(0, 1, 1), WEAVE_GLINTS, RGB(2, 3, 4), '`'},
    [BOSS_CRAB] = {RGB(0, 1, 1), RGB(0, 1, 2), GREY(2), WEAVE_FLAGS, RGB(0, 2, 2), '`'},
    [BOSS_DRAGON] = {GREY(1), GREY(3), GREY(0), WEAVE_CHECKS, RGB(2, 1, 3), '`'},
};
/* clang-format on */
