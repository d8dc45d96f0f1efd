#include "token.h"

#include <string.h>

#include "lettering.h"

enum { TOKEN_ROWS = 13 };

/* Each row is the glyphs, a space, and their shades: 0 for the face to read and higher for darker,
 * # for where the number goes, and a blank for a glyph that lies on the felt. */
typedef struct {
    const char *rows[TOKEN_ROWS];
} TokenArt;

/* clang-format off */
static const TokenArt giant_d20 = {{
    "         _.^._                    112          ",
    "    _.-''  |  ''-._          1111111222222     ",
    "_.-'___...-^-...___'-._  111111111102222222222 ",
    "|\\        / \\        /| 21111111110002222222223",
    "| \\      /   \\      / | 22111111100000222222233",
    "| |     /     \\     | | 22111111000000022222233",
    "|  \\   /       \\   /  | 22211110000#00002222333",
    "|  |  /         \\  |  | 22211100000000000222333",
    "|   \\/           \\/   | 22221000000000000023333",
    "|_.-'-------------'-._| 22220000000000000003333",
    " '-._'-.       .-'_.-'    3333222222222224444  ",
    "     '-.'-. .-'.-'            33322222444      ",
    "         '-v-'                    222          "}};

static const TokenArt large[SOLID_KINDS] = {
    [SOLID_D4] = {{
        "     .                 ",
        "    / \\`.       0002   ",
        "   /   \\ \\     0000022 ",
        "  /     \\ |   000#00022",
        " /       \\|  0000000002",
        "/_________\\ 00000000000"}},
    [SOLID_D6] = {{
        ".-------.   000000000  ",
        "|       |\\  0000000002 ",
        "|       | | 0000#000022",
        "|       | | 00000000022",
        "+-------+ | 00000000022",
        " \\_______\\|  1111111112"}},
    [SOLID_D8] = {{
        "    .^.         102    ",
        "  .'/ \\'.      10002   ",
        ".' /   \\ '.  1100#0022 ",
        "<_/_____\\_> 11000000022",
        " '.     .'    2222222  ",
        "   '._.'        222    "}},
    [SOLID_D10] = {{
        "    .^.         102    ",
        "  .'/ \\'.      10002   ",
        ".' /   \\ '.  110000022 ",
        "| (     ) | 11000#00022",
        "'.-'-.-'-.'  222000333 ",
        "  '-.|.-'       223    "}},
    [SOLID_D12] = {{
        "  _.-.-._       111    ",
        ".' .-'-. '.  111000222 ",
        "|-(     )-| 11000#00022",
        "|  \\___/  | 22200000333",
        "'. /   \\ .'  222222233 ",
        "  '-----'      22222   "}},
    [SOLID_D20] = {{
        "   _.^._       11122   ",
        ".-'_/ \\_'-.  111000222 ",
        "|\\ /   \\ /| 21100000223",
        "| /     \\ | 22000#00033",
        "|/_______\\| 20000000003",
        " '-._v_.-'    2222333  "}},
};

static const TokenArt small[SOLID_KINDS] = {
    [SOLID_D4] = {{
        "   .           ",
        "  / \\     000  ",
        " /   \\   00#00 ",
        "/_____\\ 0000000"}},
    [SOLID_D6] = {{
        ".---.   00000  ",
        "|   |\\  00#002 ",
        "+---+|  000002 ",
        " '---'   11112 "}},
    [SOLID_D8] = {{
        "  .^.     000  ",
        ".'   '.  00#00 ",
        "'.---.'  22222 ",
        "  'v'     222  "}},
    [SOLID_D10] = {{
        "  .^.     000  ",
        " /   \\   00#00 ",
        "(_   _) 1100022",
        "  '-'     222  "}},
    [SOLID_D12] = {{
        " _.-._    111  ",
        "(     ) 100#002",
        " \\   /   10002 ",
        "  '-'     222  "}},
    [SOLID_D20] = {{
        " _.^._   11122 ",
        "| / \\ | 1100022",
        "|/   \\| 200#003",
        " '-.-'   22233 "}},
};
/* clang-format on */

/* A token with its place on the canvas. */
typedef struct {
    const TokenArt *token;
    int x, y, width, height;
} PlacedToken;

static PlacedToken place_token(Point middle, TokenSize size, SolidKind kind)
{
    const TokenArt *token = size == TOKEN_D20     ? &giant_d20
                            : size == TOKEN_LARGE ? &large[kind]
                                                  : &small[kind];
    int width = (int)strlen(token->rows[0]) / 2, height = 0;
    while (height < TOKEN_ROWS && token->rows[height])
        height++;
    return (PlacedToken){token, nearest_int(middle.x) - width / 2,
                         nearest_int(middle.y) - height / 2, width, height};
}

static char shade_at(const PlacedToken *placed, int column, int row)
{
    return placed->token->rows[row][placed->width + 1 + column];
}

void token_draw_shadow(Canvas *canvas, Point middle, TokenSize size, SolidKind kind, Colour felt)
{
    PlacedToken placed = place_token(middle, size, kind);
    for (int row = 0; row < placed.height; row++)
        for (int column = 0; column < placed.width; column++)
            if (shade_at(&placed, column, row) != ' ')
                canvas_wash(canvas, placed.x + column + 1, placed.y + row + 1, 1, 1,
                            colour_shade(felt, 1));
}

static void draw_result(Canvas *canvas, int x, int y, TokenSize size, const ShownDie *die)
{
    Numeral numeral = die_numeral(die->marking, die->result);
    Lettering lettering = size == TOKEN_D20 ? LETTERING_NARROW : LETTERING_TEXT;
    if (size == TOKEN_SMALL || !die_has_pips(die)) {
        int width = lettering_width(lettering, numeral.text), height = lettering_height(lettering);
        canvas_fill(canvas, x - width / 2, y - height / 2, width, height, PLAIN, ' ');
        lettering_draw(canvas, x - width / 2, y - height / 2, lettering, DIE_INK, numeral.text);
        return;
    }
    for (int place = 0; place < 9; place++)
        if (die_has_pip(die->result, place))
            canvas_put(canvas, x + 2 * (place % 3 - 1), y + place / 3 - 1, DIE_INK | BOLD, '@');
}

void token_draw(Canvas *canvas, Point middle, TokenSize size, const ShownDie *die)
{
    PlacedToken placed = place_token(middle, size, die->kind);
    int lift = size == TOKEN_D20 && die->colour < GREY(0); /* as light as the solid was */
    int result_x = 0, result_y = 0;
    for (int i = 0; i < placed.width * placed.height; i++) {
        int column = i % placed.width, row = i / placed.width;
        int x = placed.x + column, y = placed.y + row;
        char glyph = placed.token->rows[row][column], shade = shade_at(&placed, column, row);
        Colour paper = colour_shade(die->colour,
                                    shade == '#' || shade == '0' ? -2 * lift : shade - '0' - lift);
        if (shade != ' ')
            canvas_put(canvas, x, y, colour_shade(die->colour, 4) | PAPER(paper), glyph);
        else if (glyph != ' ')
            canvas_put(canvas, x, y, die->colour, glyph);
        if (shade == '#') {
            result_x = x;
            result_y = y;
        }
    }
    draw_result(canvas, result_x, result_y, size, die);
}
