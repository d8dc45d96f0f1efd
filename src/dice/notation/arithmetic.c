#include "arithmetic.h"

typedef struct {
    int64_t low, high;
} Range;

typedef struct {
    Range ranges[EXPRESSION_MAX_LENGTH];
    int size;
} Stack;

/* C rounds towards zero. */
static int64_t divide_down(int64_t a, int64_t b)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): check_divisor has ruled it out. */
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static int64_t apply(OpKind kind, int64_t a, int64_t b)
{
    switch (kind) {
    case OP_ADD: return a + b;
    case OP_SUBTRACT: return a - b;
    case OP_MULTIPLY: return a * b;
    default: return divide_down(a, b);
    }
}

/* Each operation is at its least and greatest where its operands are at their ends. */
static Range combine(OpKind kind, Range a, Range b)
{
    int64_t corners[] = {apply(kind, a.low, b.low), apply(kind, a.low, b.high),
                         apply(kind, a.high, b.low), apply(kind, a.high, b.high)};
    Range range = {corners[0], corners[0]};
    for (int i = 1; i < COUNT(corners); i++) {
        range.low = corners[i] < range.low ? corners[i] : range.low;
        range.high = corners[i] > range.high ? corners[i] : range.high;
    }
    return range;
}

static Range *top_of(Stack *stack)
{
    return &stack->ranges[stack->size - 1];
}

static void perform(Stack *stack, Op op, const Range *pools)
{
    if (op.kind == OP_NUMBER) {
        stack->ranges[stack->size++] = (Range){op.value, op.value};
    } else if (op.kind == OP_POOL) {
        stack->ranges[stack->size++] = pools[op.value];
    } else if (op.kind == OP_NEGATE) {
        *top_of(stack) = (Range){-top_of(stack)->high, -top_of(stack)->low};
    } else {
        Range right = stack->ranges[--stack->size];
        *top_of(stack) = combine(op.kind, *top_of(stack), right);
    }
}

int expression_total(const Expression *expression, const int *pool_sums)
{
    Range pools[EXPRESSION_MAX_POOLS] = {0};
    for (int i = 0; i < expression->pool_count; i++)
        pools[i] = (Range){pool_sums[i], pool_sums[i]};
    Stack stack = {0};
    for (int i = 0; i < expression->op_count; i++)
        perform(&stack, expression->ops[i], pools);
    return (int)stack.ranges[0].low;
}

static Range range_of(const Pool *pool)
{
    Range dice = {pool_kept(pool, pool->count),
                  pool_kept(pool, pool->explodes ? ROLL_MAX_DICE : pool->count)};
    return combine(OP_MULTIPLY, dice, (Range){pool->low, pool->high});
}

static bool check_divisor(Range divisor, const Scanner *scanner, int column)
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
    Range pools[EXPRESSION_MAX_POOLS] = {0};
    for (int i = 0; i < expression->pool_count; i++)
        pools[i] = range_of(&expression->pools[i]);
    Stack stack = {0};
    for (int i = 0; i < expression->op_count; i++) {
        Op op = expression->ops[i];
        if (op.kind == OP_DIVIDE && !check_divisor(*top_of(&stack), scanner, columns[i]))
            return false;
        perform(&stack, op, pools);
        const Range *top = top_of(&stack);
        if (top->low < -EXPRESSION_MAX_TOTAL || top->high > EXPRESSION_MAX_TOTAL)
            return scanner_fail(scanner, columns[i], "this could pass the limit of %d either way",
                                EXPRESSION_MAX_TOTAL);
    }
    expression->low = (int)stack.ranges[0].low;
    expression->high = (int)stack.ranges[0].high;
    return true;
}
