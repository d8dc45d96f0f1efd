/* Refusals that teach: what to write in place of other rollers' notation. Each returns false. */
#ifndef DICE_NOTATION_ADVICE_H
#define DICE_NOTATION_ADVICE_H

#include "scanner.h"

/* What is next cannot begin an operand. */
bool advise_on_operand(const Scanner *scanner);
/* What is next cannot follow a complete sum. */
bool advise_after_sum(const Scanner *scanner, const char *expected);
/* The sign of a test is next, straight after dice, in a sum that began at column `start`. */
bool advise_on_test(const Scanner *scanner, int start, const char *sign);

#endif
