/* An expression's arithmetic. Each value carries the part of it that belongs to each label, so that
 * (2d6[fire]+3[cold])*2 doubles both. */
#include "ttyarcade/dice/expression.h"

#include <assert.h>

#include "ttyarcade/maths.h"

typedef struct {
    int value;
    bool labelled;
    int parts[EXPRESSION_MAX_LABELS];
} Amount;

/* Parts that cancel out may be far larger than their total. */
static int within_limit(int64_t part)
{
    return (int)clamp((double)part, -EXPRESSION_MAX_TOTAL, EXPRESSION_MAX_TOTAL);
}

static Amount combine(OpKind kind, const Amount *a, const Amount *b)
{
    Amount result = {(int)op_apply(kind, a->value, b->value)};
    if (kind == OP_MAX || kind == OP_MIN)
        return result.value == a->value ? *a : *b;
    result.labelled = kind < OP_AT_LEAST && (a->labelled || b->labelled);
    for (int i = 0; result.labelled && i < EXPRESSION_MAX_LABELS; i++) {
        if (kind == OP_ADD || kind == OP_SUBTRACT)
            result.parts[i] = within_limit(op_apply(kind, a->parts[i], b->parts[i]));
        else if (kind == OP_MULTIPLY && !a->labelled)
            result.parts[i] = within_limit(op_apply(kind, a->value, b->parts[i]));
        else
            result.parts[i] = within_limit(op_apply(kind, a->parts[i], b->value));
    }
    return result;
}

/* It takes whatever has no label yet. */
static void give_label(Amount *amount, int label)
{
    int64_t rest = amount->value;
    for (int i = 0; i < EXPRESSION_MAX_LABELS; i++)
        rest -= i == label ? 0 : amount->parts[i];
    amount->parts[label] = within_limit(rest);
    amount->labelled = true;
}

int expression_total(const Expression *expression, const int *pool_sums, Breakdown *breakdown)
{
    Amount stack[EXPRESSION_MAX_LENGTH / 2 + 1], shown = {0};
    int size = 0;
    *breakdown = (Breakdown){0};
    for (const Op *op = expression->ops; op < expression->ops + expression->op_count; op++) {
        assert(size >= (op->kind >= OP_ADD) + (op->kind >= OP_NEGATE));
        if (op->kind == OP_NUMBER || op->kind == OP_POOL) {
            stack[size++] = (Amount){op->kind == OP_POOL ? pool_sums[op->value] : op->value};
        } else if (op->kind == OP_NEGATE) {
            stack[size - 1] = combine(OP_SUBTRACT, &(Amount){0}, &stack[size - 1]);
        } else if (op->kind == OP_LABEL) {
            give_label(&stack[size - 1], op->value);
        } else {
            Amount right = stack[--size];
            shown = stack[size - 1];
            breakdown->tested = shown.value;
            breakdown->target = right.value;
            stack[size - 1] = combine(op->kind, &shown, &right);
        }
    }
    if (!size)
        return 0;
    for (int i = 0; i < expression->label_count; i++)
        breakdown->subtotals[i] =
            expression_is_test(expression) ? shown.parts[i] : stack[0].parts[i];
    return stack[0].value;
}
