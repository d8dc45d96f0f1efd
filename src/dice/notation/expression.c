/* The grammar of expression.h, by recursive descent: a function for each rule. */
#include "ttyarcade/dice/expression.h"

#include <string.h>
#include <strings.h>

#include "advice.h"
#include "arithmetic.h"
#include "pool_parser.h"
#include "ttyarcade/maths.h"
#include "ttyarcade/text.h"

/* Dice that are each thrown more than LONG_RUN times on average vary widely. With this reserve for
 * each throw more, the chance of reaching ROLL_MAX_DICE stays too small to touch the odds. */
#define LONG_RUN 12.0
#define LONG_RUN_RESERVE 30.0
#define ROUNDING 1e-9

typedef struct {
    Scanner scanner;
    Expression *expression;
    int nesting;
    double average_dice, longest_run;   /* throws: of all the dice, and of one */
    const Pool *bare;                   /* the last operand, if it was dice */
    int columns[EXPRESSION_MAX_LENGTH]; /* of each operation */
} ExpressionParser;

/* There is always room: each operation has used up a character. */
static bool emit(ExpressionParser *parser, OpKind kind, int value, int column)
{
    Expression *expression = parser->expression;
    parser->columns[expression->op_count] = column;
    expression->ops[expression->op_count++] = (Op){kind, value};
    return true;
}

/* Whether the token is next, or next after a number. */
static bool sees_counted(Scanner scanner, const char *token)
{
    if (scanner_at_number(&scanner))
        scanner_number(&scanner);
    return scanner_sees(&scanner, token) && (*token == 'x' || !scanner_at_prose(&scanner));
}

static int whole_dice(double average)
{
    return nearest_int(ceil(average - ROUNDING));
}

static bool check_dice(const ExpressionParser *parser, int column)
{
    const Scanner *scanner = &parser->scanner;
    int dice = whole_dice(parser->average_dice);
    int repeated = whole_dice(parser->average_dice * parser->expression->repeats);
    int reserve = whole_dice(LONG_RUN_RESERVE * fmax(parser->longest_run - LONG_RUN, 0));
    if (dice > EXPRESSION_MAX_DICE)
        return scanner_fail(
            scanner, column,
            "more than the limit of %d dice, likely rerolls and explosions included",
            EXPRESSION_MAX_DICE);
    if (dice + reserve > EXPRESSION_MAX_DICE)
        return scanner_fail(scanner, column,
                            "so few faces end this roll that luck could pass the limit of %d dice",
                            ROLL_MAX_DICE);
    if (repeated > EXPRESSION_MAX_REPEATED_DICE)
        return scanner_fail(scanner, column, "more than the limit of %d dice over all the repeats",
                            EXPRESSION_MAX_REPEATED_DICE);
    return true;
}

static bool parse_dice(ExpressionParser *parser)
{
    Expression *expression = parser->expression;
    int column = parser->scanner.at;
    if (expression->pool_count == EXPRESSION_MAX_POOLS)
        return scanner_fail(&parser->scanner, column, "more than the limit of %d groups of dice",
                            EXPRESSION_MAX_POOLS);
    Pool *pool = &expression->pools[expression->pool_count];
    if (!pool_parse(pool, &parser->scanner))
        return false;
    double throws = pool_chances(pool).throws;
    parser->average_dice += pool->count * throws;
    parser->longest_run = fmax(parser->longest_run, throws);
    parser->bare = pool;
    if (!check_dice(parser, column))
        return false;
    expression->dice += pool->count;
    return emit(parser, OP_POOL, expression->pool_count++, column);
}

static bool parse_label(ExpressionParser *parser)
{
    Scanner *scanner = &parser->scanner;
    Expression *expression = parser->expression;
    int column = scanner->at, index = 0;
    char label[EXPRESSION_MAX_LENGTH];
    if (!scanner_take(scanner, "["))
        return true;
    if (!scanner_text(scanner, ']', label))
        return false;
    if (!scanner_take(scanner, "]"))
        return scanner_expected(scanner, "']'");
    if (!*label || strlen(label) >= EXPRESSION_LABEL_SIZE)
        return scanner_fail(scanner, column, "a label has from 1 to %d characters, as in [fire]",
                            EXPRESSION_LABEL_SIZE - 1);
    while (index < expression->label_count && strcasecmp(expression->labels[index], label) != 0)
        index++;
    if (index == EXPRESSION_MAX_LABELS)
        return scanner_fail(scanner, column, "more than the limit of %d labels", index);
    if (index == expression->label_count)
        text_copy(expression->labels[expression->label_count++], EXPRESSION_LABEL_SIZE, label);
    return emit(parser, OP_LABEL, index, column);
}

