/* The grammar of expression.h, by recursive descent: a function for each rule. */
#include "ttyarcade/dice/expression.h"

#include <string.h>

#include "arithmetic.h"
#include "pool.h"

typedef struct {
    Scanner scanner;
    Expression *expression;
    int nesting;
    double average_dice;
    int columns[EXPRESSION_MAX_LENGTH]; /* of each operation */
} Parser;

/* There is always room: each operation has used up a character. */
static bool emit(Parser *parser, OpKind kind, int value, int column)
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
    return scanner_sees(&scanner, token);
}

static bool check_dice(const Parser *parser, int column)
{
    const Scanner *scanner = &parser->scanner;
    if (parser->average_dice > EXPRESSION_MAX_DICE)
        return scanner_fail(
            scanner, column,
            "more than the limit of %d dice, likely rerolls and explosions included",
            EXPRESSION_MAX_DICE);
    if (parser->average_dice * parser->expression->repeats > EXPRESSION_MAX_REPEATED_DICE)
        return scanner_fail(scanner, column, "more than the limit of %d dice over all the repeats",
                            EXPRESSION_MAX_REPEATED_DICE);
    return true;
}

static bool parse_dice(Parser *parser)
{
    Expression *expression = parser->expression;
    int column = parser->scanner.at;
    if (expression->pool_count == EXPRESSION_MAX_POOLS)
        return scanner_fail(&parser->scanner, column, "more than the limit of %d groups of dice",
                            EXPRESSION_MAX_POOLS);
    Pool *pool = &expression->pools[expression->pool_count];
    if (!pool_parse(pool, &parser->scanner))
        return false;
    parser->average_dice += pool_average_dice(pool);
    if (!check_dice(parser, column))
        return false;
    expression->dice += pool->count;
    return emit(parser, OP_POOL, expression->pool_count++, column);
}

/* Says what is wrong with whatever follows a complete sum. */
static bool fail_after_sum(const Scanner *scanner, const char *expected)
{
    if (scanner_sees(scanner, "x"))
        return scanner_fail(scanner, scanner->at,
                            "x repeats a whole roll, as in 6x4d6; * multiplies");
    return scanner_expected(scanner, expected);
}

/* NOLINTBEGIN(misc-no-recursion): only brackets recurse, and their depth is limited. */
static bool parse_sum(Parser *parser);

static bool parse_operand(Parser *parser)
{
    Scanner *scanner = &parser->scanner;
    int column = scanner->at;
    if (sees_counted(*scanner, "d"))
        return parse_dice(parser);
    if (scanner_at_number(scanner))
        return emit(parser, OP_NUMBER, scanner_number(scanner), column);
    if (!scanner_take(scanner, "("))
        return scanner_expected(scanner, "dice such as 2d6, a number or '('");
    if (++parser->nesting > EXPRESSION_MAX_NESTING)
        return scanner_fail(scanner, column, "brackets nest deeper than the limit of %d",
                            EXPRESSION_MAX_NESTING);
    if (!parse_sum(parser))
        return false;
    parser->nesting--;
    return scanner_take(scanner, ")") || fail_after_sum(scanner, "+, -, *, / or ')'");
}

static bool parse_factor(Parser *parser)
{
    int column = parser->scanner.at;
    bool negative = false;
    while (true) {
        if (scanner_take(&parser->scanner, "-"))
            negative = !negative;
        else if (!scanner_take(&parser->scanner, "+"))
            return parse_operand(parser) && (!negative || emit(parser, OP_NEGATE, 0, column));
    }
}

typedef struct {
    const char *token;
    OpKind kind;
} Operator;

/* Parts joined by either of two operators, from left to right. */
static bool parse_chain(Parser *parser, bool parse_part(Parser *), Operator one, Operator other)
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

static bool parse_product(Parser *parser)
{
    return parse_chain(parser, parse_factor, (Operator){"*", OP_MULTIPLY},
                       (Operator){"/", OP_DIVIDE});
}

static bool parse_sum(Parser *parser)
{
    return parse_chain(parser, parse_product, (Operator){"+", OP_ADD},
                       (Operator){"-", OP_SUBTRACT});
}
/* NOLINTEND(misc-no-recursion) */

static bool parse_repeats(Parser *parser)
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
static bool parse_ending(Parser *parser)
{
    Scanner *scanner = &parser->scanner;
    if (!scanner_sees(scanner, "s"))
        return scanner_at_end(scanner) || fail_after_sum(scanner, "+, -, * or /");
    if (parser->expression->pool_count != 1)
        return scanner_fail(scanner, scanner->at, "put s straight after the dice to drop from");
    return pool_parse_s(&parser->expression->pools[0], scanner) &&
           (scanner_at_end(scanner) || scanner_expected(scanner, "nothing more"));
}

bool expression_parse(Expression *expression, const char *text, ExpressionError *error)
{
    *expression = (Expression){.repeats = 1};
    Parser parser = {.scanner = scanner_of(text, error), .expression = expression};
    if (strlen(text) > EXPRESSION_MAX_LENGTH)
        return scanner_fail(&parser.scanner, EXPRESSION_MAX_LENGTH,
                            "longer than the limit of %d characters", EXPRESSION_MAX_LENGTH);
    for (char *out = expression->text; *text; text++)
        if (!strchr(EXPRESSION_SPACES, *text))
            *out++ = *text;
    return parse_repeats(&parser) && parse_sum(&parser) && parse_ending(&parser) &&
           arithmetic_check(expression, &parser.scanner, parser.columns);
}
