#include "ttyarcade/dice/pool.h"

#include "ttyarcade/maths.h"

bool pool_is_fudge(const Pool *pool)
{
    return pool->low < 0;
}

const Modifier *pool_modifier(const Pool *pool, ModifierKind kind)
{
    for (int i = 0; i < pool->modifier_count; i++)
        if (pool->modifiers[i].kind == kind)
            return &pool->modifiers[i];
    return NULL;
}

bool pool_matches(const Pool *pool, ModifierKind kind, int value)
{
    for (const Modifier *m = pool->modifiers; m < pool->modifiers + pool->modifier_count; m++)
        if (m->kind == kind &&
            (value == m->number || (value < m->number ? m->and_below : m->and_above)))
            return true;
    return false;
}

int pool_hold(const Pool *pool, int value)
{
    const Modifier *min = pool_modifier(pool, MODIFIER_MIN);
    const Modifier *max = pool_modifier(pool, MODIFIER_MAX);
    value = min ? max_int(value, min->number) : value;
    return max ? min_int(value, max->number) : value;
}

int pool_score(const Pool *pool, int held)
{
    if (!pool_modifier(pool, MODIFIER_SUCCESS))
        return held;
    return pool_matches(pool, MODIFIER_SUCCESS, held) - pool_matches(pool, MODIFIER_FAILURE, held);
}

PoolCut pool_cut(const Pool *pool, int dice)
{
    PoolCut cut = {.kept = dice};
    for (const Modifier *m = pool->modifiers; m < pool->modifiers + pool->modifier_count; m++) {
        if (m->kind != MODIFIER_CUT)
            continue;
        int dropped = m->keeps ? cut.kept - m->number : m->number;
        *(m->and_above == m->keeps ? &cut.lowest : &cut.highest) += dropped;
        cut.kept -= dropped;
    }
    return cut;
}

int pool_last_alike(const Pool *pool, int face)
{
    int last = pool->high;
    for (const Modifier *m = pool->modifiers; m < pool->modifiers + pool->modifier_count; m++)
        if (m->kind <= MODIFIER_EXPLODE && m->number >= face)
            last = min_int(last, max_int(face, m->number - 1));
    return last;
}

PoolChances pool_chances(const Pool *pool)
{
    /* Counts of faces, leaving out those that are rerolled for ever. */
    double standing = 0, once = 0, exploding = 0, exploding_at_first = 0;
    for (int face = pool->low, last; face <= pool->high; face = last + 1) {
        last = pool_last_alike(pool, face);
        int faces = pool_matches(pool, MODIFIER_REROLL, face) ? 0 : last - face + 1;
        bool again = pool_matches(pool, MODIFIER_REROLL_ONCE, face);
        bool explodes = pool_matches(pool, MODIFIER_EXPLODE, face);
        standing += faces;
        once += again * faces;
        exploding += explodes * faces;
        exploding_at_first += (explodes && !again) * faces;
    }
    if (exploding == standing)
        return (PoolChances){.throws = INFINITY};
    /* Of all the ways for two throws to fall. */
    double ways = standing * standing, explosive = exploding_at_first * standing + once * exploding;
    return (PoolChances){
        .usual = (standing + once) / ways,
        .once = once / ways,
        .explodes = explosive / ways,
        .throws = (pool->high - pool->low + 1) * (standing + once) / (ways - explosive),
    };
}

void pool_range(const Pool *pool, int64_t *low, int64_t *high)
{
    bool explodes = pool_modifier(pool, MODIFIER_EXPLODE);
    int top = pool->compounds ? pool->high * ROLL_MAX_DICE : pool->high;
    int64_t least = pool_score(pool, pool_hold(pool, pool->low));
    int64_t most = pool_score(pool, pool_hold(pool, top));
    int fewest = pool_cut(pool, pool->count).kept;
    int many = explodes && !pool->compounds ? pool_cut(pool, ROLL_MAX_DICE).kept : fewest;
    *low = least * (least < 0 ? many : fewest);
    *high = most * (most > 0 ? many : fewest);
    /* Dice that compound share the limit on throws. */
    if (pool->compounds && least <= pool->high && *high > top)
        *high = top;
}
