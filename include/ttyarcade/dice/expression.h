/* Dice notation, parsed:
 *
 *     expression = [number "x"] sum ["s" number]
 *     sum        = product {("+" | "-") product}
 *     product    = factor {("*" | "/") factor}
 *     factor     = {"+" | "-"} (number | dice | "(" sum ")")
 *     dice       = [number] "d" (number | "%" | "F") {modifier}
 *     modifier   = "!" | "r" ["-"] number | ("kh" | "kl" | "dh" | "dl") [number] | "s" number
 *
 * Whatever parses can be rolled: an expression that might divide by zero, overflow or never end is
 * refused here, so rolling has no errors. */
#ifndef TTYARCADE_DICE_EXPRESSION_H
#define TTYARCADE_DICE_EXPRESSION_H

#include "ttyarcade/base.h"

#define EXPRESSION_SPACES " \t\r\n"

enum {
    EXPRESSION_MAX_LENGTH = 200, /* in bytes */
    EXPRESSION_MAX_NESTING = 20,
    EXPRESSION_MAX_POOLS = 30,
    EXPRESSION_MAX_DICE = 1000, /* with as many rerolls and explosions as come on average */
    EXPRESSION_MAX_REPEATS = 1000,
    EXPRESSION_MAX_REPEATED_DICE = 10000,
    EXPRESSION_MAX_TOTAL = 2000000000, /* either side of 0, and at every step on the way */
    POOL_PERCENTILE = 100,             /* the sides of d% */
    POOL_MAX_SIDES = 1000000,
    POOL_MAX_REROLLS = 10,
    POOL_MAX_CUTS = 2,
    ROLL_MAX_DICE = 2 * EXPRESSION_MAX_DICE, /* no luck adds dice beyond this */
};

/* Keeps or drops the highest or lowest of the dice that still count. */
typedef struct {
    bool keeps, highest;
    int count;
} PoolCut;

/* Dice of one kind, such as 4d6kh3. */
typedef struct {
    int count;
    int low, high; /* the faces: 1 to 100 for d%, -1 to 1 for dF */
    bool explodes;
    int reroll_count, rerolls[POOL_MAX_REROLLS];
    int cut_count;
    PoolCut cuts[POOL_MAX_CUTS];
} Pool;

typedef enum {
    OP_NUMBER,
    OP_POOL,
    OP_NEGATE,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
} OpKind;

typedef struct {
    OpKind kind;
    int value; /* the number, or the pool's index */
} Op;

/* It holds no pointers. To save one, save its text and parse that again. */
typedef struct {
    char text[EXPRESSION_MAX_LENGTH + 1]; /* as it was typed, without its spaces */
    int repeats;                          /* the 6 of 6x4d6, or 1: so many separate rolls */
    int low, high;                        /* no total lies outside these */
    int dice;                             /* in one roll, before rerolls and explosions */
    int pool_count, op_count;
    Pool pools[EXPRESSION_MAX_POOLS];
    Op ops[EXPRESSION_MAX_LENGTH]; /* in postfix order */
} Expression;

typedef struct {
    int column; /* in bytes, from 0; the length of the text if it ends too soon */
    Error cause;
} ExpressionError;

bool expression_parse(Expression *expression, const char *text, ExpressionError *error);
/* The arithmetic, given a sum that each pool can make. */
int expression_total(const Expression *expression, const int *pool_sums);

bool pool_is_fudge(const Pool *pool);
bool pool_rerolls(const Pool *pool, int value);
/* How many of so many dice are left by one cut, and by all of a pool's. */
int pool_cut_leaves(PoolCut cut, int dice);
int pool_kept(const Pool *pool, int dice);

#endif
