#include "token.h"

#include <assert.h>
#include <string.h>

#include "cube.h"
#include "lettering.h"

/* A d20 has so many edges that it needs a picture even where a cube's edge spans this many rows. */
#define GIANT_LEAST 7.0
#define GIANT_MOST 9.0

enum { TOKEN_ROWS = 12 };

/* Each row is the glyphs, a space, and their shades: 0 for the face to read and higher for darker,
 * # for where the number goes, and a blank for a glyph that lies on the felt. */
typedef struct {
    const char *rows[TOKEN_ROWS];
} TokenArt;

/* clang-format off */
static const TokenArt giant_d20 = {{
    "        _.-^-._                                ",
    "    _.-'  / \\  `-._            111101222       ",
    " .-'_____/   \\_____`-.      111111000122222    ",
    "|\\      /     \\      /|  211111110000012222222 ",
    "| |    /       \\    | |  221111100000001222222 ",
    "| \\   /         \\   / |  2211110000#0000122222 ",
    "|  | /           \\ |  |  222110000000000012222 ",
    "|  \\/             \\/  |  222100000000000001222 ",
    "|  /_______________\\  |  221000000000000000122 ",
    "|.' `-.         .-' `.|  222221111111111122222 ",
    " `-._  `-.   .-'  _.-'     22222211111222222   ",
    "     `--._`v'_.--'             222222222       "}};

static const TokenArt tokens[SOLID_KINDS] = {
    [SOLID_D4] = {{
        "     ^                 ",
        "    / \\`.       2002   ",
        "   /   \\ \\     2000222 ",
        "  /     \\ |   200#0022 ",
        " /_______\\|  200000002 "}},
    [SOLID_D8] = {{
        "     ^                 ",
        "  .'/ \\`.      22022   ",
        ".' /   \\ `.  2220#0222 ",
        "'./_____\\.'  220000022 ",
        "  `.   .'      22222   ",
        "    `v'                "}},
    [SOLID_D10] = {{
        "    _^_                ",
        " .-'/ \\`-.    2220222  ",
        "/  /   \\  \\ 22220002222",
        "\\_(     )_/ 22200#00222",
        " `.`-.-'.'    2220222  ",
        "   `-|-'               "}},
    [SOLID_D12] = {{
        "  _.-.-._              ",
        " /  .^.  \\   222202222 ",
        "|_.'   `._|  222000222 ",
        "| \\     / |  2200#0022 ",
        " \\ \\___/ /   222000222 ",
        "  `/___\\'      22222   "}},
    [SOLID_D20] = {{
        "   _.^._               ",
        ".-'_/ \\_`-.   2220222  ",
        "|\\ /   \\ /|  222000222 ",
        "| /     \\ |  2200#0022 ",
        "|/_______\\|  200000002 ",
        " `-.\\_/.-'      222    "}},
};
/* clang-format on */

static bool is_giant(const ShownDie *die)
{
    return die->kind == SOLID_D20 && die->edge >= GIANT_LEAST && die->edge <= GIANT_MOST;
}

bool token_stands_for(const ShownDie *die)
{
    return is_giant(die) || (die->kind != SOLID_D6 && die->edge < CUBE_LARGE);
}

int token_draw(Stage *stage, const ShownDie *die)
{
    const TokenArt *token = is_giant(die) ? &giant_d20 : &tokens[die->kind];
    Point middle = sketch_point(&stage->camera, die->pose.place);
    int width = (int)strlen(token->rows[0]) / 2, height = 0;
    for (; height < TOKEN_ROWS && token->rows[height]; height++)
        assert((int)strlen(token->rows[height]) == 2 * width + 1);
    int left = nearest_int(middle.x) - width / 2, top = nearest_int(middle.y) - height / 2;
    CellCorner number = {0, 0};
    for (int i = 0; i < width * height; i++) {
        const char *glyph = token->rows[i / width] + i % width;
        int x = left + i % width, y = top + i / width, shade = (unsigned char)glyph[width + 1];
        Style paper = shade == ' ' ? 0 : PAPER(die->gem->papers[shade == '#' ? 0 : shade - '0']);
        if (paper || *glyph != ' ')
            canvas_put(&stage->canvas, x, y,
                       (paper ? die->gem->line : die->gem->hue) | BOLD | paper, *glyph);
        if (shade == '#')
            number = (CellCorner){x, y};
    }
    Numeral numeral = die_numeral(die->marking, die->result);
    Lettering size = is_giant(die) ? LETTERING_NARROW : LETTERING_TEXT;
    lettering_draw(&stage->canvas, number.x - lettering_width(size, numeral.text) / 2,
                   number.y - lettering_height(size) / 2, size, die->gem->mark, numeral.text);
    return top + height;
}
