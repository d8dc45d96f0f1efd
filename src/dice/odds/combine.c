#include "combine.h"

#include <stdlib.h>

#include "sum.h"
#include "ttyarcade/maths.h"

/* In nanoseconds. */
#define PAIR_COST 8.0
#define SORTED_PAIR_COST 150.0
#define TOTAL_COST 15.0

#define CONVOLVING_BYTES 44 /* for each total */

static Odds with_room(double count)
{
    return (Odds){.entries = allocate((size_t)count * sizeof(OddsEntry))};
}

static void append(Odds *odds, int64_t total, double chance)
{
    if (chance > 0 && llabs(total) <= EXPRESSION_MAX_TOTAL)
        odds->entries[odds->count++] = (OddsEntry){(int)total, chance};
}

Odds combine_list(const Pmf *pmf, int64_t first, int64_t stride)
{
    Odds odds = with_room(pmf->count);
    for (int i = 0; i < pmf->count; i++)
        append(&odds, first + i * stride, pmf->chances[i]);
    return odds;
}

void combine_negate(Odds *odds)
{
    for (int i = 0, j = odds->count - 1; i <= j; i++, j--) {
        OddsEntry low = odds->entries[i], high = odds->entries[j];
        odds->entries[i] = (OddsEntry){-high.total, high.chance};
        odds->entries[j] = (OddsEntry){-low.total, low.chance};
    }
}

