/* Reading one pool of dice, for the parser of expressions. */
#ifndef DICE_NOTATION_POOL_H
#define DICE_NOTATION_POOL_H

#include "scanner.h"

/* From its count, if it has one, to its last modifier. */
bool pool_parse(Pool *pool, Scanner *scanner);
/* From an s, which is next. */
bool pool_parse_s(Pool *pool, Scanner *scanner);

/* How many dice it throws on average, rerolls and explosions included. */
double pool_average_dice(const Pool *pool);

#endif
