/* There are three ways, and each sum takes the cheapest: pair by pair; run by run, which suits
 * dice, whose faces are equally likely; and by Fourier transform, for two wide curves. The first
 * two only add and multiply, so they keep the smallest chances right to many digits. */
#include "convolve.h"

#include "fourier.h"
#include "sum.h"
#include "ttyarcade/maths.h"

#define PAIR_COST 0.6
#define RUN_COST 2.5     /* for each run and each total */
#define FOURIER_COST 3.0 /* for each point and each pass */
#define TOTAL_COST 5.0   /* to allocate and trim */
#define CALL_COST 100.0
#define WORTH_THE_TAILS 3e5 /* paid sooner than lose the tails to Fourier's noise */
#define TAILS 23            /* deviations from one negligible tail of a bell curve to the other */
#define CAREFUL_FROM 1000   /* the length of a run whose sums need care */
#define FOURIER_MAX_POINTS (1 << 22)

static void by_pairs(Pmf *sum, const Pmf *a, const Pmf *b)
{
    /* Two of b at a time, which halves the stores. */
    for (int j = 0; j < b->count; j += 2) {
        double *out = sum->chances + j, before = 0;
        double first = b->chances[j], second = j + 1 < b->count ? b->chances[j + 1] : 0;
        for (int i = 0; i < a->count; i++) {
            double chance = a->chances[i];
            out[i] += first * chance + second * before;
            before = chance;
        }
        if (j + 1 < b->count)
            out[a->count] += second * before;
    }
}

static void add_term(CarefulSum *sum, double term, bool careful)
{
    if (careful)
        sum_add(sum, term);
    else
        sum->value += term;
}

/* Adds to out[i] the sum of the `length` chances that end at i, weighted. With `a` cut into blocks
 * of that length, each such window is the end of one block and the start of the next. */
static void add_run(double *out, const Pmf *a, int length, double weight)
{
    bool careful = length > CAREFUL_FROM;
    for (int start = 0; start < a->count; start += length) {
        int end = min_int(start + length, a->count);
        CarefulSum head = {0}, tail = {0};
        for (int i = start; i < end; i++) {
            add_term(&head, a->chances[i], careful);
            out[i] += weight * head.value;
        }
        for (int i = end; i < start + length; i++)
            out[i] += weight * head.value;
        for (int i = end - 1; i > start; i--) {
            add_term(&tail, a->chances[i], careful);
            out[i + length - 1] += weight * tail.value;
        }
    }
}

static int run_length(const Pmf *pmf, int start)
{
    int end = start + 1;
    while (end < pmf->count && pmf->chances[end] == pmf->chances[start])
        end++;
    return end - start;
}

static void by_runs(Pmf *sum, const Pmf *a, const Pmf *b)
{
    for (int j = 0, length; j < b->count; j += length) {
        length = run_length(b, j);
        if (b->chances[j] > 0)
            add_run(sum->chances + j, a, length, b->chances[j]);
    }
}

static PmfSize size_of(const Pmf *pmf)
{
    PmfSize size = {pmf->count};
    for (int i = 0; i < pmf->count; i += run_length(pmf, i))
        size.runs += pmf->chances[i] > 0;
    return size;
}

typedef struct {
    void (*fill)(Pmf *sum, const Pmf *a, const Pmf *b);
    bool swapped;
    double cost;
} Convolver;

/* Careful sums take twice as long. */
static double runs_cost(PmfSize a, PmfSize b)
{
    return RUN_COST * (b.width > CAREFUL_FROM * b.runs ? 2 : 1) * (b.runs * a.width + b.width);
}

static Convolver cheapest(PmfSize a, PmfSize b)
{
    int passes;
    double width = a.width + b.width, points = fourier_points(width - 1, &passes);
    Convolver ways[] = {
        {by_pairs, a.width < b.width, PAIR_COST * a.width * b.width},
        {by_runs, false, runs_cost(a, b)},
        {by_runs, true, runs_cost(b, a)},
        {fourier_convolve, false,
         points > FOURIER_MAX_POINTS ? INFINITY
                                     : fmax(FOURIER_COST * points * passes, WORTH_THE_TAILS)},
    };
    Convolver best = ways[0];
    for (int i = 1; i < COUNT(ways); i++)
        best = ways[i].cost < best.cost ? ways[i] : best;
    best.cost += TOTAL_COST * width + CALL_COST;
    return best;
}

double convolve_cost(PmfSize a, PmfSize b)
{
    return cheapest(a, b).cost;
}

Pmf convolve(const Pmf *a, const Pmf *b)
{
    if (!a->count || !b->count)
        return (Pmf){0};
    Convolver way = cheapest(size_of(a), size_of(b));
    Pmf sum = pmf_over(a->low + b->low, pmf_high(a) + pmf_high(b));
    way.fill(&sum, way.swapped ? b : a, way.swapped ? a : b);
    pmf_trim(&sum);
    return sum;
}

PmfSize convolve_power_size(PmfSize die, double dice)
{
    if (dice == 1)
        return die;
    double deviation = die.deviation * sqrt(dice);
    double width = fmin(dice * (die.width - 1) + 1, TAILS * deviation + die.width);
    return (PmfSize){width, width, deviation};
}

/* Adding one die at a time takes a width that is about two thirds of the last, on average. */
static double stepping_cost(PmfSize die, double dice)
{
    return dice * convolve_cost(convolve_power_size(die, fmax(dice / 2, 1)), die);
}

/* Each doubling costs about twice the one before. */
static double doubling_cost(PmfSize die, double dice)
{
    PmfSize half = convolve_power_size(die, fmax(dice / 2, 1));
    return 2.5 *
           (convolve_cost(half, half) + convolve_cost(convolve_power_size(die, dice), die) / 2);
}

double convolve_power_cost(PmfSize die, double dice)
{
    return dice <= 1 ? TOTAL_COST * die.width
                     : fmin(stepping_cost(die, dice), doubling_cost(die, dice));
}

static double deviation_of(const Pmf *pmf)
{
    double mean = 0, squares = 0;
    for (int i = 0; i < pmf->count; i++) {
        mean += pmf->chances[i] * i;
        squares += pmf->chances[i] * i * i;
    }
    return sqrt(fmax(squares - mean * mean, 0));
}

Pmf convolve_power(const Pmf *die, int dice)
{
    PmfSize size = size_of(die);
    size.deviation = deviation_of(die);
    Pmf sum = pmf_point(0, 1);
    if (stepping_cost(size, dice) < doubling_cost(size, dice)) {
        for (int i = 0; i < dice; i++)
            pmf_replace(&sum, convolve(&sum, die));
        return sum;
    }
    int bit = 1;
    while (bit <= dice / 2)
        bit *= 2;
    for (; bit; bit /= 2) {
        pmf_replace(&sum, convolve(&sum, &sum));
        if (dice & bit)
            pmf_replace(&sum, convolve(&sum, die));
    }
    return sum;
}
