/* Random expressions that use the whole grammar, for the tests, the fuzzer and the bench. */
#ifndef TESTS_DICE_INVENTOR_H
#define TESTS_DICE_INVENTOR_H

#include <stdlib.h>

#include "ttyarcade/dice/expression.h"
#include "ttyarcade/rng.h"
#include "ttyarcade/text.h"

typedef struct {
    int operands, dice; /* the most in an expression, and in a pool */
    const int *sides;   /* to choose from, with 0 for F; the list ends with -1 */
} InventorLimits;

static inline void invent_pool(Buffer *text, Rng *rng, InventorLimits limits)
{
    static const char *const on_faces[] = {
        "r", "ro", "ro<=", "ro>=", "rr<=", "rr>=", "!>=", "!!>=", "min", "max", "t", "t", "f"};
    static const char *const on_dice[] = {"kh", "kl", "dh", "dl"};
    int choices = 1;
    while (limits.sides[choices] >= 0)
        choices++;
    int sides = limits.sides[rng_int(rng, 0, choices - 1)];
    int dice = rng_int(rng, 1, limits.dice >> rng_int(rng, 0, limits.dice > 100 ? 7 : 0));
    buffer_print(text, sides ? "%dd%d" : "%ddF", dice, sides);
    for (int left = rng_int(rng, 0, 4); left; left--) {
        int kind = rng_int(rng, 0, 9), face = sides ? rng_int(rng, 1, sides) : rng_int(rng, -1, 1);
        int count = rng_int(rng, 1, (dice + 1) / 2);
        if (kind < 4)
            buffer_print(text, "%s%d", on_dice[kind], count);
        else if (kind < 9)
            buffer_print(text, "%s%d", on_faces[rng_int(rng, 0, COUNT(on_faces) - 1)], face);
        else
            buffer_print(text, "%s", rng_chance(rng, 0.5) ? "!" : "!!");
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): each level has fewer operands. */
static inline void invent_part(Buffer *text, Rng *rng, InventorLimits limits, int operands)
{
    static const char *const forms[][2] = {{"", "+"},    {"", "+"},   {"", "-"},    {"-", "*"},
                                           {"", "*"},    {"", "/"},   {"max", ","}, {"min", ","},
                                           {"", ")>=("}, {"", ")<("}, {"", ")=("}};
    if (operands == 1 && rng_chance(rng, 0.8)) {
        invent_pool(text, rng, limits);
    } else if (operands == 1) {
        buffer_print(text, "%d", rng_int(rng, 0, 12));
    } else {
        const char *const *form = forms[rng_int(rng, 0, COUNT(forms) - 1)];
        int left = rng_int(rng, 1, operands - 1);
        bool test = *form[1] == ')';
        buffer_print(text, "%s(%s", form[0], test ? "(" : "");
        invent_part(text, rng, limits, left);
        buffer_print(text, "%s", form[1]);
        invent_part(text, rng, limits, operands - left);
        buffer_print(text, "%s", test ? "))" : ")");
    }
}

/* False if what it wrote is refused, as much of it is. */
static inline bool invent(Expression *expression, Rng *rng, InventorLimits limits)
{
    Buffer text = {0};
    ExpressionError error;
    invent_part(&text, rng, limits, rng_int(rng, 1, limits.operands));
    bool good = expression_parse(expression, text.data, &error);
    free(text.data);
    return good;
}

#endif
