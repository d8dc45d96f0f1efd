/* Rerolls, limits and successes change only the chances of one die, and so does !!. Since a die's
 * score never falls as its value rises, keeping the best scores is keeping the best dice. Only !
 * with a cut needs more: it changes how many dice there are to choose among. */
#include "pool_odds.h"

#include "keep.h"
#include "sum.h"
#include "ttyarcade/maths.h"

#define FACE_COST 12.0 /* in nanoseconds */

/* The first face that explodes, or one past the last. */
static int first_explosive(const Pool *pool)
{
    const Modifier *explode = pool_modifier(pool, MODIFIER_EXPLODE);
    return explode && pool_chances(pool).explodes > 0 ? explode->number : pool->high + 1;
}

/* The chance of ending on each of these faces, once the rerolls are over. */
static Pmf faces_from(const Pool *pool, int low, int high)
{
    if (low > high)
        return (Pmf){0};
    PoolChances chances = pool_chances(pool);
    Pmf faces = pmf_over(low, high);
    for (int face = low; face <= high;) {
        double chance = pool_matches(pool, MODIFIER_REROLL, face)        ? 0
                        : pool_matches(pool, MODIFIER_REROLL_ONCE, face) ? chances.once
                                                                         : chances.usual;
        for (int last = min_int(pool_last_alike(pool, face), high); face <= last; face++)
            faces.chances[face - low] = chance;
    }
    pmf_trim(&faces);
    return faces;
}

static int score_of(const Pool *pool, int value)
{
    return pool_score(pool, pool_hold(pool, value));
}

/* Turns values into what they add to the sum. */
static void score(const Pool *pool, Pmf *die)
{
    if (!die->count || (!pool_modifier(pool, MODIFIER_MIN) && !pool_modifier(pool, MODIFIER_MAX) &&
                        !pool_modifier(pool, MODIFIER_SUCCESS)))
        return;
    Pmf scores = pmf_over(score_of(pool, die->low), score_of(pool, pmf_high(die)));
    CarefulSum sum = {0};
    for (int i = 0, last = scores.low; i < die->count; i++) {
        int now = score_of(pool, die->low + i);
        if (now != last)
            sum = (CarefulSum){0};
        sum_add(&sum, die->chances[i]);
        scores.chances[now - scores.low] = sum.value;
        last = now;
    }
    pmf_replace(die, scores);
}

/* How many explosions of one die are followed. */
static int depth_of(double explodes)
{
    int depth = 0;
    double left = 1;
    while ((left *= explodes) > LAST_EXPLOSION)
        depth++;
    return depth;
}

/* A die with all that its explosions add: any number of explosive throws, and then a final one. */
static Pmf with_explosions(const Pmf *final, const Pmf *explosive)
{
    int depth = depth_of(pmf_mass(explosive));
    Pmf die = pmf_over(final->low + min_int(depth * explosive->low, 0),
                       pmf_high(final) + max_int(depth * pmf_high(explosive), 0));
    Pmf run = {0};
    pmf_add(&run, final, 0, 1);
    for (int i = 0; i <= depth; i++) {
        pmf_add(&die, &run, 0, 1);
        if (i < depth)
            pmf_replace(&run, convolve(&run, explosive));
    }
    pmf_free(&run);
    pmf_trim(&die);
    return die;
}

/* A cut, as it falls on `count` dice that have `below` others beneath them. */
static PoolCut cut_within(PoolCut cut, int below, int count)
{
    int first = clamp_int(cut.lowest - below, 0, count);
    int end = clamp_int(cut.lowest + cut.kept - below, 0, count);
    return end > first ? (PoolCut){first, end - first, count - end} : (PoolCut){count};
}

static PoolCut cut_of_final(const Pool *pool, int explosions)
{
    return cut_within(pool_cut(pool, pool->count + explosions), 0, pool->count);
}

static PoolCut cut_of_explosive(const Pool *pool, int explosions)
{
    return cut_within(pool_cut(pool, pool->count + explosions), pool->count, explosions);
}

static bool same_cut(PoolCut a, PoolCut b)
{
    return a.lowest == b.lowest && a.kept == b.kept;
}

/* The numbers of explosions that are worth following. */
static Pmf likely_explosions(const Pool *pool)
{
    Pmf counts = pmf_explosions(pool->count, pool_chances(pool).explodes);
    for (int i = 0; i < counts.count; i++)
        if (counts.chances[i] < LAST_EXPLOSION)
            counts.chances[i] = 0;
    pmf_trim(&counts);
    return counts;
}

/* Each die that was written ends in one final throw, and every throw that exploded ranks above all
 * of those. So given the number of explosions there are two independent groups, and the cut falls
 * on each in a known way. Cases in which it falls alike on the final throws share that work. */
static Pmf cut_explosions(const Pool *pool, Pmf *final, Pmf *explosive)
{
    pmf_normalise(final);
    pmf_normalise(explosive);
    Pmf counts = likely_explosions(pool), sum = {0}, upper = {0};
    for (int n = counts.low; n <= pmf_high(&counts); n++) {
        Pmf part = keep_sum(explosive, cut_of_explosive(pool, n));
        pmf_add(&upper, &part, 0, counts.chances[n - counts.low]);
        if (n == pmf_high(&counts) || !same_cut(cut_of_final(pool, n), cut_of_final(pool, n + 1))) {
            pmf_replace(&part, keep_sum(final, cut_of_final(pool, n)));
            pmf_replace(&part, convolve(&part, &upper));
            pmf_add(&sum, &part, 0, 1);
            pmf_free(&upper);
        }
        pmf_free(&part);
    }
    pmf_free(&counts);
    return sum;
}

