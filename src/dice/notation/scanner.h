/* The tokens of dice notation, in any letter case and with any spaces between them. */
#ifndef DICE_NOTATION_SCANNER_H
#define DICE_NOTATION_SCANNER_H

#include "ttyarcade/dice/expression.h"

typedef struct {
    const char *text;
    int at; /* always at a token, or at the end */
    ExpressionError *error;
} Scanner;

Scanner scanner_of(const char *text, ExpressionError *error);
bool scanner_at_end(const Scanner *scanner);
bool scanner_at_number(const Scanner *scanner);
bool scanner_sees(const Scanner *scanner, const char *token);
/* Passes the token, if it is next. */
bool scanner_take(Scanner *scanner, const char *token);
/* Passes the number that is next. One that is too long comes back above every limit. */
int scanner_number(Scanner *scanner);

/* Both fill in the error and return false. */
bool scanner_fail(const Scanner *scanner, int column, const char *format, ...) PRINTF(3);
bool scanner_expected(const Scanner *scanner, const char *what);

#endif
