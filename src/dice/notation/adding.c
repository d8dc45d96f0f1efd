#include "adding.h"

/* Whether the rest of this die is still to come, in the throws after it. */
static bool runs_on(const Pool *pool, const RolledDie *die)
{
    return die->fate == DIE_REROLLED || (pool->compounds && die->exploded);
}

static bool is_in_play(const Pool *pool, const RolledDie *die)
{
    return die->fate == DIE_COUNTS && !runs_on(pool, die);
}

/* Returns how many dice the throws make. */
static int find_worths(const Pool *pool, RolledDie *dice, int count)
{
    int whole = 0, carried = 0;
    for (RolledDie *die = dice; die < dice + count; die++) {
        carried += die->fate == DIE_REROLLED ? 0 : die->value;
        if (runs_on(pool, die))
            continue;
        die->worth = pool_hold(pool, carried);
        carried = 0;
        whole++;
    }
    return whole;
}

/* Of equal dice, the last is dropped. */
static void drop_one(const Pool *pool, RolledDie *dice, int count, bool highest)
{
    int chosen = -1;
    for (int i = 0; i < count; i++)
        if (is_in_play(pool, &dice[i]) &&
            (chosen < 0 ||
             (highest ? dice[i].worth >= dice[chosen].worth : dice[i].worth <= dice[chosen].worth)))
            chosen = i;
    do
        if (dice[chosen].fate == DIE_COUNTS)
            dice[chosen].fate = DIE_DROPPED;
    while (chosen-- > 0 && runs_on(pool, &dice[chosen]));
}

static DieMark mark_of(const Pool *pool, const RolledDie *die)
{
    if (pool_matches(pool, MODIFIER_SUCCESS, die->worth))
        return DIE_SUCCESS;
    if (pool_matches(pool, MODIFIER_FAILURE, die->worth))
        return DIE_FAILURE;
    if (pool->high != NATURAL_SIDES || (pool->compounds && die->worth > die->value))
        return DIE_UNMARKED;
    return die->value == NATURAL_SIDES ? DIE_NATURAL_20
           : die->value == 1           ? DIE_NATURAL_1
                                       : DIE_UNMARKED;
}

static int sum_pool(const Pool *pool, RolledDie *dice, int count)
{
    PoolCut cut = pool_cut(pool, find_worths(pool, dice, count));
    for (int i = 0; i < cut.lowest + cut.highest; i++)
        drop_one(pool, dice, count, i >= cut.lowest);
    int sum = 0;
    for (RolledDie *die = dice; die < dice + count; die++)
        if (is_in_play(pool, die)) {
            die->mark = mark_of(pool, die);
            sum += pool_score(pool, die->worth);
        }
    return sum;
}

void roll_add_up(Roll *roll)
{
    int sums[EXPRESSION_MAX_POOLS] = {0};
    for (int first = 0, end = 0; first < roll->count; first = end) {
        int pool = roll->dice[first].pool;
        while (end < roll->count && roll->dice[end].pool == pool)
            end++;
        sums[pool] = sum_pool(roll_pool(roll, first), roll->dice + first, end - first);
    }
    roll->total = expression_total(&roll->expression, sums, &roll->breakdown);
}
