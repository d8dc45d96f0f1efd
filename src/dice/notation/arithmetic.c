#include "arithmetic.h"

typedef struct {
    int64_t low, high;
} Interval;

typedef struct {
    Interval ranges[EXPRESSION_MAX_LENGTH];
    int size;
} IntervalStack;

/* C rounds towards zero. */
static int64_t divide_down(int64_t a, int64_t b)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): check_divisor has ruled it out. */
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

int64_t op_apply(OpKind kind, int64_t a, int64_t b)
{
    switch (kind) {
    case OP_ADD: return a + b;
    case OP_SUBTRACT: return a - b;
    case OP_MULTIPLY: return a * b;
    case OP_DIVIDE: return divide_down(a, b);
    case OP_MAX: return a > b ? a : b;
    case OP_MIN: return a < b ? a : b;
    case OP_AT_LEAST: return a >= b;
    case OP_ABOVE: return a > b;
    case OP_AT_MOST: return a <= b;
    case OP_BELOW: return a < b;
    default: return a == b;
    }
}

/* Each operation but = is at its least and greatest where its operands are at their ends. */
static Interval combine(OpKind kind, Interval a, Interval b)
{
    if (kind == OP_EQUAL)
        return (Interval){0, 1};
    int64_t corners[] = {op_apply(kind, a.low, b.low), op_apply(kind, a.low, b.high),
                         op_apply(kind, a.high, b.low), op_apply(kind, a.high, b.high)};
    Interval range = {corners[0], corners[0]};
    for (int i = 1; i < COUNT(corners); i++) {
        range.low = corners[i] < range.low ? corners[i] : range.low;
        range.high = corners[i] > range.high ? corners[i] : range.high;
    }
    return range;
}

static Interval *top_of(IntervalStack *stack)
{
    return &stack->ranges[stack->size - 1];
}

static void perform(IntervalStack *stack, Op op, const Pool *pools)
{
    if (op.kind == OP_NUMBER) {
        stack->ranges[stack->size++] = (Interval){op.value, op.value};
    } else if (op.kind == OP_POOL) {
        Interval *range = &stack->ranges[stack->size++];
        pool_range(&pools[op.value], &range->low, &range->high);
    } else if (op.kind == OP_NEGATE) {
        *top_of(stack) = (Interval){-top_of(stack)->high, -top_of(stack)->low};
    } else if (op.kind != OP_LABEL) {
        Interval right = stack->ranges[--stack->size];
        *top_of(stack) = combine(op.kind, *top_of(stack), right);
    }
}

static bool check_divisor(Interval divisor, const Scanner *scanner, int column)
{
    if (divisor.low > 0 || divisor.high < 0)
        return true;
    if (divisor.low == divisor.high)
        return scanner_fail(scanner, column, "division by zero");
    return scanner_fail(scanner, column, "possible division by zero: the divisor spans %d to %d",
                        (int)divisor.low, (int)divisor.high);
}

bool arithmetic_check(Expression *expression, const Scanner *scanner, const int *columns)
{
    IntervalStack stack = {0};
    for (int i = 0; i < expression->op_count; i++) {
        Op op = expression->ops[i];
        if (op.kind == OP_DIVIDE && !check_divisor(*top_of(&stack), scanner, columns[i]))
            return false;
        perform(&stack, op, expression->pools);
        const Interval *top = top_of(&stack);
        if (top->low < -EXPRESSION_MAX_TOTAL || top->high > EXPRESSION_MAX_TOTAL)
            return scanner_fail(scanner, columns[i], "this could pass the limit of %d either way",
                                EXPRESSION_MAX_TOTAL);
    }
    expression->low = (int)stack.ranges[0].low;
    expression->high = (int)stack.ranges[0].high;
    return true;
}
