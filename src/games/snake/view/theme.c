#include "theme.h"

/* clang-format off */
static const char oak[] = "   .-~~-.\n"
                          " .( &  & ).\n"
                          "( &  &  &  )\n"
                          " '-.\\||/.-'\n"
                          "     ||";
static const char fir[] = "    /\\\n"
                          "   /,,\\\n"
                          "  /,,,,\\\n"
                          " /,,,,,,\\\n"
                          "    ||";
static const char flowers[] = " *   *   *\n"
                              "\\|/ \\|/ \\|/";
static const char fence[] = " ^  ^  ^\n"
                            "|=||=||=|\n"
                            "|_||_||_|";
static const char crystals[] = "   /\\\n"
                               "/\\ || /\\\n"
                               "\\ \\||/ /";
static const char bat[] = "/\\^._.^/\\";
static const char snowman[] = "   _n_\n"
                              "  ('v')\n"
                              "-(  :  )-";
static const char factory[] = "   ( )\n"
                              "  ||\n"
                              " _||_/|/|\n"
                              "|_[]__[]_|";
static const char lorry[] = " ______\n"
                            "|      |_\\\n"
                            "'-O----O-'";
static const char tower[] = "    |>\n"
                            " [_]_[_]\n"
                            "  |   |\n"
                            "  | n |\n"
                            "  |___|";

const SnakeTheme snake_themes[LANDSCAPES] = {
    [LAND_GARDEN] = {
        .wall = GREY(2), .wall_foot = GREY(0), .grain = RGB(0, 5, 1), .fleck = RGB(5, 3, 5),
        .courses = {"%&", "&%"}, .sides = "()",
        .landmark_ink = RGB(0, 2, 0), .landmarks = {oak, flowers}},
    [LAND_YARD] = {
        .wall = RGB(1, 0, 0), .wall_foot = RGB(1, 0, 0), .grain = RGB(3, 2, 1),
        .courses = {"[__]", "_][_"}, .sides = "[]",
        .landmark_ink = RGB(2, 2, 0), .landmarks = {oak, fence}},
    [LAND_CAVERN] = {
        .wall = RGB(1, 1, 2), .wall_foot = GREY(7), .grain = RGB(2, 2, 3), .fleck = RGB(3, 5, 5),
        .courses = {"#", "#"}, .sides = "##",
        .landmark_ink = RGB(2, 1, 3), .landmarks = {crystals, bat}},
    [LAND_GLACIER] = {
        .wall = RGB(1, 3, 4), .wall_foot = RGB(0, 2, 3), .grain = RGB(4, 5, 5), .fleck = CHALK,
        .courses = {"[//]", "/][/"}, .sides = "[]",
        .landmark_ink = RGB(1, 2, 3), .landmarks = {fir, snowman}},
    [LAND_WORKS] = {
        .wall = GREY(10), .wall_foot = GREY(5), .grain = GREY(2), .fleck = RGB(1, 5, 3),
        .courses = {"[::]", ":][:"}, .sides = "[]",
        .landmark_ink = GREY(10), .landmarks = {factory, lorry}},
    [LAND_CASTLE] = {
        .wall = RGB(1, 0, 2), .wall_foot = RGB(1, 0, 1), .grain = RGB(3, 2, 4), .fleck = RGB(5, 3, 0),
        .courses = {"[__]", "_][_"}, .sides = "[]",
        .landmark_ink = GREY(11), .landmarks = {tower, fir}},
};
/* clang-format on */
