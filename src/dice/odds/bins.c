/* From lists of chances to the bins of a histogram. */
#include "ttyarcade/dice/odds.h"

#include <limits.h>

#include "ttyarcade/maths.h"

#define FAR_TAIL 1e-4 /* less than this is gathered into the bin at each end */

/* The first total, from this end and in this direction, that is not all far tail. */
static int past_tail(const Odds *odds, int end, int step)
{
    double tail = 0;
    while ((tail += odds->entries[end].chance) < FAR_TAIL)
        end += step;
    return odds->entries[end].total;
}

/* The least total above this one in any of the lists, or INT_MAX. */
static int next_total(const Odds *odds, int count, int total)
{
    int next = INT_MAX;
    for (const Odds *list = odds; list < odds + count; list++) {
        int first = 0, end = list->count;
        while (first < end) {
            int middle = (first + end) / 2;
            if (list->entries[middle].total <= total)
                first = middle + 1;
            else
                end = middle;
        }
        if (first < list->count)
            next = min_int(next, list->entries[first].total);
    }
    return next;
}

/* Gives each total a bin of its own, if there are enough, and spans of them if not. */
static bool lay_bins(Histogram *histogram, const Odds *odds, int count, bool whole, int most_bins)
{
    int low = INT_MAX, high = INT_MIN;
    for (const Odds *list = odds; list < odds + count; list++) {
        bool all = whole && !list->endless;
        int last = list->count - 1;
        low = min_int(low, whole ? list->entries[0].total : past_tail(list, 0, 1));
        high = max_int(high, all ? list->entries[last].total : past_tail(list, last, -1));
    }
    *histogram = (Histogram){0};
    for (int total = low; total <= high; total = next_total(odds, count, total)) {
        if (histogram->count == most_bins) {
            *histogram = histogram_over(low, high, most_bins);
            return false;
        }
        histogram->bins[histogram->count++] = (HistogramBin){total, total};
    }
    return true;
}

void odds_histograms(Histogram *histograms, const Odds *odds, int count, int most_bins)
{
    most_bins = clamp_int(most_bins, 1, HISTOGRAM_MAX_BINS);
    Histogram blank;
    if (!lay_bins(&blank, odds, count, true, most_bins))
        lay_bins(&blank, odds, count, false, most_bins);
    blank.open_low = next_total(odds, count, INT_MIN) < blank.bins[0].low;
    blank.open_high = next_total(odds, count, blank.bins[blank.count - 1].high) < INT_MAX;
    for (int i = 0; i < count; i++) {
        histograms[i] = blank;
        for (const OddsEntry *entry = odds[i].entries; entry < odds[i].entries + odds[i].count;
             entry++)
            histograms[i].bins[histogram_bin(&blank, entry->total)].chance += entry->chance;
    }
}

Histogram odds_histogram(const Odds *odds, int most_bins)
{
    Histogram histogram;
    odds_histograms(&histogram, odds, 1, most_bins);
    return histogram;
}
