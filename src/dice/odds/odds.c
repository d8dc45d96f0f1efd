/* An expression's odds, and their cost: the same walk over its operations, with lists of chances on
 * the stack or only their sizes. */
#include "ttyarcade/dice/odds.h"

#include <assert.h>
#include <stdlib.h>

#include "combine.h"
#include "pool_odds.h"
#include "sum.h"
#include "ttyarcade/maths.h"

#define POOL_BYTES 28   /* at the peak of working out a pool, for each of its totals */
#define LISTING_COST 30 /* in nanoseconds, for each total of a pool */
enum { STACK_SIZE = EXPRESSION_MAX_LENGTH / 2 + 1 };

static OddsSize size_of_pool(const Pool *pool, OddsCost *cost)
{
    PmfSize size;
    cost->seconds += (pool_odds_cost(pool, &size) + LISTING_COST * size.width) / 1e9;
    int64_t low, high;
    pool_range(pool, &low, &high);
    double span = ceil(fmin(size.width - 1, (double)(high - low)));
    /* Explosions come nowhere near the ends of their range. */
    double top = fmax(pool_score(pool, pool_hold(pool, pool->high)), 1);
    double reach = ceil(pool->count * pool_chances(pool).throws * top + span);
    return (OddsSize){fmax((double)low, -reach),
                      fmin((double)high, reach),
                      span,
                      span + 1,
                      high > low,
                      size.runs};
}

OddsCost odds_cost(const Expression *expression)
{
    OddsCost cost = {0};
    OddsSize stack[STACK_SIZE] = {0};
    int size = 0;
    for (const Op *op = expression->ops; op < expression->ops + expression->op_count; op++) {
        double bytes = 0;
        for (int i = 0; i < size; i++)
            bytes += sizeof(OddsEntry) * stack[i].count;
        OddsSize *top = &stack[max_int(size - 1, 0)];
        if (op->kind == OP_NUMBER) {
            stack[size++] = (OddsSize){op->value, op->value, .count = 1, .runs = 1};
        } else if (op->kind == OP_POOL) {
            stack[size] = size_of_pool(&expression->pools[op->value], &cost);
            bytes += POOL_BYTES * stack[size++].count;
        } else if (op->kind == OP_NEGATE) {
            *top = combine_negated_size(*top);
        } else if (op->kind != OP_LABEL) {
            double more;
            cost.seconds += combine_cost(op->kind, top - 1, *top, &more) / 1e9;
            bytes += more;
            size--;
        }
        cost.bytes = fmax(cost.bytes, bytes);
    }
    cost.totals = stack[0].count;
    return cost;
}

double odds_seconds(const Expression *expression)
{
    OddsCost cost = odds_cost(expression);
    return cost.seconds <= ODDS_MAX_SECONDS && cost.bytes <= ODDS_MAX_BYTES ? cost.seconds
                                                                            : INFINITY;
}

static Odds odds_of_operand(const Expression *expression, Op op)
{
    Pmf pmf = op.kind == OP_POOL ? pool_odds(&expression->pools[op.value]) : pmf_point(op.value, 1);
    Odds odds = combine_list(&pmf, pmf.low, 1);
    pmf_free(&pmf);
    return odds;
}

static void summarise(Odds *odds, const Expression *expression)
{
    CarefulSum mass = {0}, sum = {0}, squares = {0};
    for (int i = 0; i < odds->count; i++)
        sum_add(&mass, odds->entries[i].chance);
    for (OddsEntry *entry = odds->entries; entry < odds->entries + odds->count; entry++) {
        entry->chance /= mass.value;
        sum_add(&sum, entry->chance * entry->total);
    }
    for (OddsEntry *entry = odds->entries; entry < odds->entries + odds->count; entry++)
        sum_add(&squares, entry->chance * (entry->total - sum.value) * (entry->total - sum.value));
    odds->mean = sum.value;
    odds->deviation = sqrt(squares.value);
    for (int i = 0; i < expression->pool_count; i++)
        odds->endless |= odds->count > 2 && pool_modifier(&expression->pools[i], MODIFIER_EXPLODE);
}

Odds odds_of(const Expression *expression)
{
    assert(expression->op_count > 0);
    Odds stack[STACK_SIZE] = {0};
    int size = 0;
    for (const Op *op = expression->ops; op < expression->ops + expression->op_count; op++) {
        if (op->kind == OP_NUMBER || op->kind == OP_POOL) {
            stack[size++] = odds_of_operand(expression, *op);
        } else if (op->kind == OP_NEGATE) {
            combine_negate(&stack[size - 1]);
        } else if (op->kind != OP_LABEL) {
            Odds b = stack[--size], a = stack[size - 1];
            stack[size - 1] = combine(op->kind, &a, &b);
            odds_free(&a);
            odds_free(&b);
        }
    }
    summarise(&stack[0], expression);
    return stack[0];
}

void odds_free(Odds *odds)
{
    free(odds->entries);
    *odds = (Odds){0};
}

double odds_between(const Odds *odds, int low, int high)
{
    CarefulSum sum = {0};
    for (int i = 0; i < odds->count && odds->entries[i].total <= high; i++)
        if (odds->entries[i].total >= low)
            sum_add(&sum, odds->entries[i].chance);
    return fmin(sum.value, 1);
}
