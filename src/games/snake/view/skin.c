#include "skin.h"

#include "../rules/world.h"

const SnakeRank snake_ranks[RANKS] = {
    {0, "Hatchling", {{RGB(5, 5, 1), RGB(5, 4, 0), RGB(5, 3, 0)}, CHALK, '@'}, LAND_GARDEN},
    {10, "Corn snake", {{RGB(5, 4, 2), RGB(5, 3, 0), RGB(5, 2, 0)}, CHALK, '@'}, LAND_GARDEN},
    {20, "Adder", {{RGB(4, 5, 2), RGB(2, 5, 0), RGB(2, 4, 0)}, CHALK, '@'}, LAND_YARD},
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

static bool is_letter(char glyph)
{
    return (glyph >= 'a' && glyph <= 'z') || (glyph >= 'A' && glyph <= 'Z');
}

static int capital(char letter)
{
    return letter >= 'a' ? letter - 'a' + 'A' : letter;
}

/* None is yellow, as the viewer is, or red, as fruit is. */
SnakeSkin rival_skin(int who, const char *name, bool person)
{
    static const struct {
        Colour bright, full;
    } hues[SNAKE_MAX] = {
        {RGB(1, 5, 3), RGB(0, 4, 2)}, /* mint */
        {RGB(5, 2, 5), RGB(5, 0, 4)}, /* magenta */
        {RGB(4, 3, 5), RGB(3, 2, 5)}, /* violet */
        {RGB(5, 3, 2), RGB(4, 2, 1)}, /* brown */
        {RGB(3, 4, 4), RGB(3, 3, 4)}, /* steel */
        {RGB(2, 3, 5), RGB(1, 2, 5)}, /* blue */
        {RGB(0, 5, 5), RGB(0, 4, 4)}, /* cyan */
        {RGB(0, 5, 0), RGB(0, 4, 0)}, /* green */
    };
    char eye = (char)(is_letter(*name) ? capital(*name) : *name ? '1' + who : 0);
    return (SnakeSkin){{hues[who].bright, hues[who].full, hues[who].full},
                       person ? CHALK : hues[who].bright,
                       eye,
                       person ? name : NULL};
}

int skin_lettering(const SnakeSkin *skin, char letters[SKIN_LETTERS + 1])
{
    int length = 0;
    for (; length < SKIN_LETTERS && is_letter(skin->name[length]); length++)
        letters[length] = (char)capital(skin->name[length]);
    letters[length] = '\0';
    return length;
}
