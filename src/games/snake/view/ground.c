#include "ground.h"

/* clang-format off */
/* Nothing here may pass for a wall, a hedgehog's spines or any part of a snake. */
const SnakeGround landscape_grounds[LANDSCAPES] = {
    [LAND_GARDEN] = {RGB(0, 1, 0), RGB(0, 2, 0), RGB(0, 1, 0), WEAVE_MOWN,
        RGB(1, 4, 0), RGB(5, 5, 5), '"',
        {"*  *\n"
         "|,,|,",
         ",,\",,",
         " ; ;\n"
         ",|;|,",
         " *\n"
         ",|,,"}},
    [LAND_YARD] = {GREY(3), GREY(4), GREY(1), WEAVE_FLAGS,
        RGB(2, 2, 0), RGB(3, 2, 1), '"',
        {"*  *\n"
         "|, |",
         ",,,,",
         ",\",",
         " *\n"
         ",|,"}},
    [LAND_CAVERN] = {RGB(0, 0, 1), RGB(0, 0, 2), GREY(0), WEAVE_POOLS,
        RGB(1, 1, 3), RGB(2, 2, 5), '`',
        {" *\n"
         ",;,",
         ",.,",
         "`  ,",
         "* ,"}},
    [LAND_GLACIER] = {RGB(0, 1, 2), RGB(0, 1, 3), RGB(0, 1, 1), WEAVE_GLINTS,
        RGB(1, 2, 3), RGB(3, 4, 5), '`',
        {"*",
         "`  *",
         ".,,.",
         "*\n"
         "   `"}},
    [LAND_WORKS] = {RGB(0, 1, 1), RGB(0, 1, 2), GREY(2), WEAVE_FLAGS,
        RGB(0, 2, 2), RGB(0, 2, 2), '`',
        {", ,",
         "`",
         "`  `",
         ",.,"}},
    [LAND_CASTLE] = {GREY(1), GREY(3), GREY(0), WEAVE_CHECKS,
        RGB(2, 1, 3), RGB(3, 2, 1), '`',
        {",.,",
         "`  ,",
         ",,",
         "`"}},
};

const SnakeGround lair_grounds[BOSS_KINDS] = {
    [BOSS_TOAD] = {RGB(0, 1, 1), RGB(0, 1, 2), GREY(3), WEAVE_POOLS,
        RGB(1, 4, 2), RGB(5, 3, 5), ' ',
        {" .-\\*/-.\n"
         "'---\\---'",
         NULL,
         "_ __",
         " .--.\n"
         "'-.,"}},
    [BOSS_MOLE] = {GREY(2), GREY(3), GREY(0), WEAVE_POOLS,
        RGB(2, 2, 0), RGB(3, 2, 1), '"',
        {",\",,",
         " *\n"
         ",|,"}},
    [BOSS_SPIDER] = {RGB(0, 0, 1), RGB(0, 0, 2), GREY(0), WEAVE_POOLS,
        .tuft = ' '}, /* any mark could pass for a thread */
    [BOSS_WALRUS] = {RGB(0, 1, 2), RGB(0, 1, 3), RGB(0, 1, 1), WEAVE_GLINTS,
        RGB(1, 2, 3), RGB(3, 4, 5), '`',
        {"*",
         "`  *",
         ".,,.",
         "*\n"
         "   `"}},
    [BOSS_CRAB] = {RGB(0, 1, 1), RGB(0, 1, 2), GREY(2), WEAVE_FLAGS,
        RGB(0, 2, 2), .tuft = '`', .props = {",.,"}},
    [BOSS_DRAGON] = {GREY(1), GREY(3), GREY(0), WEAVE_CHECKS,
        RGB(2, 1, 3), .tuft = '`', .props = {",.,"}},
};
/* clang-format on */
