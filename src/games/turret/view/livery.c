#include "livery.h"

#include "ttyarcade/solids.h"

typedef struct {
    Colour paint;
    const char *small, *large;
} BreedArt;

/* Raiders are in bright, hot colours, and guns in pale, cool ones. */
// clang-format off
static const BreedArt breeds[BREED_COUNT] = {
    [BREED_WASP] = {RGB(5, 5, 0),
        "}{",

        "}8{"},
    [BREED_TRUCK] = {RGB(5, 1, 1),
        "[__o\\\n"
        " o-o",

        " _____\n"
        "|____|_\\\n"
        " O-O--O"},
    [BREED_MISSILE] = {RGB(5, 3, 2),
        "~}==>",

        "  ,____\n"
        "~~}____>\n"
        "  `"},
    [BREED_BOMBER] = {RGB(5, 1, 5),
        " __!__\n"
        "<o(_)o>",

        ",   \\ \\\n"
        "\\\\___\\ \\__\n"
        " }__   __o>\n"
        "    / /"},
    [BREED_TANK] = {RGB(5, 4, 0),
        " [_]==\n"
        "(ooo)",

        "   .--.____\n"
        " _|____|---'\n"
        "(o_o_o_o_o)"},
    [BREED_SUB] = {RGB(5, 1, 3),
        "  _|'\n"
        "(_o_o_)",

        "     _|'\n"
        " ___|__|___\n"
        "(__o_o_o___)"},
    [BREED_HIVE] = {RGB(5, 3, 0),
        "  .-.\n"
        " (===)\n"
        "(==o==)",

        "   .---.\n"
        "  (=====)\n"
        " (=======)\n"
        " (===o===)"},
    [BREED_ZEPPELIN] = {RGB(5, 1, 1),
        "   .--------.\n"
        "|\\/----------\\\n"
        "|/\\__________/\n"
        "     \\oooo/",

        "     _.-----------._\n"
        "|\\ /                 \\\n"
        "|==-------------------)\n"
        "|/ \\_________________/\n"
        "         \\_o_o_o/"},
    [BREED_JUGGERNAUT] = {RGB(5, 2, 1),
        "    _[##]=====\n"
        " __/######\\_==\n"
        "/############\\\n"
        "(O)(O)(O)(O)(O)",

        "        .-----.\n"
        "      _|_[###]_|========\n"
        "   __/###########\\___\n"
        "  /##################\\===\n"
        " |####################|\n"
        "  (O)(O)(O)(O)(O)(O)(O)"},
    [BREED_DRAGON] = {RGB(5, 1, 2),
        "    /\\/\\/\\   ,,\n"
        "    \\ \\ \\ \\ / o\\_\n"
        "<-._ \\_\\_\\_/ ,vv'~\n"
        "    `-(,,-,,)",

        "       /\\  /\\  /\\\n"
        "      /  \\/  \\/  \\     ,,\n"
        "      \\ \\  \\  \\  /   _/ o\\__\n"
        "       \\ \\  \\  \\/   / _.vvv'~~\n"
        "<-.__   \\_\\__\\__\\__/ /\n"
        "     `-._(__________)\n"
        "          //     \\\\"},
    [BREED_BALLOON] = {RGB(5, 3, 4),
        " ___\n"
        "(   )\n"
        " \\$/",

        " .---.\n"
        "( | | )\n"
        " \\ | /\n"
        "  \\ /\n"
        " [$$$]"},
    [BREED_COPTER] = {RGB(5, 2, 0),
        "  --+--\n"
        "x--(_o)",

        "   ----+----\n"
        "x.___.-'-.\n"
        "  `--(__o_)\n"
        "     -'--'-"},
    [BREED_SAUCER] = {RGB(4, 2, 5),
        "  .-.\n"
        "<=o=o=>",

        "    .---.\n"
        " .-'-----'-.\n"
        "(_o__o_o__o_)"},
    [BREED_GHOST] = {RGB(4, 4, 5),
        " .-.\n"
        "|o o|\n"
        "|/\\/|",

        " .---.\n"
        "| o o |\n"
        "|  O  |\n"
        "|/\\/\\/|"},
    [BREED_BARON] = {RGB(5, 1, 0),
        "--+--  --+--\n"
        "|\\|______|o\\\n"
        "\\__[####]__/",

        "----+----  ----+----\n"
        "|\\__|__________|_\\\n"
        "|   o  o  o  o  \\oo\\\n"
        " \\_____[####]______/"},
};

static const BreedArt breeds_afloat[BREED_COUNT] = {
    [BREED_TRUCK] = {RGB(5, 1, 1),
        " _n\n"
        "\\___/",

        "   _n__\n"
        "__|o_o_\\__\n"
        "\\________/"},
    [BREED_TANK] = {RGB(5, 4, 0),
        " [_]==\n"
        "\\ooo/",

        "   .--.____\n"
        "__|____|---'\n"
        "\\_o_o_o_o_/"},
};
// clang-format on

Sprite livery_sprite(const Site *site, BreedId breed, bool large)
{
    bool afloat = site_is_sea(site) && breeds_afloat[breed].small;
    const BreedArt *art = afloat ? &breeds_afloat[breed] : &breeds[breed];
    Sprite sprite = sprite_of(large ? art->large : art->small);
    sprite.body = RAIDER_INK | PAPER(art->paint);
    return sprite;
}

Style livery_text(BreedId breed)
{
    return colour_shade(breeds[breed].paint, -1) | BOLD;
}

int livery_name_all(Canvas *canvas, int x, int y, const Site *site, int named)
{
    for (int breed = BREED_COUNT - 1; breed >= 0; breed--)
        if (named >> breed & 1)
            x = canvas_print(canvas, x, y, livery_text((BreedId)breed), "%s%s%s ",
                             site_breed_name(site, (BreedId)breed), breed_ending((BreedId)breed),
                             named & ((1 << breed) - 1) ? "," : "");
    return x;
}

Style livery_lines(const Sprite *sprite)
{
    return sprite->body ? colour_shade(style_paper(sprite->body), -2) | BOLD : RAIDER_LINES;
}