static int64_t common_divisor(int64_t a, int64_t b)
{
    while (b) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static OddsSize size_of(const Odds *odds)
{
    const OddsEntry *entries = odds->entries;
    OddsSize size = {entries[0].total, entries[odds->count - 1].total, .count = odds->count,
                     .runs = 1};
    size.span = size.high - size.low;
    for (int i = 1; i < odds->count; i++) {
        if (size.stride != 1)
            size.stride = common_divisor((int64_t)entries[i].total - entries[0].total, size.stride);
        size.runs += entries[i].chance != entries[i - 1].chance ||
                     entries[i].total - size.stride != entries[i - 1].total;
    }
    return size;
}

/* The range of a result: each operation but = is extreme at a corner. */
static OddsSize corners_of(OpKind kind, OddsSize a, OddsSize b)
{
    OddsSize range = {INFINITY, -INFINITY};
    for (int i = 0; i < 4; i++) {
        double corner = (double)op_apply(kind, (int64_t)(i & 1 ? a.low : a.high),
                                         (int64_t)(i & 2 ? b.low : b.high));
        range.low = fmin(range.low, corner);
        range.high = fmax(range.high, corner);
    }
    double a_reach = fmax(-a.low, a.high), b_reach = fmax(-b.low, b.high);
    double span = kind == OP_ADD                     ? a.span + b.span
                  : kind == OP_MULTIPLY              ? a.span * b_reach + b.span * a_reach
                  : kind == OP_MAX || kind == OP_MIN ? fmax(a.span, b.span)
                                                     : INFINITY;
    range.span = fmin(span, range.high - range.low);
    return range;
}

typedef struct {
    enum { BY_CONVOLVING, BY_TALLY, BY_SORTING } method;
    double cost, bytes;
    OddsSize result;
} CombinePlan;

static PmfSize dense_size(OddsSize size, int64_t stride)
{
    return (PmfSize){size.span / (double)stride + 1,
                     size.stride == stride ? size.runs : size.count};
}

/* For + * and /. */
static CombinePlan plan_for(OpKind kind, OddsSize a, OddsSize b)
{
    OddsSize result = corners_of(kind, a, b);
    result.stride = 1;
    if (kind == OP_ADD)
        result.stride = common_divisor(a.stride, b.stride);
    else if (kind == OP_MULTIPLY && (!a.stride || !b.stride))
        result.stride = llabs(a.stride ? a.stride * (int64_t)b.low : b.stride * (int64_t)a.low);
    int64_t stride = result.stride ? result.stride : 1;
    double pairs = a.count * b.count, width = dense_size(result, stride).width;
    result.count = fmin(pairs, width);
    result.runs = !a.stride || !b.stride ? fmin(a.runs * b.runs + 2, result.count) : result.count;

    CombinePlan plan = {BY_SORTING, SORTED_PAIR_COST * pairs, 2 * sizeof(OddsEntry) * pairs,
                        result};
    double bytes = (sizeof(CarefulSum) + sizeof(OddsEntry)) * width;
    double cost = PAIR_COST * pairs + TOTAL_COST * width;
    if (cost < plan.cost && bytes < fmax(plan.bytes, ODDS_MAX_BYTES / 2))
        plan = (CombinePlan){BY_TALLY, cost, bytes, result};
    if (kind != OP_ADD)
        return plan;
    cost = convolve_cost(dense_size(a, stride), dense_size(b, stride)) + TOTAL_COST * width;
    return cost < plan.cost ? (CombinePlan){BY_CONVOLVING, cost, CONVOLVING_BYTES * width, result}
                            : plan;
}

static Pmf dense(const Odds *odds, int64_t stride)
{
    int64_t first = odds->entries[0].total;
    Pmf pmf = pmf_over(0, (int)((odds->entries[odds->count - 1].total - first) / stride));
    for (int i = 0; i < odds->count; i++)
        pmf.chances[(odds->entries[i].total - first) / stride] = odds->entries[i].chance;
    return pmf;
}

static Odds by_convolving(const Odds *a, const Odds *b, int64_t first, int64_t stride)
{
    Pmf sum = dense(a, stride), other = dense(b, stride);
    pmf_replace(&sum, convolve(&sum, &other));
    pmf_free(&other);
    Odds odds = combine_list(&sum, first + sum.low * stride, stride);
    pmf_free(&sum);
    return odds;
}

static Odds by_tally(OpKind kind, const Odds *a, const Odds *b, OddsSize result, int64_t stride)
{
    int64_t first = (int64_t)result.low, width = ((int64_t)result.high - first) / stride + 1;
    CarefulSum *tally = allocate((size_t)width * sizeof *tally);
    for (const OddsEntry *y = b->entries; y < b->entries + b->count; y++)
        for (const OddsEntry *x = a->entries; x < a->entries + a->count; x++) {
            int64_t place = op_apply(kind, x->total, y->total) - first;
            sum_add(&tally[stride == 1 ? place : place / stride], x->chance * y->chance);
        }
    Odds odds = with_room(result.count);
    for (int64_t i = 0; i < width; i++)
        append(&odds, first + i * stride, tally[i].value);
    free(tally);
    return odds;
}

static int by_total(const void *a, const void *b)
{
    int x = ((const OddsEntry *)a)->total, y = ((const OddsEntry *)b)->total;
    return (x > y) - (x < y);
}

static Odds by_sorting(OpKind kind, const Odds *a, const Odds *b)
{
    Odds odds = with_room((double)a->count * b->count);
    for (const OddsEntry *y = b->entries; y < b->entries + b->count; y++)
        for (const OddsEntry *x = a->entries; x < a->entries + a->count; x++)
            append(&odds, op_apply(kind, x->total, y->total), x->chance * y->chance);
    qsort(odds.entries, (size_t)odds.count, sizeof *odds.entries, by_total);
    const OddsEntry *end = odds.entries + odds.count;
    odds.count = 0;
    for (const OddsEntry *next = odds.entries; next < end;) {
        int total = next->total;
        CarefulSum sum = {0};
        for (; next < end && next->total == total; next++)
            sum_add(&sum, next->chance);
        append(&odds, total, sum.value);
    }
    return odds;
}

/* Walks up both lists at once, which gives the chances of the greater and of every test. */
static Odds by_comparing(OpKind kind, const Odds *a, const Odds *b)
{
    Odds odds = with_room(a->count + b->count);
    CarefulSum a_below = {0}, b_below = {0}, outcomes[2] = {0};
    for (int i = 0, j = 0; i < a->count || j < b->count;) {
        int total = j == b->count || (i < a->count && a->entries[i].total < b->entries[j].total)
                        ? a->entries[i].total
                        : b->entries[j].total;
        double x = i < a->count && a->entries[i].total == total ? a->entries[i++].chance : 0;
        double y = j < b->count && b->entries[j].total == total ? b->entries[j++].chance : 0;
        if (kind == OP_MAX) {
            append(&odds, total, x * b_below.value + x * y + y * a_below.value);
        } else {
            sum_add(&outcomes[op_apply(kind, 1, 0)], x * b_below.value);
            sum_add(&outcomes[op_apply(kind, 0, 0)], x * y);
            sum_add(&outcomes[op_apply(kind, 0, 1)], y * a_below.value);
        }
        sum_add(&a_below, x);
        sum_add(&b_below, y);
    }
    for (int holds = 0; holds <= 1; holds++)
        append(&odds, holds, outcomes[holds].value);
    return odds;
}

Odds combine(OpKind kind, Odds *a, Odds *b)
{
    if (kind == OP_MIN) {
        combine_negate(a);
        combine_negate(b);
        Odds odds = by_comparing(OP_MAX, a, b);
        combine_negate(&odds);
        return odds;
    }
    if (kind >= OP_MAX)
        return by_comparing(kind, a, b);
    if (kind == OP_SUBTRACT) {
        combine_negate(b);
        kind = OP_ADD;
    }
    CombinePlan plan = plan_for(kind, size_of(a), size_of(b));
    int64_t stride = plan.result.stride ? plan.result.stride : 1;
    switch (plan.method) {
    case BY_CONVOLVING: return by_convolving(a, b, (int64_t)plan.result.low, stride);
    case BY_TALLY: return by_tally(kind, a, b, plan.result, stride);
    default: return by_sorting(kind, a, b);
    }
}

OddsSize combine_negated_size(OddsSize size)
{
    return (OddsSize){-size.high, -size.low, size.span, size.count, size.stride, size.runs};
}

double combine_cost(OpKind kind, OddsSize *a, OddsSize b, double *bytes)
{
    double walk = a->count + b.count;
    if (kind >= OP_MAX) {
        OddsSize result = kind == OP_EQUAL ? (OddsSize){0, 1, 1} : corners_of(kind, *a, b);
        result.stride = 1;
        result.runs = result.count = fmin(walk, result.span + 1);
        *a = result;
        *bytes = sizeof(OddsEntry) * walk;
        return TOTAL_COST * walk;
    }
    if (kind == OP_SUBTRACT)
        b = combine_negated_size(b);
    CombinePlan plan = plan_for(kind == OP_SUBTRACT ? OP_ADD : kind, *a, b);
    *a = plan.result;
    *bytes = plan.bytes;
    return plan.cost + TOTAL_COST * walk;
}
