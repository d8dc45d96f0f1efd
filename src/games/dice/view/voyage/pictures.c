#include "pictures.h"

#include "../sea.h"

#include "../layout.h"

/* clang-format off */
static const SeaPicture hazard_pictures[HAZARDS] = {
    [HAZARD_FOG] = {GREY(15), GREY(21),
        "  .-~~-.\n"
        "(~ ~~ ~ )\n"
        " (~ ~ ~)",
        "       .-~~~-.\n"
        "   .-~(  ~ ~  )~-.\n"
        "  ( ~  ~~   ~~  ~ )\n"
        "     (~  ~ ~~  ~   ~~ )\n"
        " .-~~  ~~   ~  ~~ )\n"
        "(  ~ ~~   ~~  ~   ~ ~~ )\n"
        "  (~~  ~ ~  ~~~  ~  ~)"},
    [HAZARD_DOLDRUMS] = {RGB(5, 4, 3), RGB(5, 5, 1),
        "  .---.\n"
        " ( -.- )\n"
        "  '---'",
        "       .-\"\"\"\"\"\"-.\n"
        "     .'          '.\n"
        "    /   __    __   \\\n"
        "   |   '--'  '--'   |\n"
        "    \\       o  zZz /\n"
        "     '.          .'\n"
        "       '-......-'"},
    [HAZARD_WHIRLPOOL] = {RGB(2, 3, 4), RGB(1, 4, 4),
        "(=~-~-~=)\n"
        " \\(~@~)/\n"
        "   \\@/",
        " .-~~~~~~~~~~~~~~~~~~-.\n"
        "( (  .-~~~~~~~~~~-.  ) )\n"
        " \\ '( (  .-~~-.  ) )' /\n"
        "   \\ '-._( @@ )_.-' /\n"
        "     \\  ~-.__.-~  /\n"
        "        \\ ~~~~ /\n"
        "          \\~~/"},
    [HAZARD_REEF] = {RGB(2, 4, 4), RGB(5, 2, 2),
        "   /\\\n"
        " /\\/ \\/\\\n"
        "/_/_:_\\_\\",
        "          /\\\n"
        "         /: \\\n"
        "    /\\  / .  \\\n"
        "   /. \\/  /\\ :\\   /\\\n"
        "  /  : \\ /. \\  \\ / .\\\n"
        " / /\\ . /  : \\ ./ :  \\\n"
        "/_/__\\_/__.___\\/___.__\\"},
    [HAZARD_SIRENS] = {RGB(4, 3, 5), RGB(3, 5, 4),
        " ((\"o) d\n"
        " ))/|\\\n"
        " <><__)><",
        "       .-\"\"-.\n"
        "      (( ^ ^)) ~ d\n"
        "      )) \\o/((  ~ d ~ d\n"
        "     (( /   \\))\n"
        "       /(o)(o)\\\n"
        "        \\)))))'-.__/)\n"
        "   .--'\"'-))))))))__ >"},
    [HAZARD_PIRATES] = {RGB(5, 3, 2), GREY(5),
        "   |8X>\n"
        " /_|__\\\n"
        "\\_o_o_o_/",
        "          |8X>\n"
        "      ____|____\n"
        "     )  (o o)  )___\n"
        "     )   |=|   )   )\n"
        "    /___>-X-<_/___/\n"
        "__________|_____|_______\n"
        " \\__(o)__(o)__(o)__(o)/"},
    [HAZARD_SERPENT] = {RGB(2, 3, 3), RGB(2, 5, 1),
        " _/^^\\\n"
        ">-_o  )\n"
        "   ( (^^\\",
        "     _/\\/\\/\\\n"
        "  .-' (O)   \\\n"
        ">-<vvvv__    )\n"
        "  '^^^' /   /\n"
        "       /:  /_/\\/\\/\\_\n"
        "      (:   '  .--.  \\\n"
        "       \\:____/____\\__\\"},
    [HAZARD_KRAKEN] = {RGB(1, 1, 2), RGB(4, 1, 3),
        "  .---.\n"
        " ( O O )\n"
        "S/(/|\\)\\S",
        "        .-\"\"\"\"-.\n"
        "       /  .  :  \\\n"
        "      |  \\    /  |\n"
        "      |  (O)(O)  |\n"
        " (@\\_.-\\  vvvv  /-._/@)\n"
        "  \\o_.-'/o/||\\o\\'-._o/\n"
        "(@__o_/o_/o||o\\_o\\_o__@)"},
};
/* clang-format on */

/* Blue, a turquoise lagoon, cold slate, and a red dusk over purple. */
const SeaPalette sea_palettes[SEAS] = {
    {RGB(3, 4, 4), SEA_WATER, SEA_CALM, SEA_BRIGHT, SEA_SKY},
    {RGB(2, 4, 4), RGB(0, 1, 1), RGB(0, 3, 3), RGB(4, 5, 4), RGB(1, 4, 5)},
    {RGB(3, 3, 4), RGB(0, 0, 1), RGB(1, 1, 2), GREY(23), RGB(2, 2, 3)},
    {RGB(4, 3, 4), RGB(1, 0, 2), RGB(2, 1, 3), RGB(5, 3, 3), RGB(3, 1, 2)}};

const SeaPicture *sea_picture(SeaHazard hazard, int leg)
{
    return hazard ? &hazard_pictures[hazard] : &port_pictures[leg];
}

void sea_picture_draw(Canvas *canvas, int x, int bottom, const SeaPicture *picture, bool large)
{
    solid_sprite_draw(canvas, x, bottom + 1 - (large ? LARGE_PICTURE_HEIGHT : SMALL_PICTURE_HEIGHT),
                      style_legible(GREY(2) | PAPER(picture->body)),
                      large ? picture->large : picture->small);
}
