#include "ground.h"

/* clang-format off */
const SnakeGround landscape_grounds[LANDSCAPES] = {
    [LAND_GARDEN] = {4, 99, GREY(3), RGB(0, 1, 0), RGB(2, 2, 3),
        {" *  *\n"
         "\\|/\\|/",
         ",\\|/,",
         "\\\\|//,,",
         " *\n"
         "\\|/"}},
    [LAND_YARD] = {4, 2, GREY(3), RGB(1, 1, 0), RGB(2, 1, 0),
        {" _   __\n"
         "(_).(__)",
         ".,\\|/",
         "o . o",
         "-=-_ -"}},
    [LAND_CAVERN] = {99, 3, GREY(3), RGB(1, 1, 2), RGB(2, 1, 3),
        {"  /\\ *\n"
         "/\\||/\\",
         "_.-._\n"
         "  |",
         ". o .",
         "\\_/\\_"}},
    [LAND_GLACIER] = {99, 99, RGB(0, 0, 1), RGB(0, 1, 3), RGB(1, 2, 4),
        {"__/\\_\n"
         "     \\__",
         "// /",
         ". * .",
         " _.--._\n"
         "'      '-"}},
    [LAND_WORKS] = {5, 3, GREY(3), RGB(0, 1, 1), GREY(7),
        {"o----o\n"
         "||||||",
         "o   o",
         "//////",
         "=o==o="}},
    [LAND_CASTLE] = {2, 2, GREY(3), GREY(7), RGB(2, 1, 1),
        {" /\\\n"
         "<**>\n"
         " \\/",
         "_/\\_",
         ". , .",
         "-\\__"}},
};

const SnakeGround lair_grounds[BOSS_KINDS] = {
    [BOSS_TOAD] = {99, 2, GREY(3), RGB(0, 1, 1), RGB(2, 1, 2),
        {" .-\\*/-.\n"
         "(___\\___)",
         "o | o\n"
         "|\\|/|\n"
         "~~~~~",
         "~~ ~~~",
         " .--.\n"
         "(__<"}},
    [BOSS_MOLE] = {99, 4, GREY(3), RGB(1, 1, 0), RGB(2, 1, 0),
        {"   .::.\n"
         ".:::oo:::.",
         "\\|/\n"
         "(o)\n"
         " '",
         "_/\\_/~",
         ". o .."}},
    [BOSS_SPIDER] = {99, 99, GREY(2), GREY(6), RGB(2, 1, 3),
        {" .-.\n"
         "(x x)\n"
         " |=|",
         "  |\n"
         "  |\n"
         "/\\o/\\",
         "o==o",
         " oo\n"
         "ooo"}},
    [BOSS_WALRUS] = {99, 99, RGB(0, 0, 1), RGB(0, 1, 3), RGB(1, 2, 4),
        {" .-----.\n"
         "( ~ ~ ~ )\n"
         " '-----'",
         ">-+++o>",
         "__/\\_\n"
         "     \\__",
         ". * ."}},
    [BOSS_CRAB] = {5, 3, GREY(3), RGB(0, 1, 1), RGB(2, 1, 0),
        {" _n_n_\n"
         "[ (o) ]\n"
         " 'u-u'",
         "==o===.\n"
         "      |",
         "//////",
         "o  o"}},
    [BOSS_DRAGON] = {2, 2, GREY(3), GREY(8), RGB(2, 1, 0),
        {"   .o$o.\n"
         ".o$$o$$$o.",
         " .-.\n"
         "(x x)\n"
         " |=|",
         ".o$$o.",
         "o $ .o"}},
};
/* clang-format on */