/* NOLINTBEGIN(misc-no-recursion): only brackets recurse, and their depth is limited. */
static bool parse_test(ExpressionParser *parser);

static bool parse_brackets(ExpressionParser *parser)
{
    Scanner *scanner = &parser->scanner;
    int column = scanner->at;
    bool max = scanner_take(scanner, "max"), min = !max && scanner_take(scanner, "min");
    if (!scanner_take(scanner, "("))
        return max || min ? scanner_expected(scanner, "'(', as in max(d8,d6)")
                          : advise_on_operand(scanner);
    if (++parser->nesting > EXPRESSION_MAX_NESTING)
        return scanner_fail(scanner, column, "brackets nest deeper than the limit of %d",
                            EXPRESSION_MAX_NESTING);
    if (!parse_test(parser))
        return false;
    if ((max || min) && scanner_sees(scanner, ")"))
        return scanner_fail(scanner, column,
                            "%s compares several rolls, as in %s(d8,d6); "
                            "k%c keeps one die of a group",
                            max ? "max" : "min", max ? "max" : "min", max ? 'h' : 'l');
    while ((max || min) && scanner_take(scanner, ","))
        if (!parse_test(parser) || !emit(parser, max ? OP_MAX : OP_MIN, 0, column))
            return false;
    parser->nesting--;
    parser->bare = NULL;
    return scanner_take(scanner, ")") || advise_after_sum(scanner, "+, -, *, / or ')'");
}

static bool parse_operand(ExpressionParser *parser)
{
    Scanner *scanner = &parser->scanner;
    int column = scanner->at;
    parser->bare = NULL;
    if (sees_counted(*scanner, "d"))
        return parse_dice(parser);
    if (scanner_at_number(scanner))
        return emit(parser, OP_NUMBER, scanner_number(scanner), column);
    return parse_brackets(parser);
}

static bool parse_factor(ExpressionParser *parser)
{
    int column = parser->scanner.at;
    bool negative = false;
    while (true) {
        if (scanner_take(&parser->scanner, "-"))
            negative = !negative;
        else if (!scanner_take(&parser->scanner, "+"))
            return parse_operand(parser) && parse_label(parser) &&
                   (!negative || emit(parser, OP_NEGATE, 0, column));
    }
}

typedef struct {
    const char *token;
    OpKind kind;
} Operator;

/* Parts joined by either of two operators, from left to right. */
static bool parse_chain(ExpressionParser *parser, bool parse_part(ExpressionParser *), Operator one,
                        Operator other)
{
    for (bool good = parse_part(parser); good;) {
        int column = parser->scanner.at;
        Operator next = scanner_sees(&parser->scanner, one.token) ? one : other;
        if (!scanner_take(&parser->scanner, next.token))
            return true;
        good = parse_part(parser) && emit(parser, next.kind, 0, column);
    }
    return false;
}

static bool parse_product(ExpressionParser *parser)
{
    return parse_chain(parser, parse_factor, (Operator){"*", OP_MULTIPLY},
                       (Operator){"/", OP_DIVIDE});
}

static bool parse_sum(ExpressionParser *parser)
{
    return parse_chain(parser, parse_product, (Operator){"+", OP_ADD},
                       (Operator){"-", OP_SUBTRACT});
}

/* Straight after dice, other rollers compare each die, and some read > as >=. So a test may come
 * there only if all of them would agree, or if the dice have been counted already. */
static bool test_is_clear(const ExpressionParser *parser, int operations, OpKind kind)
{
    const Pool *pool = parser->bare;
    if (!pool || pool_modifier(pool, MODIFIER_SUCCESS))
        return true;
    bool grows = pool_modifier(pool, MODIFIER_EXPLODE);
    return operations == 1 && pool_cut(pool, pool->count + grows).kept == 1 && kind != OP_ABOVE &&
           kind != OP_BELOW;
}

