#include "skin.h"

#include "../rules/world.h"

/* clang-format off */
const SnakeRank snake_ranks[RANKS] = {
    {0, "Hatchling", LAND_GARDEN,
     {{RGB(5, 5, 1), RGB(5, 4, 0), RGB(5, 3, 0)}, RGB(5, 1, 0), SCALES_DIAMONDS, '@'}},
    {10, "Corn snake", LAND_GARDEN,
     {{RGB(5, 5, 3), RGB(5, 4, 2), RGB(5, 3, 1)}, RGB(5, 1, 0), SCALES_DIAMONDS, '@'}},
    {20, "Adder", LAND_YARD,
     {{RGB(4, 5, 3), RGB(3, 5, 1), RGB(2, 4, 0)}, RGB(4, 1, 0), SCALES_ZIGZAG, '@'}},
    {35, "Rattlesnake", LAND_CAVERN,
     {{RGB(5, 5, 4), RGB(4, 4, 3), RGB(4, 3, 2)}, RGB(3, 1, 0), SCALES_DIAMONDS, '@'}},
    {55, "Cobra", LAND_WORKS,
     {{RGB(3, 5, 5), RGB(2, 4, 5), RGB(1, 3, 5)}, RGB(0, 2, 5), SCALES_STRIPES, '@'}},
    {80, "Boa", LAND_GLACIER,
     {{RGB(5, 4, 4), RGB(5, 3, 4), RGB(5, 2, 3)}, RGB(5, 0, 2), SCALES_SPOTS, '@'}},
    {120, "Python", LAND_CASTLE,
     {{RGB(5, 4, 5), RGB(4, 3, 5), RGB(4, 2, 5)}, RGB(3, 0, 5), SCALES_DIAMONDS, '@'}},
    {180, "Anaconda", LAND_GARDEN,
     {{RGB(3, 5, 4), RGB(2, 5, 3), RGB(5, 4, 0)}, RGB(4, 1, 0), SCALES_SPOTS, '@'}},
    {300, "Sea serpent", LAND_GLACIER,
     {{RGB(4, 5, 5), RGB(0, 5, 5), RGB(0, 3, 5)}, RGB(2, 0, 5), SCALES_ZIGZAG, '@'}},
    {500, "World serpent", LAND_CAVERN,
     {{RGB(5, 3, 5), RGB(5, 2, 5), RGB(5, 4, 0)}, RGB(5, 0, 3), SCALES_DIAMONDS, '@'}},
};
/* clang-format on */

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
    static const SnakeSkin skins[SNAKE_MAX] = {
        {{RGB(2, 5, 3), RGB(1, 5, 3), RGB(0, 4, 2)}, SOOT, SCALES_SPOTS},   /* mint */
        {{RGB(5, 3, 5), RGB(5, 2, 5), RGB(5, 0, 4)}, SOOT, SCALES_ZIGZAG},  /* magenta */
        {{RGB(4, 3, 5), RGB(3, 3, 5), RGB(3, 2, 5)}, SOOT, SCALES_SPOTS},   /* violet */
        {{RGB(5, 3, 2), RGB(4, 3, 2), RGB(4, 2, 1)}, SOOT, SCALES_STRIPES}, /* brown */
        {{RGB(3, 4, 4), RGB(3, 3, 4), RGB(2, 3, 3)}, SOOT, SCALES_ZIGZAG},  /* steel */
        {{RGB(2, 4, 5), RGB(2, 3, 5), RGB(1, 2, 5)}, SOOT, SCALES_STRIPES}, /* blue */
        {{RGB(1, 5, 5), RGB(0, 4, 5), RGB(0, 4, 4)}, SOOT, SCALES_ZIGZAG},  /* cyan */
        {{RGB(2, 5, 1), RGB(0, 5, 0), RGB(0, 4, 0)}, SOOT, SCALES_STRIPES}, /* green */
    };
    SnakeSkin skin = skins[who];
    skin.eye = (char)(is_letter(*name) ? capital(*name) : *name ? '1' + who : 0);
    skin.name = person ? name : NULL;
    return skin;
}

int skin_lettering(const SnakeSkin *skin, char letters[SKIN_LETTERS + 1])
{
    int length = 0;
    for (; length < SKIN_LETTERS && is_letter(skin->name[length]); length++)
        letters[length] = (char)capital(skin->name[length]);
    letters[length] = '\0';
    return length;
}
