#include "skin.h"

#include "../rules/world.h"
#include "theme.h"

const SnakeRank snake_ranks[RANKS] = {
    {0, "Hatchling", {{RGB(5, 5, 1), RGB(5, 4, 0), RGB(5, 3, 0)}, CHALK, '@'}, LAND_GARDEN},
    {10, "Corn snake", {{RGB(5, 3, 0), RGB(5, 2, 0), RGB(5, 1, 0)}, CHALK, '@'}, LAND_GARDEN},
    {20, "Adder", {{RGB(3, 5, 1), RGB(2, 4, 0), RGB(2, 3, 0)}, CHALK, '@'}, LAND_YARD},
    {35, "Rattlesnake", {{RGB(4, 4, 3), RGB(4, 3, 2), RGB(3, 2, 1)}, CHALK, '@'}, LAND_CAVERN},
    {55, "Cobra", {{RGB(3, 5, 5), RGB(2, 4, 5), RGB(2, 3, 5)}, CHALK, '@'}, LAND_WORKS},
    {80, "Boa", {{RGB(5, 4, 4), RGB(5, 3, 4), RGB(5, 2, 3)}, CHALK, '@'}, LAND_GLACIER},
    {120, "Python", {{RGB(5, 4, 5), RGB(4, 3, 5), RGB(4, 2, 5)}, CHALK, '@'}, LAND_CASTLE},
    {180, "Anaconda", {{RGB(3, 5, 4), RGB(2, 5, 3), RGB(1, 4, 2)}, CHALK, '@'}, LAND_GARDEN},
    {300, "Sea serpent", {{RGB(4, 5, 5), RGB(0, 5, 5), RGB(0, 4, 5)}, CHALK, '@'}, LAND_GLACIER},
    {500, "World serpent", {{RGB(5, 2, 5), RGB(5, 1, 4), RGB(5, 0, 3)}, CHALK, '@'}, LAND_CAVERN},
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

/* None is yellow, as the viewer is; red or tan, as food and bricks are; or grey, as stone is. */
SnakeSkin rival_skin(int who, const char *name)
{
    static const SnakeSkin skins[SNAKE_MAX] = {
        {{RGB(3, 1, 5), RGB(3, 0, 5), RGB(2, 0, 5)}, CHALK, 0}, /* violet */
        {{RGB(5, 1, 5), RGB(4, 0, 4), RGB(4, 0, 3)}, CHALK, 0}, /* magenta */
        {{RGB(3, 3, 5), RGB(3, 3, 4), RGB(2, 2, 4)}, CHALK, 0}, /* lavender */
        {{RGB(0, 5, 0), RGB(0, 4, 0), RGB(0, 3, 0)}, CHALK, 0}, /* green */
        {{RGB(0, 3, 3), RGB(0, 3, 2), RGB(0, 2, 2)}, CHALK, 0}, /* teal */
        {{RGB(1, 2, 5), RGB(0, 2, 5), RGB(0, 1, 5)}, CHALK, 0}, /* blue */
        {{RGB(0, 5, 5), RGB(0, 4, 5), RGB(0, 4, 4)}, CHALK, 0}, /* cyan */
        {{RGB(2, 3, 0), RGB(2, 3, 1), RGB(2, 2, 0)}, CHALK, 0}, /* olive */
    };
    SnakeSkin skin = skins[who];
    int initial = *name >= 'a' && *name <= 'z' ? *name - 'a' + 'A' : *name;
    if (initial)
        skin.eye = (char)(initial >= 'A' && initial <= 'Z' ? initial : '1' + who);
    return skin;
}
