#include "anatomy.h"

/* clang-format off */
const CellArt snake_heads[DIRECTIONS] = {
    [DIR_UP] = {{
        "@",
        "o@",
        "/''\\\n"
        "o  @",
        "/ '' \\\n"
        "      \n"
        "o    @",
    }},
    [DIR_DOWN] = {{
        "@",
        "@o",
        "@  o\n"
        "\\../",
        "@    o\n"
        "      \n"
        "\\ .. /",
    }},
    [DIR_LEFT] = {{
        "@",
        "<@",
        "/.@ \n"
        "\\'o ",
        "/  @  \n"
        ":     \n"
        "\\  o  ",
    }},
    [DIR_RIGHT] = {{
        "@",
        "@>",
        " @.\\\n"
        " o'/",
        "  @  \\\n"
        "     :\n"
        "  o  /",
    }},
};

const CellArt snake_gapes[DIRECTIONS] = {
    [DIR_UP] = {{
        "@",
        "o@",
        "V__V\n"
        "o  @",
        "V    V\n"
        " V__V \n"
        "o    @",
    }},
    [DIR_DOWN] = {{
        "@",
        "@o",
        "@  o\n"
        "A^^A",
        "@    o\n"
        " A^^A \n"
        "A    A",
    }},
    [DIR_LEFT] = {{
        "@",
        ">@",
        "VV@ \n"
        "AAo ",
        "VVV@  \n"
        "__)   \n"
        "AAAo  ",
    }},
    [DIR_RIGHT] = {{
        "@",
        "@<",
        " @VV\n"
        " oAA",
        "  @VVV\n"
        "   (__\n"
        "  oAAA",
    }},
};

const CellArt snake_tongues[DIRECTIONS] = {
    [DIR_UP] = {{
        "^\n"
        "\n"
        "",
        "\\/\n"
        "\n"
        "",
        "\\/\n"
        "||\n"
        "\n"
        "\n"
        "\n"
        "",
        "\\/\n"
        "||\n"
        "\n"
        "\n"
        "\n"
        "\n"
        "",
    }},
    [DIR_DOWN] = {{
        " \n"
        "\n"
        "v",
        "  \n"
        "\n"
        "/\\",
        "  \n"
        "\n"
        "\n"
        "\n"
        "\n"
        "||\n"
        "/\\",
        "  \n"
        "\n"
        "\n"
        "\n"
        "\n"
        "||\n"
        "/\\",
    }},
    [DIR_LEFT] = {{
        "<  ",
        ">-    ",
        "\\__       \n"
        "/",
        ">--         ",
    }},
    [DIR_RIGHT] = {{
        "  >",
        "    -<",
        "       __/\n"
        "         \\",
        "         --<",
    }},
};

const CellArt snake_tails[DIRECTIONS] = {
    [DIR_UP] = {{
        ":",
        "\\/",
        "\\##/\n"
        " \\/ ",
        "\\####/\n"
        " \\##/ \n"
        "  \\/  ",
    }},
    [DIR_DOWN] = {{
        ":",
        "/\\",
        " /\\ \n"
        "/##\\",
        "  /\\  \n"
        " /##\\ \n"
        "/####\\",
    }},
    [DIR_LEFT] = {{
        "~",
        "-~",
        "#._ \n"
        "###>",
        "##._  \n"
        "#####>\n"
        "##'   ",
    }},
    [DIR_RIGHT] = {{
        "~",
        "~-",
        " _.#\n"
        "<###",
        "  _.##\n"
        "<#####\n"
        "   '##",
    }},
};

const CellArt level_swelling = {{
    "",
    "__\n"
    "\n"
    "''",
    ".--.\n"
    "\n"
    "\n"
    "'--'",
    ".----.\n"
    "\n"
    "\n"
    "\n"
    "'----'",
}};

const CellArt upright_swelling = {{
    "",
    "(  )",
    "/    \\\n"
    "\\    /",
    "/      \\\n"
    "|      |\n"
    "\\      /",
}};
/* clang-format on */
