#include "ttyarcade/dice/art.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    int sides;
    int number_row;
    const char *outline;
} FlatDie;

/* clang-format off */
static const FlatDie cube = {6, 2,
    "+-------+\n"
    "|       |\n"
    "|       |\n"
    "|       |\n"
    "+-------+"};

static const FlatDie others[] = {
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
static const FlatDie token = {0, 2,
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

static const FlatDie *picture_of(const Pool *pool)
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

static void draw_pips(Canvas *canvas, int x, int y, Style style, int value)
{
    canvas_box(canvas, x, y, ART_WIDTH, ART_HEIGHT, style);
    canvas_sprite(canvas, x + 2, y + 1, style, pips[value - 1]);
}

static void draw_face(Canvas *canvas, int x, int y, Style style, const Pool *pool, int value)
{
    const FlatDie *picture = picture_of(pool);
    if (picture == &cube && !pool_is_fudge(pool)) {
        draw_pips(canvas, x, y, style, value);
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

/* Whether it counts for something other than its face. */
static bool is_altered(const RolledDie *die)
{
    return die->worth != die->value && die->fate != DIE_REROLLED;
}

void art_caption(char caption[ART_WORD_SIZE], const Pool *pool, const RolledDie *die)
{
    static const char *const marks[] = {[DIE_SUCCESS] = "SUCCESS",
                                        [DIE_FAILURE] = "failure",
                                        [DIE_NATURAL_20] = "NAT 20",
                                        [DIE_NATURAL_1] = "NAT 1"};
    if (die->fate != DIE_COUNTS)
        text_copy(caption, ART_WORD_SIZE, die->fate == DIE_DROPPED ? "dropped" : "rerolled");
    else if (die->mark)
        snprintf(caption, ART_WORD_SIZE, "%s%s", marks[die->mark], die->exploded ? "!" : "");
    else if (is_altered(die))
        snprintf(caption, ART_WORD_SIZE, "%s %d", die->worth < 1000 ? "makes" : "=", die->worth);
    else if (die->exploded)
        text_copy(caption, ART_WORD_SIZE, "exploded");
    else
        art_name(caption, pool);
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

    char caption[ART_WORD_SIZE];
    art_caption(caption, pool, rolled);
    centre(canvas, x, y + ART_HEIGHT, style, caption);
}

void art_word(char word[ART_WORD_SIZE], const RolledDie *die)
{
    const char *more = die->fate == DIE_REROLLED ? "r" : die->exploded ? "!" : "";
    const char *mark = die->mark == DIE_SUCCESS ? "*" : die->mark == DIE_FAILURE ? "f" : "";
    char worth[sizeof "=-2000000000"] = "";
    if (is_altered(die))
        snprintf(worth, sizeof worth, "=%d", die->worth);
    snprintf(word, ART_WORD_SIZE, die->fate == DIE_COUNTS ? "%d%s%s%s" : "(%d%s%s%s)", die->value,
             more, worth, mark);
}

void art_name(char name[ART_WORD_SIZE], const Pool *pool)
{
    if (pool_is_fudge(pool))
        snprintf(name, ART_WORD_SIZE, "dF");
    else
        snprintf(name, ART_WORD_SIZE, "d%d", pool->high);
}

static bool counts_successes(const Expression *expression)
{
    for (int i = 0; i < expression->pool_count; i++)
        if (!pool_modifier(&expression->pools[i], MODIFIER_SUCCESS))
            return false;
    for (int i = 0; i < expression->op_count; i++)
        if (expression->ops[i].kind == OP_MULTIPLY || expression->ops[i].kind == OP_DIVIDE)
            return false;
    return expression->pool_count > 0;
}

/* A natural roll is news only if one d20 decides it. */
static const char *natural_of(const Roll *roll)
{
    int d20s = 0;
    DieMark mark = DIE_UNMARKED;
    for (int i = 0; i < roll->count; i++)
        if (roll_pool(roll, i)->high == NATURAL_SIDES && roll->dice[i].fate == DIE_COUNTS) {
            d20s++;
            mark = roll->dice[i].mark;
        }
    if (d20s != 1 || mark < DIE_NATURAL_20)
        return "";
    return mark == DIE_NATURAL_20 ? ", a natural 20" : ", a natural 1";
}

void art_outcome(char outcome[ART_OUTCOME_SIZE], const Roll *roll)
{
    if (expression_is_test(&roll->expression))
        snprintf(outcome, ART_OUTCOME_SIZE, "%s, %d against %d%s",
                 roll->total ? "success" : "failure", roll->breakdown.tested,
                 roll->breakdown.target, natural_of(roll));
    else if (counts_successes(&roll->expression))
        snprintf(outcome, ART_OUTCOME_SIZE, "%d success%s", roll->total,
                 roll->total == 1 ? "" : "es");
    else
        snprintf(outcome, ART_OUTCOME_SIZE, "%d%s", roll->total, natural_of(roll));
}

void art_subtotals(Buffer *list, const Roll *roll)
{
    const Expression *expression = &roll->expression;
    long long rest = expression_is_test(expression) ? roll->breakdown.tested : roll->total;
    for (int i = 0; i < expression->label_count; i++) {
        buffer_list(list, expression->labels[i]);
        buffer_print(list, " %d", roll->breakdown.subtotals[i]);
        rest -= roll->breakdown.subtotals[i];
    }
    if (expression->label_count && rest)
        buffer_print(list, ", other %lld", rest);
}
