/* An expression that a test knows to be good. */
#ifndef TESTS_DICE_PARSED_H
#define TESTS_DICE_PARSED_H

#include "support/test.h"
#include "ttyarcade/dice/expression.h"

static inline Expression parsed(const char *text)
{
    Expression expression;
    ExpressionError error;
    if (!expression_parse(&expression, text, &error))
        ck_abort_msg("%s: %s", text, error.cause.text);
    return expression;
}

#endif
