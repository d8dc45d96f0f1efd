#include "pmf.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "sum.h"
#include "ttyarcade/dice/pool.h"
#include "ttyarcade/maths.h"

Pmf pmf_over(int low, int high)
{
    assert(low <= high);
    int count = high - low + 1;
    return (Pmf){low, count, allocate((size_t)count * sizeof(double))};
}

Pmf pmf_point(int value, double chance)
{
    Pmf point = pmf_over(value, value);
    point.chances[0] = chance;
    return point;
}

void pmf_free(Pmf *pmf)
{
    pmf_replace(pmf, (Pmf){0});
}

void pmf_replace(Pmf *pmf, Pmf with)
{
    free(pmf->chances);
    *pmf = with;
}

double pmf_from(const Pmf *pmf, int value)
{
    CarefulSum sum = {0};
    for (int i = max_int(value - pmf->low, 0); i < pmf->count; i++)
        sum_add(&sum, pmf->chances[i]);
    return sum.value;
}

double pmf_mass(const Pmf *pmf)
{
    return pmf_from(pmf, pmf->low);
}

void pmf_normalise(Pmf *pmf)
{
    double mass = pmf_mass(pmf);
    for (int i = 0; i < pmf->count; i++)
        pmf->chances[i] /= mass;
}

void pmf_trim(Pmf *pmf)
{
    while (pmf->count && pmf->chances[pmf->count - 1] < NEGLIGIBLE)
        pmf->count--;
    int first = 0;
    while (first < pmf->count && pmf->chances[first] < NEGLIGIBLE)
        first++;
    pmf->low += first;
    pmf->count -= first;
    if (first)
        memmove(pmf->chances, pmf->chances + first, (size_t)pmf->count * sizeof(double));
}

void pmf_negate(Pmf *pmf)
{
    pmf->low = -pmf_high(pmf);
    for (int i = 0, j = pmf->count - 1; i < j; i++, j--) {
        double chance = pmf->chances[i];
        pmf->chances[i] = pmf->chances[j];
        pmf->chances[j] = chance;
    }
}

void pmf_grow(Pmf *pmf, int low, int high)
{
    if (!pmf->count) {
        pmf_replace(pmf, pmf_over(low, high));
    } else if (low < pmf->low || high > pmf_high(pmf)) {
        Pmf wider = pmf_over(min_int(low, pmf->low), max_int(high, pmf_high(pmf)));
        memcpy(wider.chances + (pmf->low - wider.low), pmf->chances,
               (size_t)pmf->count * sizeof(double));
        pmf_replace(pmf, wider);
    }
}

void pmf_add(Pmf *pmf, const Pmf *part, int shift, double weight)
{
    if (!part->count)
        return;
    pmf_grow(pmf, part->low + shift, pmf_high(part) + shift);
    double *out = pmf->chances + (part->low + shift - pmf->low);
    for (int i = 0; i < part->count; i++)
        out[i] += weight * part->chances[i];
}

/* In both laws P(i + 1) / P(i) is ratio * (dice + step * i) / (i + 1). Working outward from the
 * peak needs no factorial or power, and nothing can overflow. */
static Pmf from_peak(int dice, int step, double ratio, int peak, int most)
{
    assert(most <= ROLL_MAX_DICE);
    double row[ROLL_MAX_DICE + 1];
    int low = min_int(peak, most), high = low;
    row[low] = 1;
    for (; low > 0 && row[low] > NEGLIGIBLE; low--)
        row[low - 1] = row[low] * (low / (ratio * (dice + step * (low - 1))));
    for (; high < most && row[high] > NEGLIGIBLE; high++)
        row[high + 1] = row[high] * (ratio * (dice + step * high) / (high + 1));
    double mass = 0;
    for (int i = low; i <= high; i++)
        mass += row[i];
    Pmf law = {0};
    pmf_add(&law, &(Pmf){low, high - low + 1, row + low}, 0, 1 / mass);
    return law;
}

Pmf pmf_binomial(int dice, double hit, double miss)
{
    if (hit <= 0 || miss <= 0)
        return pmf_point(hit > 0 ? dice : 0, 1);
    return from_peak(dice, -1, hit / miss, (int)((dice + 1) * hit / (hit + miss)), dice);
}

Pmf pmf_explosions(int dice, double chance)
{
    return from_peak(dice, 1, chance, (int)((dice - 1) * chance / (1 - chance)),
                     ROLL_MAX_DICE - dice);
}
