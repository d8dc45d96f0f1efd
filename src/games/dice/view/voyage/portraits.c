/* The pictures on the cards in port. */
#include "pictures.h"

/* clang-format off */
const char *const role_pictures[ROLES] = {
    [ROLE_COOK] =
        "  (~~~)\n"
        "  (o o)\n"
        " --\\_/-U",
    [ROLE_LOOKOUT] =
        "   ___\n"
        "  (o O==D\n"
        " |#####|",
    [ROLE_ANGLER] =
        "  _n_  /|\n"
        " (o o)/ |\n"
        "  /|\\ ><>",
    [ROLE_CAT] =
        "  /\\_/\\\n"
        " ( o.o )\n"
        "  > ^ <",
    [ROLE_CABIN_BOY] =
        "   ,,,  |\n"
        "  (o o) |\n"
        "   \\o/ /#",
    [ROLE_PURSER] =
        "   _=_\n"
        "  ($ $)\n"
        "  (\\-/)",
    [ROLE_BOSUN] =
        "   ===\n"
        "  (o o)\n"
        "  /#O#\\=o",
    [ROLE_CARPENTER] =
        "   ___ ==\n"
        "  (o o) |\n"
        "   \\=/--'",
    [ROLE_PILOT] =
        "  \\ | /\n"
        " --(O)--\n"
        "  / | \\",
    [ROLE_TWINS] =
        " ,,   ,,\n"
        "(oo) (oo)\n"
        "/||\\_/||\\",
    [ROLE_GUNNER] =
        "  _____ *\n"
        " (_____()\n"
        "  (o)",
    [ROLE_NAVIGATOR] =
        "    N\n"
        " W -+- E\n"
        "    S",
    [ROLE_GAMBLER] =
        "  _|#|_\n"
        "  (o -)\n"
        " [A][A]/",
    [ROLE_CAPTAIN] =
        " /\\_X_/\\\n"
        "  (o #)\n"
        "  \\WWW/",
    [ROLE_FIDDLER] =
        "   ___  d\n"
        "  (^ ^)/\n"
        "  8==-/",
    [ROLE_WHALER] =
        "  ':'\n"
        " .---._ ,\n"
        "(_o____/\\",
    [ROLE_TRADER] =
        " ___|___\n"
        " |  |  |\n"
        "\\_/ | \\_/",
    [ROLE_GOLDSMITH] =
        " * ___ *\n"
        "  /\\_/\\\n"
        "  '\\_/'",
    [ROLE_DRUMMER] =
        "  o\\ /o\n"
        " (=====)\n"
        " |/\\/\\/|",
    [ROLE_DIVER] =
        "  .-.  o\n"
        " ((#)) .\n"
        " /'-'\\",
    [ROLE_SMUGGLER] =
        "  __n__\n"
        "  (#=#)\n"
        " /[XXX]\\",
    [ROLE_MERMAID] =
        " ((^^))\n"
        " ))\\/((\n"
        "  \\))))><",
    [ROLE_COOPER] =
        "  /===\\\n"
        " ( ||| )\n"
        "  \\===/",
    [ROLE_MONKEY] =
        "   .-.\n"
        " c(o.o)D\n"
        "  (_-_)_@",
    [ROLE_SAILMAKER] =
        "   /|\\\n"
        "  /x| \\\n"
        " /__|_x\\",
    [ROLE_PARROT] =
        "   ,-.\n"
        "  <(o \\\n"
        "  --\\\\\\\\-",
    [ROLE_WITCH] =
        "   /\\  *\n"
        " _/__\\_\n"
        " /(o,o)\\",
    [ROLE_GHOST] =
        "  .---.\n"
        " ( O O )\n"
        " |/\\/\\/|",
    [ROLE_MAPMAKER] =
        "  ___   /\n"
        " (o-o) /\n"
        "[_.-x_V_]",
    [ROLE_CORSAIR] =
        " _/^X^\\_\n"
        "  (# o) /\n"
        "   \\=/ +",
    [ROLE_STARGAZER] =
        " *  . //*\n"
        " (o o//\n"
        "  /|\\/\\",
};

const char *const solid_pictures[SOLID_KINDS] = {
    [SOLID_D4] =
        "   /\\\n"
        "  /4 \\\n"
        " /____\\",
    [SOLID_D6] =
        " .-----.\n"
        " | ::: |\n"
        " '-----'",
    [SOLID_D8] =
        "  / \\\n"
        " < 8 >\n"
        "  \\ /",
    [SOLID_D10] =
        "  .'.\n"
        " <10 >\n"
        "  \\_/",
    [SOLID_D12] =
        " .-^-.\n"
        "( 12  )\n"
        " \\___/",
    [SOLID_D20] =
        " .-^-.\n"
        "|/20 \\|\n"
        " '-v-'",
};

const char *const trick_pictures[TRICKS] = {
    [TRICK_FLIP] =
        "  .--->.\n"
        " [1]  [6]\n"
        "  '<---'",
    [TRICK_NUDGE] =
        "      [4]\n"
        "  [3] _^\n"
        " ==>_/",
    [TRICK_MAGNET] =
        "  .---.\n"
        " / .-. \\\n"
        " |N| |S|",
    [TRICK_BUOY] =
        "  .-#-.\n"
        " # ( ) #\n"
        "~~'-#-'~~",
};

const char medal_picture[] =
    " \\\\ //\n"
    "  \\V/\n"
    " ((*))";

const char atlas_picture[] =
    " ___ ___\n"
    "|.-x|~~~|\n"
    "|___|_N_|";

const char chart_picture[] =
    "@)~~~~~~)\n"
    " | .-.x |\n"
    "(@______)";
/* clang-format on */