static bool parse_test(ExpressionParser *parser)
{
    static const Operator tests[] = {{">=", OP_AT_LEAST}, {">", OP_ABOVE},  {"<=", OP_AT_MOST},
                                     {"<", OP_BELOW},     {"==", OP_EQUAL}, {"=", OP_EQUAL}};
    Scanner *scanner = &parser->scanner;
    int start = scanner->at, first_op = parser->expression->op_count;
    if (!parse_sum(parser))
        return false;
    int column = scanner->at;
    for (const Operator *test = tests; test < tests + COUNT(tests); test++) {
        if (!scanner_sees(scanner, test->token))
            continue;
        if (!test_is_clear(parser, parser->expression->op_count - first_op, test->kind))
            return advise_on_test(scanner, start, test->token);
        scanner_take(scanner, test->token);
        return parse_sum(parser) && emit(parser, test->kind, 0, column);
    }
    return true;
}
/* NOLINTEND(misc-no-recursion) */

static bool parse_repeats(ExpressionParser *parser)
{
    Scanner *scanner = &parser->scanner;
    int column = scanner->at;
    if (!scanner_at_number(scanner) || !sees_counted(*scanner, "x"))
        return true;
    int repeats = parser->expression->repeats = scanner_number(scanner);
    scanner_take(scanner, "x");
    return (repeats >= 1 && repeats <= EXPRESSION_MAX_REPEATS) ||
           scanner_fail(scanner, column, "a roll is repeated from 1 to %d times",
                        EXPRESSION_MAX_REPEATS);
}

/* rolldice puts its drop last, as in 4d6+1s1. That is clear only if there is one pool. */
static bool parse_ending(ExpressionParser *parser)
{
    Scanner *scanner = &parser->scanner;
    if (!scanner_sees(scanner, "s") || scanner_at_prose(scanner))
        return scanner_at_end(scanner) || advise_after_sum(scanner, "+, -, * or /");
    if (parser->expression->pool_count != 1)
        return scanner_fail(scanner, scanner->at, "put s straight after the dice to drop from");
    return pool_parse_s(&parser->expression->pools[0], scanner) &&
           (scanner_at_end(scanner) || scanner_expected(scanner, "nothing more"));
}

/* Keeps the text so far, with no spaces outside its labels, and then the comment. */
static bool keep_text(ExpressionParser *parser)
{
    Scanner *scanner = &parser->scanner;
    char *out = parser->expression->text;
    bool in_label = false;
    for (const char *in = scanner->text; in < scanner->text + scanner->at; in++) {
        in_label = *in == '[' || (in_label && *in != ']');
        if (!strchr(EXPRESSION_SPACES, *in))
            *out++ = *in;
        else if (in_label)
            *out++ = ' ';
    }
    int column = scanner->at;
    if (!scanner_take(scanner, "#"))
        return true;
    /* In other rollers, 3#d6 repeats. */
    if (!parser->expression->pool_count && sees_counted(*scanner, "d"))
        return scanner_fail(scanner, column, "# begins a comment; to repeat a roll, write 3x2d6");
    return scanner_text(scanner, 0, parser->expression->comment);
}

bool expression_parse(Expression *expression, const char *text, ExpressionError *error)
{
    *expression = (Expression){.repeats = 1};
    ExpressionParser parser = {.scanner = scanner_of(text, error), .expression = expression};
    if (strlen(text) > EXPRESSION_MAX_LENGTH)
        return scanner_fail(&parser.scanner, EXPRESSION_MAX_LENGTH,
                            "longer than the limit of %d characters", EXPRESSION_MAX_LENGTH);
    return parse_repeats(&parser) && parse_test(&parser) && parse_ending(&parser) &&
           keep_text(&parser) && arithmetic_check(expression, &parser.scanner, parser.columns);
}

bool expression_is_test(const Expression *expression)
{
    return expression->op_count && expression->ops[expression->op_count - 1].kind >= OP_AT_LEAST;
}

const char *expression_single(const char *text)
{
    const char *after = text + strspn(text, "0123456789");
    return *after == 'x' || *after == 'X' ? after + 1 : text;
}
