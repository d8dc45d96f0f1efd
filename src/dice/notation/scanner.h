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
/* A comment is the end, too. */
bool scanner_at_end(const Scanner *scanner);
bool scanner_at_number(const Scanner *scanner);
/* Whether a word comes next that is no part of the notation, such as "fire". */
bool scanner_at_prose(const Scanner *scanner);
/* How many letters come next. */
int scanner_letters(const Scanner *scanner);
bool scanner_sees(const Scanner *scanner, const char *token);
/* Passes the token, if it is next. */
bool scanner_take(Scanner *scanner, const char *token);
/* Passes the number that is next. One that is too long comes back above every limit. */
int scanner_number(Scanner *scanner);
/* Passes free text up to `end`, which may be 0, and copies it trimmed. False if unprintable. */
bool scanner_text(Scanner *scanner, char end, char out[EXPRESSION_MAX_LENGTH]);

/* Both fill in the error and return false. */
bool scanner_fail(const Scanner *scanner, int column, const char *format, ...) PRINTF(3);
bool scanner_expected(const Scanner *scanner, const char *what);

#endif
