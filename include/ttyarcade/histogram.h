/* How often each total has come up, as bars, in front of how often it should, as a curve. Either
 * may be missing. It holds no pointers, so a view can keep one. */
#ifndef TTYARCADE_HISTOGRAM_H
#define TTYARCADE_HISTOGRAM_H

#include "ttyarcade/canvas.h"

enum { HISTOGRAM_MAX_BINS = 128, HISTOGRAM_LABEL_SIZE = 32 };

typedef struct {
    int low, high; /* the totals that it takes */
    int seen;
    double chance; /* or 0 if that is not known */
} HistogramBin;

/* The bins rise, and do not overlap. odds_histogram makes one with its curve. */
typedef struct {
    int count;
    int seen;                 /* in all the bins */
    bool open_low, open_high; /* the end bin takes all that lies beyond it, too */
    bool verdicts;            /* its totals are those of a test: 0 for a fail, and 1 for a pass */
    HistogramBin bins[HISTOGRAM_MAX_BINS];
} Histogram;

/* Empty bins of one round width, from low to high: at least one, and no more than `most_bins`. */
Histogram histogram_over(int low, int high, int most_bins);
/* The bin that takes the total, or else the nearest above it, or the last. */
int histogram_bin(const Histogram *histogram, int total);
void histogram_add(Histogram *histogram, int total);
/* Such as "7", "10-14", "-9..-5", "25+" or "<=3". */
void histogram_label(char label[HISTOGRAM_LABEL_SIZE], const Histogram *histogram, int bin);

/* Upright, across the whole canvas, with the totals along its bottom row. Each bin needs a column,
 * and looks best with three. The bar of `marked`, which may be -1, stands out and has a v over it,
 * and the curve is lighter to its left. */
void histogram_draw(Canvas *canvas, const Histogram *histogram, Colour bars, int marked);
/* One bin lying along the canvas's top row, on the scale that lets the longest fill it. */
void histogram_draw_row(Canvas *canvas, const Histogram *histogram, Style style, int bin);

#endif
