/* Dice notation, parsed:
 *
 *     expression = [number "x"] test ["s" number] ["#" comment]
 *     test       = sum [(">=" | ">" | "<=" | "<" | "=") sum]
 *     sum        = product {("+" | "-") product}
 *     product    = factor {("*" | "/") factor}
 *     factor     = {"+" | "-"} operand ["[" label "]"]
 *     operand    = number | dice | "(" test ")" | ("max" | "min") "(" test {"," test} ")"
 *     dice       = [number] "d" (number | "%" | "F") {modifier}
 *     modifier   = "r" value | ("rr" | "ro") ["<=" | ">="] value | ("!" | "!!") [">=" value]
 *                | ("min" | "max" | "t" | "f") value
 *                | ("kh" | "kl" | "dh" | "dl") [number] | "s" number
 *
 * A test is worth 1 if it holds, and 0 if not. Whatever parses can be rolled: an expression that
 * might divide by zero, overflow or never end is refused here, so rolling has no errors. */
#ifndef TTYARCADE_DICE_EXPRESSION_H
#define TTYARCADE_DICE_EXPRESSION_H

#include "ttyarcade/dice/pool.h"

#define EXPRESSION_SPACES " \t\r\n"

enum {
    EXPRESSION_MAX_LENGTH = 200, /* in bytes */
    EXPRESSION_MAX_NESTING = 20,
    EXPRESSION_MAX_POOLS = 30,
    EXPRESSION_MAX_LABELS = 8,
    EXPRESSION_LABEL_SIZE = 41,
    EXPRESSION_MAX_DICE = ROLL_MAX_DICE / 2, /* with the average of rerolls and explosions */
    EXPRESSION_MAX_REPEATS = 1000,
    EXPRESSION_MAX_REPEATED_DICE = 10000,
    EXPRESSION_MAX_TOTAL = 2000000000, /* either side of 0, and at every step on the way */
};

typedef enum {
    OP_NUMBER,
    OP_POOL,
    OP_NEGATE,
    OP_LABEL,
    OP_ADD, /* this and the rest take two operands */
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_MAX,
    OP_MIN,
    OP_AT_LEAST, /* this and the rest are tests */
    OP_ABOVE,
    OP_AT_MOST,
    OP_BELOW,
    OP_EQUAL,
} OpKind;

typedef struct {
    OpKind kind;
    int value; /* the number, or the index of the pool or the label */
} Op;

/* It holds no pointers. To save one, save its text and parse that again. Its texts are UTF-8 with
 * no control characters. */
typedef struct {
    char text[EXPRESSION_MAX_LENGTH + 1]; /* as typed, less its comment and needless spaces */
    char comment[EXPRESSION_MAX_LENGTH];  /* what followed the # */
    int repeats;                          /* the 6 of 6x4d6, or 1: so many separate rolls */
    int low, high;                        /* no total lies outside these */
    int dice;                             /* in one roll, before rerolls and explosions */
    int pool_count, op_count, label_count;
    Pool pools[EXPRESSION_MAX_POOLS];
    Op ops[EXPRESSION_MAX_LENGTH]; /* in postfix order */
    char labels[EXPRESSION_MAX_LABELS][EXPRESSION_LABEL_SIZE];
} Expression;

typedef struct {
    int column; /* in bytes, from 0; the length of the text if it ends too soon */
    Error cause;
} ExpressionError;

/* Writes the text to `out` with each @name replaced by its roll, ready to be parsed. `rolls` has a
 * line such as "attack=1d20+5\n" for each name, or is NULL. An error's column is in `text`. */
bool expression_expand(char out[EXPRESSION_MAX_LENGTH + 1], const char *text, const char *rolls,
                       ExpressionError *error);
bool expression_parse(Expression *expression, const char *text, ExpressionError *error);

/* Whether its total is 1 for success and 0 for failure. */
bool expression_is_test(const Expression *expression);
/* An expression's text without any repeats: one roll of 6x4d6 is a roll of 4d6. */
const char *expression_single(const char *text);

/* How a total came about. */
typedef struct {
    int tested, target;                   /* the two sides, if it is a test */
    int subtotals[EXPRESSION_MAX_LABELS]; /* each label's part of the total, or of `tested` */
} Breakdown;

/* The arithmetic, given a sum that each pool can make. */
int expression_total(const Expression *expression, const int *pool_sums, Breakdown *breakdown);
/* One of the operations that take two operands. A divisor is not 0. */
int64_t op_apply(OpKind kind, int64_t a, int64_t b);

#endif