static bool cuts_explosions(const Pool *pool)
{
    return first_explosive(pool) <= pool->high && !pool->compounds &&
           pool_modifier(pool, MODIFIER_CUT);
}

Pmf pool_odds(const Pool *pool)
{
    if (!pool->count)
        return pmf_point(0, 1);
    int first = first_explosive(pool);
    Pmf die = faces_from(pool, pool->low, first - 1),
        explosive = faces_from(pool, first, pool->high);
    if (!pool->compounds) {
        score(pool, &die);
        score(pool, &explosive);
    }
    if (cuts_explosions(pool)) {
        pmf_replace(&die, cut_explosions(pool, &die, &explosive));
    } else {
        if (explosive.count)
            pmf_replace(&die, with_explosions(&die, &explosive));
        if (pool->compounds)
            score(pool, &die);
        pmf_replace(&die, keep_sum(&die, pool_cut(pool, pool->count)));
    }
    pmf_free(&explosive);
    /* The limit on dice stops a roll here, and the arithmetic is safe only that far. */
    int64_t low, high;
    pool_range(pool, &low, &high);
    for (int i = 0; i < die.count; i++)
        die.chances[i] *= die.low + i >= low && die.low + i <= high;
    pmf_normalise(&die);
    return die;
}

/* The size of what faces_from gives; once it is scored, if that is wanted. */
static PmfSize size_between(const Pool *pool, int low, int high, bool scored)
{
    int least = high, most = low, runs = 0;
    for (int face = low, last; face <= high; face = last + 1) {
        last = min_int(pool_last_alike(pool, face), high);
        if (pool_matches(pool, MODIFIER_REROLL, face))
            continue;
        least = min_int(least, face);
        most = last;
        runs++;
    }
    double width = 1 + (scored ? score_of(pool, most) - score_of(pool, least) : most - least);
    bool limited = pool_modifier(pool, MODIFIER_MIN) || pool_modifier(pool, MODIFIER_MAX);
    return (PmfSize){width, fmin(width, runs + 2 * limited), width / sqrt(12)};
}

/* How many explosions a die that is kept might have had: few, if the highest are dropped. */
static int kept_depth(const Pool *pool, double explodes)
{
    int dropped = pool_cut(pool, pool->count).highest, depth = 0, most = depth_of(explodes);
    for (double deeper = pool->count * explodes; depth < most; deeper *= explodes, depth++) {
        /* A bound on the chance that more dice go deeper than are dropped. */
        double chance = 1;
        for (int i = 1; deeper < dropped && i <= dropped + 1 && chance > NEGLIGIBLE; i++)
            chance *= deeper / i;
        if (chance <= NEGLIGIBLE)
            break;
    }
    return depth;
}

static double cut_explosions_cost(const Pool *pool, PmfSize final, PmfSize explosive, PmfSize *size)
{
    Pmf counts = likely_explosions(pool);
    int top = max_int(score_of(pool, pool->high), 1), widest = 0;
    double cost = 0, upper = 0;
    for (int n = counts.low; n <= pmf_high(&counts); n++) {
        PoolCut low = cut_of_final(pool, n), high = cut_of_explosive(pool, n);
        upper += upper > 0 ? top : keep_size(explosive, high).width;
        upper = fmin(upper, (double)high.kept * top + 1);
        cost += keep_cost(explosive, high) + FACE_COST * upper;
        widest = max_int(widest, low.kept);
        if (n == pmf_high(&counts) || !same_cut(low, cut_of_final(pool, n + 1))) {
            double runs = fmin(upper, counts.count * keep_size(explosive, high).runs);
            cost += keep_cost(final, low) +
                    convolve_cost(keep_size(final, low), (PmfSize){upper, runs});
            upper = 0;
        }
    }
    *size = convolve_power_size(final, widest);
    size->width +=
        (double)top * min_int(counts.count, cut_of_explosive(pool, pmf_high(&counts)).kept);
    size->runs = size->width;
    pmf_free(&counts);
    return cost;
}

/* Makes `die` the size of what with_explosions gives, once it is scored. */
static double with_explosions_cost(const Pool *pool, PmfSize *die, PmfSize explosive)
{
    double chance = pool_chances(pool).explodes, depth = depth_of(chance);
    double top = pool->compounds ? pool->high : max_int(score_of(pool, pool->high), 1);
    PmfSize run = convolve_power_size(explosive, depth / 2);
    run.runs = run.width += die->width;
    double cost = depth * (convolve_cost(run, explosive) + FACE_COST * top * pool->modifier_count);
    die->width += kept_depth(pool, chance) * top;
    if (pool->compounds)
        die->width = score_of(pool, pool->low + (int)die->width) - score_of(pool, pool->low) + 1;
    die->runs = explosive.width > 1 ? die->width : fmin(die->runs * (depth + 1), die->width);
    double own = die->deviation, added = top * top * chance / ((1 - chance) * (1 - chance));
    die->deviation = fmin(sqrt(own * own + added), die->width / 2);
    return cost;
}

double pool_odds_cost(const Pool *pool, PmfSize *size)
{
    *size = (PmfSize){1, 1};
    if (!pool->count)
        return 0;
    int first = first_explosive(pool);
    PmfSize die = size_between(pool, pool->low, first - 1, !pool->compounds || first > pool->high);
    double cost = FACE_COST * pool->high * (1 + pool->modifier_count);
    if (first <= pool->high) {
        PmfSize explosive = size_between(pool, first, pool->high, !pool->compounds);
        if (cuts_explosions(pool))
            return cost + cut_explosions_cost(pool, die, explosive, size);
        cost += with_explosions_cost(pool, &die, explosive);
    }
    PoolCut cut = pool_cut(pool, pool->count);
    *size = keep_size(die, cut);
    return cost + keep_cost(die, cut);
}
