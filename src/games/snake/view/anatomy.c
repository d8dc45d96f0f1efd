#include "anatomy.h"

/* clang-format off */
const CellArt snake_heads[DIRECTIONS] = {
    [DIR_UP] = {{
        "@",
        "o@",
        "/oo\\\n"
        "(? )",
        "./  \\.\n"
        "/o  o\\\n"
        "( ?  )",
    }},
    [DIR_DOWN] = {{
        "@",
        "@o",
        "(? )\n"
        "\\oo/",
        "( ?  )\n"
        "\\o  o/\n"
        ".\\  /.",
    }},
    [DIR_LEFT] = {{
        "@",
        "<@",
        "<:?)\n"
        "....",
        "/o ?  \n"
        "\\o    \n"
        "......",
    }},
    [DIR_RIGHT] = {{
        "@",
        "@>",
        "(?:>\n"
        "....",
        "  ? o\\\n"
        "    o/\n"
        "......",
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
        ">-      ",
        ">--         ",
    }},
    [DIR_RIGHT] = {{
        "  >",
        "    -<",
        "      -<",
        "         --<",
    }},
};

const CellArt snake_tails[DIRECTIONS] = {
    [DIR_UP] = {{
        ":",
        ": ",
        "\\/\n"
        " )",
        " \\::/ \n"
        "  \\/\n"
        "  )",
    }},
    [DIR_DOWN] = {{
        ":",
        ": ",
        "( \n"
        "/\\",
        "   (  \n"
        "  /\\\n"
        " /::\\",
    }},
    [DIR_LEFT] = {{
        "~",
        "-~",
        ">=-~",
        ">==--~\n"
        ">='\n"
        "",
    }},
    [DIR_RIGHT] = {{
        "~",
        "~-",
        "~-=<",
        "~--==<\n"
        "   '=<\n"
        "",
    }},
};
/* clang-format on */
