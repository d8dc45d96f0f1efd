#include "sprites.h"

#include <string.h>

#include "ttyarcade/maths.h"

typedef struct {
    Colour ink;
    const char *lamps, *small, *large;
} BreedArt;

/* Raiders are in hot colours, and guns in cool ones. */
// clang-format off
static const BreedArt breeds[BREED_COUNT] = {
    [BREED_WASP] = {RGB(5, 5, 0), "",
        "}{",

        "}8{"},
    [BREED_TRUCK] = {RGB(5, 2, 0), "oO",
        "[_]\\\n"
        "o--o",

        " ____ _\n"
        "|____|_\\\n"
        "'(o)-(o)"},
    [BREED_MISSILE] = {RGB(5, 4, 4), "~",
        "~>-->",

        "  \\____\n"
        "~~}____>\n"
        "  /"},
    [BREED_BOMBER] = {RGB(5, 1, 1), "",
        " \\\\\n"
        "}===>\n"
        " //",

        "    \\`\\\n"
        " \\\\__\\ \\___\n"
        "  }__   __o>\n"
        " //  / /\n"
        "    /,/"},
    [BREED_TANK] = {RGB(5, 3, 2), "o",
        " _[_]==\n"
        "(ooooo)",

        "   .--.____\n"
        " _|____|---'\n"
        "(o_o_o_o_o)"},
    [BREED_SUB] = {RGB(5, 4, 0), "o",
        "  _|'\n"
        "(_o_o_)",

        "     _|'\n"
        " ___|__|___\n"
        "(__o_o_o___)"},
    [BREED_HIVE] = {RGB(5, 4, 0), "o",
        "  .-.\n"
        " (===)\n"
        "(==o==)",

        "   .---.\n"
        "  (=====)\n"
        " (=======)\n"
        " (===o===)"},
    [BREED_ZEPPELIN] = {RGB(5, 2, 2), "o",
        "|\\ .--------.\n"
        "|=(==========)\n"
        "|/ `--------'\n"
        "     \\oooo/",

        "|\\    _..---------.._\n"
        "| \\.-'---------------`.\n"
        "|==(===================)\n"
        "| /`-._-------------_.'\n"
        "|/     `-._______.-'\n"
        "          \\_o_o_o/"},
    [BREED_JUGGERNAUT] = {RGB(5, 2, 1), "O",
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
    [BREED_DRAGON] = {RGB(5, 1, 2), "o~",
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
    [BREED_BALLOON] = {RGB(4, 5, 2), "$",
        " .-.\n"
        "(   )\n"
        " \\ /\n"
        " [$]",

        " .---.\n"
        "( | | )\n"
        " \\ | /\n"
        "  \\ /\n"
        " [$$$]"},
    [BREED_COPTER] = {RGB(5, 2, 5), "o",
        "  --+--\n"
        "x--(_o)",

        "   ----+----\n"
        "x.___.-'-.\n"
        "  `--(__o_)\n"
        "     -'--'-"},
    [BREED_SAUCER] = {RGB(3, 3, 5), "o",
        "  .-.\n"
        "<=o=o=>",

        "    .---.\n"
        " .-'-----'-.\n"
        "(_o__o_o__o_)"},
    [BREED_GHOST] = {RGB(4, 4, 5), "o",
        " .-.\n"
        "|o o|\n"
        "|/\\/|",

        " .---.\n"
        "| o o |\n"
        "|  O  |\n"
        "|/\\/\\/|"},
};

static const BreedArt breeds_afloat[BREED_COUNT] = {
    [BREED_TRUCK] = {RGB(5, 2, 0), "o",
        " |\\\n"
        "\\__/",

        "    |\\\n"
        "  __|_\\_\n"
        "\\_______/"},
    [BREED_TANK] = {RGB(5, 3, 2), "o",
        " _[_]==\n"
        "\\ooooo/",

        "   .--.____\n"
        "__|____|---'\n"
        "\\_o_o_o_o_/"},
};
// clang-format on

Sprite sprite_of(const char *rows)
{
    Sprite sprite = {.rows = rows, .lamps = ""};
    for (const char *row = rows;; row++) {
        int length = (int)strcspn(row, "\n");
        sprite.width = max_int(sprite.width, length);
        sprite.height++;
        row += length;
        if (!*row)
            return sprite;
    }
}

static char mirror_image(char glyph)
{
    static const char pairs[] = "/\\<>()[]{}`'";
    const char *found = strchr(pairs, glyph);
    return found ? pairs[(found - pairs) ^ 1] : glyph;
}

static int column_of(const Sprite *sprite, int x, int i, bool mirrored)
{
    return x - sprite->width / 2 + (mirrored ? sprite->width - 1 - i : i);
}

void sprite_draw(Canvas *canvas, const Sprite *sprite, int x, int y, Style style, bool mirrored)
{
    const char *row = sprite->rows;
    for (int line = y - sprite->height + 1; line <= y; line++) {
        int length = (int)strcspn(row, "\n");
        for (int i = (int)strspn(row, " "); i < length; i++)
            canvas_put(canvas, column_of(sprite, x, i, mirrored), line,
                       strchr(sprite->lamps, row[i]) ? sprite->light | (style & PAPER_MASK) : style,
                       mirrored ? mirror_image(row[i]) : row[i]);
        row += length + 1;
    }
}

void sprite_make_room(Canvas *canvas, const Sprite *sprite, int x, int y, bool mirrored)
{
    const char *row = sprite->rows;
    for (int line = y - sprite->height + 1; line <= y; line++) {
        int length = (int)strcspn(row, "\n"), first = (int)strspn(row, " ");
        for (int i = first - 1; i <= length; i++) {
            Cell *cell = canvas_cell(canvas, column_of(sprite, x, i, mirrored), line);
            if (!cell)
                continue;
            cell->glyph = ' ';
            if (i >= first && i < length && style_paper(cell->style) == SUNLIT_GRASS)
                cell->style = PAPER(SLATE);
        }
        row += length + 1;
    }
}

Sprite breed_sprite(const Site *site, BreedId breed, bool large)
{
    bool afloat = site_is_sea(site) && breeds_afloat[breed].small;
    const BreedArt *art = afloat ? &breeds_afloat[breed] : &breeds[breed];
    Sprite sprite = sprite_of(large ? art->large : art->small);
    sprite.lamps = art->lamps;
    sprite.light = RGB(5, 5, 3) | BOLD;
    return sprite;
}

Style breed_style(BreedId breed)
{
    return breeds[breed].ink | BOLD;
}
