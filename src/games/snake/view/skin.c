#include "skin.h"

#include "../rules/world.h"

#define SCALES "/\\\\/(())"
#define CHEVRONS "/\\\\/<<>>"
#define PLATES "/\\\\/{{}}"

const SnakeRank snake_ranks[RANKS] = {
    {0, "Hatchling", {RGB(4, 5, 3), RGB(0, 2, 0), RGB(1, 3, 0), RGB(2, 5, 0), SCALES, '@'}},
    {10, "Grass snake", {RGB(4, 5, 4), RGB(0, 2, 1), RGB(0, 3, 2), RGB(2, 5, 3), SCALES, '@'}},
    {20, "Adder", {RGB(5, 5, 5), RGB(1, 1, 2), RGB(2, 2, 4), RGB(4, 4, 5), CHEVRONS, '@'}},
    {35, "Rattlesnake", {RGB(5, 5, 3), RGB(2, 1, 0), RGB(4, 2, 0), RGB(5, 4, 1), CHEVRONS, '@'}},
    {55, "Cobra", {RGB(5, 5, 3), RGB(0, 1, 3), RGB(1, 2, 4), RGB(3, 4, 5), SCALES, '@'}},
    {80, "Boa", {RGB(5, 4, 3), RGB(2, 0, 0), RGB(4, 1, 0), RGB(5, 3, 1), PLATES, '@'}},
    {120, "Python", {RGB(5, 4, 5), RGB(1, 0, 2), RGB(3, 1, 4), RGB(5, 3, 5), CHEVRONS, '@'}},
    {180, "Anaconda", {RGB(5, 5, 1), RGB(1, 1, 0), RGB(2, 2, 0), RGB(4, 5, 1), PLATES, '@'}},
    {300, "Sea serpent", {RGB(4, 5, 5), RGB(0, 1, 2), RGB(0, 2, 3), RGB(2, 5, 5), SCALES, '@'}},
    {500, "World serpent", {RGB(5, 5, 1), RGB(2, 0, 2), RGB(4, 0, 3), RGB(5, 4, 0), PLATES, '@'}},
};

const SnakeRank *rank_at_length(int length)
{
    int rank = 0;
    while (rank + 1 < RANKS && length >= snake_ranks[rank + 1].length)
        rank++;
    return &snake_ranks[rank];
}

SnakeSkin own_skin(void)
{
    return snake_ranks[0].skin;
}

/* Each has markings of its own, to be told apart without colour. */
SnakeSkin rival_skin(int who, const char *name)
{
    static const SnakeSkin skins[SNAKE_MAX] = {
        {RGB(5, 2, 3), RGB(2, 0, 1), RGB(3, 0, 1), RGB(5, 2, 3), "SSSSssss", 0},
        {RGB(5, 2, 5), RGB(2, 0, 2), RGB(3, 0, 3), RGB(5, 2, 5), "||||<<>>", 0},
        {RGB(3, 3, 5), RGB(1, 0, 2), RGB(1, 1, 3), RGB(3, 3, 5), "zzzzzzzz", 0},
        {RGB(5, 5, 1), RGB(1, 1, 0), RGB(2, 2, 0), RGB(5, 5, 0), "<><><><>", 0},
        {RGB(5, 3, 1), RGB(2, 1, 0), RGB(3, 1, 0), RGB(5, 3, 1), "xxxxxxxx", 0},
        {RGB(2, 3, 5), RGB(0, 1, 2), RGB(0, 1, 3), RGB(1, 3, 5), "========", 0},
        {RGB(1, 5, 5), RGB(0, 1, 1), RGB(0, 2, 2), RGB(1, 4, 4), "++++++++", 0},
        {RGB(5, 4, 4), RGB(2, 1, 1), RGB(3, 1, 1), RGB(5, 3, 3), "########", 0},
    };
    SnakeSkin skin = skins[who];
    int initial = *name >= 'a' && *name <= 'z' ? *name - 'a' + 'A' : *name;
    if (initial)
        skin.eye = (char)(initial >= 'A' && initial <= 'Z' ? initial : '1' + who);
    return skin;
}
