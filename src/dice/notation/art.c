#include "ttyarcade/dice/art.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    int sides;
    int number_row;
    const char *outline;
} Picture;

/* clang-format off */
static const Picture cube = {6, 2,
    "+-------+\n"
    "|       |\n"
    "|       |\n"
    "|       |\n"
    "+-------+"};

static const Picture others[] = {
    {4, 3,
    "    .    \n"
    "   / \\   \n"
    "  /   \\  \n"
    " /     \\ \n"
    "/_______\\"},
    {8, 2,
    "   .^.   \n"
    " .'   '. \n"
    "<       >\n"
    " '.   .' \n"
    "   'v'   "},
    {10, 2,
    "   .^.   \n"
    "  /   \\  \n"
    " /     \\ \n"
    "(       )\n"
    " '-._.-' "},
    {12, 2,
    "  _.-._  \n"
    ".'     '.\n"
    "\\       /\n"
    " \\     / \n"
    "  \\___/  "},
    {20, 2,
    " _.-^-._ \n"
    "|  / \\  |\n"
    "| /   \\ |\n"
    "|/_____\\|\n"
    " '-._.-' "},
};

/* For a die that is no single solid. */
static const Picture token = {0, 2,
    "  .---.  \n"
    " /     \\ \n"
    "|       |\n"
    " \\     / \n"
    "  '---'  "};

static const char *const pips[] = {
    "\n  o",
    "    o\n\no",
    "    o\n  o\no",
    "o   o\n\no   o",
    "o   o\n  o\no   o",
    "o   o\no   o\no   o",
};
/* clang-format on */

static const Picture *picture_of(const Pool *pool)
{
    if (pool_is_fudge(pool) || pool->high == cube.sides)
        return &cube;
    for (int i = 0; i < COUNT(others); i++)
        if (pool->high == others[i].sides)
            return &others[i];
    return &token;
}

static void centre(Canvas *canvas, int x, int y, Style style, const char *text)
{
    canvas_text(canvas, x + (ART_WIDTH - (int)strlen(text)) / 2, y, style, text);
}

void art_pips(Canvas *canvas, int x, int y, Style style, int value)
{
    canvas_box(canvas, x, y, ART_WIDTH, ART_HEIGHT, style);
    canvas_sprite(canvas, x + 2, y + 1, style, pips[value - 1]);
}

static void draw_face(Canvas *canvas, int x, int y, Style style, const Pool *pool, int value)
{
    const Picture *picture = picture_of(pool);
    if (picture == &cube && !pool_is_fudge(pool)) {
        art_pips(canvas, x, y, style, value);
        return;
    }
    char number[ART_WORD_SIZE];
    if (pool_is_fudge(pool))
        snprintf(number, sizeof number, "%c", "-0+"[value + 1]);
    else
        snprintf(number, sizeof number, "%d", value);
    canvas_sprite(canvas, x, y, style, picture->outline);
    centre(canvas, x, y + picture->number_row, style, number);
}

/* Crosses out the outline, and leaves the value to be read. */
static void cross_out(Canvas *canvas, int x, int y, Style style)
{
    for (int row = 0; row < ART_HEIGHT; row += ART_HEIGHT - 1)
        for (int column = 0; column < ART_WIDTH; column += ART_WIDTH - 1)
            canvas_put(canvas, x + column, y + row, style, 'X');
}

void art_die(Canvas *canvas, int x, int y, Style style, const Roll *roll, int die)
{
    const RolledDie *rolled = &roll->dice[die];
    const Pool *pool = roll_pool(roll, die);
    if (rolled->landed)
        draw_face(canvas, x, y, style, pool, rolled->value);
    else
        canvas_sprite(canvas, x, y, style, picture_of(pool)->outline);
    if (rolled->fate != DIE_COUNTS)
        cross_out(canvas, x, y, style);

    char name[ART_WORD_SIZE];
    art_name(name, pool);
    centre(canvas, x, y + ART_HEIGHT, style,
           rolled->fate == DIE_DROPPED    ? "dropped"
           : rolled->fate == DIE_REROLLED ? "rerolled"
           : rolled->exploded             ? "exploded"
                                          : name);
}

void art_word(char word[ART_WORD_SIZE], const RolledDie *die)
{
    const char *mark = die->fate == DIE_REROLLED ? "r" : die->exploded ? "!" : "";
    snprintf(word, ART_WORD_SIZE, die->fate == DIE_COUNTS ? "%d%s" : "(%d%s)", die->value, mark);
}

void art_name(char name[ART_WORD_SIZE], const Pool *pool)
{
    if (pool_is_fudge(pool))
        snprintf(name, ART_WORD_SIZE, "dF");
    else
        snprintf(name, ART_WORD_SIZE, "d%d", pool->high);
}
