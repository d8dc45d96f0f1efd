#include "anatomy.h"

/* clang-format off */
const CellArt snake_heads[DIRECTIONS] = {
    [DIR_UP] = {{
        "@",
        "o@",
        "/?_\\\n"
        "@  O",
        "/ .. \\\n"
        " @  O \n"
        "\\ ?_ /",
    }},
    [DIR_DOWN] = {{
        "@",
        "@o",
        "@  O\n"
        "\\?_/",
        "/    \\\n"
        " @  O \n"
        "\\ ?_ /",
    }},
    [DIR_LEFT] = {{
        "@",
        "<@",
        "@ O \n"
        "__?/",
        "@  O  \n"
        "      \n"
        "___? /",
    }},
    [DIR_RIGHT] = {{
        "@",
        "@>",
        " @ O\n"
        "\\?__",
        "  @  O\n"
        "      \n"
        "\\ ?___",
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
        "          \n"
        ">--",
        "              \n"
        "\n"
        ">---",
    }},
    [DIR_RIGHT] = {{
        "  >",
        "    -<",
        "          \n"
        "       --<",
        "              \n"
        "\n"
        "          ---<",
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
