#include "anatomy.h"

/* clang-format off */
const CellArt snake_heads[DIRECTIONS] = {
    [DIR_UP] = {{
        "@",
        "o@",
        "/''\\\n"
        "(@o)",
        "/ '' \\\n"
        "(@  o)\n"
        "\\    /",
    }},
    [DIR_DOWN] = {{
        "@",
        "@o",
        "(@o)\n"
        "\\../",
        "/    \\\n"
        "(@  o)\n"
        "\\ .. /",
    }},
    [DIR_LEFT] = {{
        "@",
        "<@",
        "/@'-\n"
        "\\o.'",
        "/(@) \\\n"
        ":\n"
        "\\(o) /",
    }},
    [DIR_RIGHT] = {{
        "@",
        "@>",
        "-@'\\\n"
        "'o./",
        "/(@) \\\n"
        "     :\n"
        "\\(o) /",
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
        "\\__         \n"
        "/",
        "              \n"
        ">--\n"
        "",
    }},
    [DIR_RIGHT] = {{
        "  >",
        "    -<",
        "         __/\n"
        "           \\",
        "              \n"
        "           --<\n"
        "",
    }},
};

const CellArt snake_tails[DIRECTIONS] = {
    [DIR_UP] = {{
        ":",
        ": ",
        "\\:/ \n"
        " v",
        " \\::/ \n"
        "  \\/\n"
        "  )",
    }},
    [DIR_DOWN] = {{
        ":",
        ": ",
        " ^  \n"
        "/:\\",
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
