/* What keep.c's methods cost: their loops, counted for a die whose faces are equally likely, with
 * constants that were fitted to the survey in the bench. */
#include "keep.h"

#include "ttyarcade/maths.h"

#define SAMPLES 16 /* faces at which a loop over all of them is judged */
/* In nanoseconds. */
#define ROW_COST 3.5 /* for each entry of a binomial */
#define CALL_COST 60.0
#define ADD_COST 0.6

/* How many numbers of hits are not negligible, when each of so many dice has this chance. */
static double likely_hits(double dice, double chance)
{
    double mean = dice * fmin(chance, 1 - chance);
    if (mean > 1)
        return fmin(dice + 1, fmin(mean + 12 * sqrt(mean) + 16, 23 * sqrt(mean)) + 4);
    int hits = 0;
    for (double term = 1; term > NEGLIGIBLE && hits <= dice; term *= mean / hits)
        hits++;
    return hits;
}

/* The faces that hold nearly all of the chance: fewer than the width, if the die explodes. */
static double bulk_of(PmfSize die)
{
    return clamp(die.deviation * sqrt(12), 2, die.width);
}

/* One turn of keep_highest's loop, for the face that this share of the dice beat. */
static double face_cost(PmfSize die, double dice, double kept, double share)
{
    double bulk = bulk_of(die), ties = likely_hits(dice, 1 / bulk) + dice / bulk / 2;
    double row = likely_hits(dice, share), mean = dice * share;
    double fewest = fmax(mean - row / 2, 0), most = fmin(fewest + row, kept) - 1;
    if (fewest >= kept)
        return 0;
    double tie_row = likely_hits(dice - most, 1 / (bulk * (1 - share) + 1));
    double cost = ROW_COST * row + (most - fewest + 2) * (CALL_COST + ROW_COST * tie_row);
    fewest = fmax(fewest, kept - ties);
    if (most < fmax(fewest, 1))
        return cost;
    PmfSize excess = {die.width - bulk * (1 - share) + 1, die.runs, die.deviation * share};
    PmfSize some = convolve_power_size(excess, fmax(most - fewest - 1, 0) / 2);
    some.runs = some.width += some.deviation * sqrt(most - fewest) / 2;
    cost += 2 * ROW_COST * excess.width;
    cost += (most - fewest) * (convolve_cost(some, excess) + ADD_COST * some.width);
    if (fewest >= 1)
        cost += (convolve_power_cost(excess, fewest) +
                 convolve_cost(some, convolve_power_size(excess, fewest))) /
                2;
    return cost;
}

static double end_cost(PmfSize die, double dice, double kept)
{
    double bulk = bulk_of(die), cost = (die.width - bulk) * face_cost(die, dice, kept, 0.1 / dice);
    for (int i = 0; i < SAMPLES; i++)
        cost += bulk / SAMPLES * face_cost(die, dice, kept, (i + 0.5) / SAMPLES);
    return cost;
}

static double middle_cost(PmfSize die, double dice, PoolCut cut)
{
    double bulk = bulk_of(die), last = cut.highest + cut.kept;
    double live = likely_hits(dice, 0.25) * 0.8, moves = likely_hits(dice, 1 / bulk) * 0.7;
    double faces = bulk * fmin(1, (cut.kept + live) / dice);
    double sum = keep_size(die, cut).width * (cut.kept - 1) / cut.kept / 5 + 1;
    double adding = faces * fmin(live, cut.kept - 1) * (fmin(moves, cut.kept) + 10) * sum;
    double states = die.width * fmin(live, last);
    return ADD_COST * adding + states * (CALL_COST + 3 * ROW_COST * moves) +
           die.width * last * ROW_COST;
}

double keep_cost(PmfSize die, PoolCut cut)
{
    int dice = cut.lowest + cut.kept + cut.highest;
    if (!cut.kept || die.width <= 1)
        return CALL_COST;
    if (cut.kept == dice)
        return convolve_power_cost(die, dice);
    double cost =
        cut.lowest && cut.highest ? middle_cost(die, dice, cut) : end_cost(die, dice, cut.kept);
    return cost + ROW_COST * cut.kept * die.width;
}

PmfSize keep_size(PmfSize die, PoolCut cut)
{
    PmfSize size = convolve_power_size(die, cut.kept);
    if (cut.lowest || cut.highest)
        size.runs = size.width;
    return size;
}
