/* Reading one pool of dice, for the parser of expressions. */
#ifndef DICE_NOTATION_POOL_PARSER_H
#define DICE_NOTATION_POOL_PARSER_H

#include "scanner.h"

/* From its count, if it has one, to its last modifier. */
bool pool_parse(Pool *pool, Scanner *scanner);
/* From an s, which is next. */
bool pool_parse_s(Pool *pool, Scanner *scanner);

#endif
