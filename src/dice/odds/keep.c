#include "keep.h"

#include "sum.h"
#include "ttyarcade/maths.h"

/* For each value of the die, the chance of less. */
static Pmf chances_below(const Pmf *die)
{
    Pmf below = pmf_over(die->low, pmf_high(die));
    CarefulSum sum = {0};
    for (int i = 0; i < die->count; i++) {
        below.chances[i] = sum.value;
        sum_add(&sum, die->chances[i]);
    }
    return below;
}

/* The sum of a number of dice, when that number has the chances in `counts`. By Horner's rule. */
static Pmf sum_of_some(const Pmf *die, const Pmf *counts)
{
    Pmf sum = {0};
    for (int i = counts->count - 1; i >= 0; i--) {
        pmf_replace(&sum, convolve(&sum, die));
        pmf_add(&sum, &(Pmf){0, 1, counts->chances + i}, 0, 1);
    }
    if (counts->low) {
        Pmf certain = convolve_power(die, counts->low);
        pmf_replace(&sum, convolve(&sum, &certain));
        pmf_free(&certain);
    }
    return sum;
}

/* Turns the chance that so many dice beat a face into the chance of that and of its being the
 * lowest that is kept: enough of the other dice must equal it. */
static void require_ties(Pmf *higher, int dice, int kept, double equal, double less)
{
    higher->count = min_int(higher->count, kept - higher->low);
    for (int i = 0; i < higher->count; i++) {
        Pmf ties = pmf_binomial(dice - higher->low - i, equal, less);
        higher->chances[i] *= pmf_from(&ties, kept - higher->low - i);
        pmf_free(&ties);
    }
    pmf_trim(higher);
}

/* A case for each face that the lowest kept die might show. Every kept die is worth that much; and
 * those that beat it are independent of each other, and add what they beat it by. */
static Pmf keep_highest(const Pmf *die, int dice, int kept)
{
    Pmf sum = pmf_over(kept * die->low, kept * pmf_high(die)), below = chances_below(die);
    CarefulSum above = {0};
    for (int i = die->count - 1; i >= 0; sum_add(&above, die->chances[i--])) {
        if (die->chances[i] <= 0)
            continue;
        Pmf higher = pmf_binomial(dice, above.value, die->chances[i] + below.chances[i]);
        if (higher.low >= kept) {
            pmf_free(&higher);
            break;
        }
        require_ties(&higher, dice, kept, die->chances[i], below.chances[i]);
        if (higher.count && pmf_high(&higher) > 0) {
            Pmf excess = {0};
            pmf_add(&excess, &(Pmf){1, die->count - 1 - i, die->chances + i + 1}, 0,
                    1 / above.value);
            pmf_replace(&higher, sum_of_some(&excess, &higher));
            pmf_free(&excess);
        }
        pmf_add(&sum, &higher, kept * (die->low + i), 1);
        pmf_free(&higher);
    }
    pmf_free(&below);
    return sum;
}

static Pmf keep_lowest(const Pmf *die, int dice, int kept)
{
    Pmf negative = {0};
    pmf_add(&negative, die, 0, 1);
    pmf_negate(&negative);
    pmf_replace(&negative, keep_highest(&negative, dice, kept));
    pmf_negate(&negative);
    return negative;
}

/* Middle keeps go through the faces from the top, deciding how many dice show each. */
typedef struct {
    PoolCut cut;
    int top;   /* the die's greatest value */
    Pmf *sums; /* of the kept dice, by how many are decided; sums[last] is final */
    int last;
} Descent;

static int kept_among(const Descent *descent, int decided)
{
    return clamp_int(decided - descent->cut.highest, 0, descent->cut.kept);
}

/* Moves the sums with so many dice decided along, by how many of the rest show this face. */
static void descend(Descent *descent, int decided, int face, double equal, double less)
{
    Pmf *from = &descent->sums[decided];
    double mass = pmf_mass(from);
    Pmf showing = pmf_binomial(descent->last + descent->cut.lowest - decided, equal, less);
    for (int n = max_int(min_int(showing.low, descent->last - decided), 1);
         n <= pmf_high(&showing) && decided + n <= descent->last; n++) {
        bool final = decided + n == descent->last;
        double weight = final ? pmf_from(&showing, n) : showing.chances[n - showing.low];
        if (weight * mass < NEGLIGIBLE)
            continue;
        int kept = kept_among(descent, decided + n);
        Pmf *to = &descent->sums[decided + n];
        if (!final)
            pmf_grow(to, kept * face, kept * descent->top);
        pmf_add(to, from, (kept - kept_among(descent, decided)) * face, weight);
    }
    double none = showing.low ? 0 : showing.chances[0];
    for (int i = 0; i < from->count; i++)
        from->chances[i] *= none;
    pmf_free(&showing);
}

static Pmf keep_middle(const Pmf *die, PoolCut cut)
{
    Pmf sums[ROLL_MAX_DICE + 1] = {pmf_point(0, 1)}, below = chances_below(die);
    Descent descent = {cut, pmf_high(die), sums, cut.highest + cut.kept};
    sums[descent.last] = pmf_over(cut.kept * die->low, cut.kept * descent.top);
    for (int i = die->count - 1; i >= 0; i--)
        /* From the most decided down, so that none is moved twice for one face. */
        for (int decided = descent.last - 1; decided >= 0 && die->chances[i] > 0; decided--) {
            pmf_trim(&sums[decided]);
            if (sums[decided].count)
                descend(&descent, decided, die->low + i, die->chances[i], below.chances[i]);
            else
                pmf_free(&sums[decided]);
        }
    for (int decided = 0; decided < descent.last; decided++)
        pmf_free(&sums[decided]);
    pmf_free(&below);
    return sums[descent.last];
}

Pmf keep_sum(const Pmf *die, PoolCut cut)
{
    int dice = cut.lowest + cut.kept + cut.highest;
    if (!cut.kept || die->count == 1)
        return pmf_point(cut.kept * die->low, 1);
    Pmf sum = cut.kept == dice ? convolve_power(die, dice)
              : !cut.highest   ? keep_highest(die, dice, cut.kept)
              : !cut.lowest    ? keep_lowest(die, dice, cut.kept)
                               : keep_middle(die, cut);
    pmf_trim(&sum);
    return sum;
}
