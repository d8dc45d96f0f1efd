#include "anatomy.h"

/* clang-format off */
const CellArt snake_heads[DIRECTIONS] = {
    [DIR_UP] = {{
        "@",
        "o@",
        "/'|\\\n"
        " @| ",
        "/ '| \\\n"
        " @ |  \n"
        "      ",
    }},
    [DIR_DOWN] = {{
        "@",
        "@o",
        " @| \n"
        "\\.|/",
        "      \n"
        " @ |  \n"
        "\\ .| /",
    }},
    [DIR_LEFT] = {{
        "@",
        "<@",
        "/.@ \n"
        "\\-- ",
        "/. @  \n"
        "----' \n"
        "\\     ",
    }},
    [DIR_RIGHT] = {{
        "@",
        "@>",
        " @.\\\n"
        " --/",
        "  @ .\\\n"
        " '----\n"
        "     /",
    }},
};

const CellArt snake_gapes[DIRECTIONS] = {
    [DIR_UP] = {{
        "@",
        "o@",
        "V__V\n"
        " @  ",
        "V    V\n"
        " V__V \n"
        " @    ",
    }},
    [DIR_DOWN] = {{
        "@",
        "@o",
        " @  \n"
        "A^^A",
        " @    \n"
        " A^^A \n"
        "A    A",
    }},
    [DIR_LEFT] = {{
        "@",
        ">@",
        "VV@ \n"
        "AA  ",
        "VVV@  \n"
        "__)   \n"
        "AAA   ",
    }},
    [DIR_RIGHT] = {{
        "@",
        "@<",
        " @VV\n"
        "  AA",
        "  @VVV\n"
        "   (__\n"
        "   AAA",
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
