/* An expression's arithmetic, done on ranges. With all that the dice can give, it shows before any
 * is thrown that the roll is safe. */
#ifndef DICE_NOTATION_ARITHMETIC_H
#define DICE_NOTATION_ARITHMETIC_H

#include "scanner.h"

/* Sets the expression's low and high. `columns` has the place of each operation, for the error. */
bool arithmetic_check(Expression *expression, const Scanner *scanner, const int *columns);

#endif
