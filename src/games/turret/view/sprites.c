#include "sprites.h"

#include <string.h>

#include "ttyarcade/maths.h"

typedef struct {
    Colour ink, body;
    const char *badge, *small, *large;
} BreedArt;

// clang-format off
static const BreedArt breeds[BREED_COUNT] = {
    [BREED_WASP] = {RGB(5, 5, 0), GREY(0), "w",
        "w",

        "\\o/"},
    [BREED_SKIMMER] = {RGB(5, 3, 1), RGB(4, 1, 0), ">=o>",
        ">=o>",

        "|\\__n_\n"
        "'-===->"},
    [BREED_DART] = {RGB(5, 5, 5), RGB(4, 0, 1), "-->",
        "-->",

        "=>--->"},
    [BREED_BOMBER] = {RGB(5, 3, 3), RGB(3, 0, 0), "-oOo-",
        " _|_\n"
        "-oOo-",

        "    __|__\n"
        "=-o-=(_)=-o-="},
    [BREED_TANK] = {RGB(5, 4, 3), RGB(2, 1, 1), "(ooo)",
        " [#]=\n"
        "(ooo)",

        "  _[##]===\n"
        " /######\\\n"
        " (oooooo)"},
    [BREED_SUB] = {RGB(5, 4, 0), RGB(2, 1, 0), "(=o=)",
        " _n'\n"
        "(=o=)",

        "    _|'\n"
        " __[__]___\n"
        "(__o_o_o__)"},
    [BREED_CARRIER] = {RGB(5, 4, 0), RGB(3, 1, 0), "<www>",
        " .-.\n"
        "<www>",

        "  .-\"\"\"-.\n"
        "<( w w w )>\n"
        "  `-----'"},
    [BREED_ZEPPELIN] = {RGB(5, 4, 4), RGB(3, 0, 0), "(===)",
        "\\ .-------.\n"
        "=(=========)\n"
        "/ `--[oo]-'",

        "|\\   _..-------.._\n"
        "| \\.'-------------`.\n"
        "|==(================)\n"
        "| /`._-----------_.'\n"
        "|/    `-[o_o_o]-'"},
    [BREED_JUGGERNAUT] = {RGB(5, 4, 4), RGB(2, 0, 0), "/###\\",
        "  _[##]====\n"
        " /#######\\\n"
        " (O)(O)(O)",

        "      __[####]======\n"
        "   __/########\\___\n"
        "  /###############\\==\n"
        " |#################|\n"
        "  (O)(O)(O)(O)(O)(O)"},
    [BREED_DRAGON] = {RGB(5, 3, 2), RGB(3, 0, 1), "~=<:>",
        "  /\\/\\   ,,\n"
        "~-\\\\\\\\_/=o>\n"
        "   (####)",

        "     /\\  /\\  /\\\n"
        "    /  \\/  \\/  \\    ,,\n"
        "    \\ \\ \\ \\ \\  /  _/ o\\_\n"
        "<~-._\\_\\_\\_\\_\\/__/ _.vv'\n"
        "      `(########).'"},
    [BREED_MULE] = {RGB(4, 5, 2), RGB(0, 2, 1), "[$]",
        "-+-\n"
        "[$]",

        "---+---\n"
        " [$$$]"},
    [BREED_SAPPER] = {RGB(5, 3, 5), RGB(3, 0, 3), "~Z~",
        "~Z~",

        " \\ | /\n"
        "~=[Z]=~"},
    [BREED_WARDEN] = {RGB(3, 4, 5), RGB(0, 1, 5), "((+))",
        "((+))",

        "  .---.\n"
        "(( -+- ))\n"
        "  `---'"},
    [BREED_GHOST] = {RGB(4, 4, 5), RGB(1, 1, 2), "(oo)",
        ".--.\n"
        "(oo)",

        " .--.\n"
        "| oo |\n"
        "|/\\/\\|"},
};

static const char *const bases[][2] = {
    {"    |>\n"
     "n_n_|_n_n\n"
     "|#|   |#|\n"
     "|#|_A_|#|",

     "         |>>\n"
     " n_n_n   |   n_n_n\n"
     " |   |_n_|_n_|   |\n"
     " | o |       | o |\n"
     " |   |  .-.  |   |\n"
     " |___|__|#|__|___|"},
    {"  (*)\n"
     "  /X\\  __\n"
     "_/XXX\\|[]|\n"
     "|_|#|____|",

     "     (*)\n"
     "     /X\\\n"
     "    /XXX\\    _||__\n"
     " __/XXXXX\\__/ [ ] \\\n"
     " |   .-.   |      |\n"
     " |___|#|___|______|"},
    {"    |>\n"
     "  _|#|_n_\n"
     "__|ooooo|__\n"
     "\\_________/",

     "         |>>\n"
     "       __|__  ||\n"
     "    __|_###_|_||_\n"
     " __|_o_o_o_o_o_o_|___\n"
     " \\   .   .   .   .  /\n"
     "  \\________________/"},
};
// clang-format on

Sprite sprite_of(const char *rows)
{
    Sprite sprite = {.rows = rows};
    for (const char *row = rows;; row++) {
        int length = (int)strcspn(row, "\n");
        sprite.width = max_int(sprite.width, length);
        sprite.height++;
        row += length;
        if (!*row)
            return sprite;
    }
}

Sprite sprite_of_breed(BreedId breed, bool large)
{
    return sprite_of(large ? breeds[breed].large : breeds[breed].small);
}

Sprite sprite_of_base(int site, bool large)
{
    return sprite_of(bases[site][large]);
}

Style breed_style(BreedId breed)
{
    return breeds[breed].ink | BOLD;
}

Style breed_body(BreedId breed)
{
    return PAPER(breeds[breed].body) | (breed == BREED_WASP ? breeds[breed].ink : RGB(5, 5, 4)) |
           BOLD;
}

const char *breed_badge(BreedId breed)
{
    return breeds[breed].badge;
}

static char mirror_image(char glyph)
{
    static const char pairs[] = "/\\<>()[]`'";
    const char *found = strchr(pairs, glyph);
    return found ? pairs[(found - pairs) ^ 1] : glyph;
}

void sprite_draw(Canvas *canvas, const Sprite *sprite, int x, int y, Style style, bool mirrored)
{
    const char *row = sprite->rows;
    int left = x - sprite->width / 2;
    for (int line = 0; line < sprite->height; line++) {
        int length = (int)strcspn(row, "\n");
        bool mast = line == 0 && sprite->height > 1;
        for (int i = (int)strspn(row, " "); i < length; i++)
            if (!mast || row[i] != ' ')
                canvas_put(canvas, left + (mirrored ? sprite->width - 1 - i : i),
                           y - sprite->height + 1 + line, mast ? style & ~(Style)PAPER_MASK : style,
                           mirrored ? mirror_image(row[i]) : row[i]);
        row += length + 1;
    }
}
