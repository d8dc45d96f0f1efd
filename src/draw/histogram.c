#include "ttyarcade/histogram.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "ttyarcade/maths.h"
#include "ttyarcade/solids.h"

#define CURVE_INK GREY(20)
#define MARKED RGB(5, 4, 1)
/* Under the curve: totals below the marked one, that one, and the rest. */
#define BEATEN_PAPER RGB(0, 2, 3)
#define MARKED_PAPER RGB(1, 3, 4)
#define CURVE_PAPER RGB(0, 0, 1)

enum {
    WIDEST_BIN = 8,
    ROLLS_TO_PEAK = 4, /* at first the curve stands so many rolls high, or one would dwarf it */
};

/* The least of 1, 2, 5, 10, 20, 50... that covers so many totals in so many bins. */
static int64_t round_width(int64_t totals, int bins)
{
    static const int steps[] = {1, 2, 5};
    for (int64_t decade = 1;; decade *= 10)
        for (int i = 0; i < COUNT(steps); i++)
            if (steps[i] * decade * bins >= totals)
                return steps[i] * decade;
}

Histogram histogram_over(int low, int high, int most_bins)
{
    assert(low <= high);
    most_bins = clamp_int(most_bins, 1, HISTOGRAM_MAX_BINS);
    int64_t totals = (int64_t)high - low + 1, width = round_width(totals, most_bins);
    /* From a round number, if there is a bin to spare for that; but a d100 goes 1-5, 6-10... */
    int64_t start = low - (low % width + width) % width;
    if (high - start >= width * most_bins || (low == 1 && high % width == 0))
        start = low;
    Histogram histogram = {0};
    for (; start <= high; start += width)
        histogram.bins[histogram.count++] = (HistogramBin){
            start < low ? low : (int)start, start + width > high ? high : (int)(start + width - 1)};
    return histogram;
}

int histogram_bin(const Histogram *histogram, int total)
{
    assert(histogram->count > 0);
    int first = 0, last = histogram->count - 1;
    while (first < last) {
        int middle = (first + last) / 2;
        if (histogram->bins[middle].high < total)
            first = middle + 1;
        else
            last = middle;
    }
    return first;
}

void histogram_add(Histogram *histogram, int total)
{
    histogram->bins[histogram_bin(histogram, total)].seen++;
    histogram->seen++;
    histogram->open_low |= total < histogram->bins[0].low;
    histogram->open_high |= total > histogram->bins[histogram->count - 1].high;
}

void histogram_label(char label[HISTOGRAM_LABEL_SIZE], const Histogram *histogram, int bin)
{
    int low = histogram->bins[bin].low, high = histogram->bins[bin].high;
    if (histogram->open_high && bin == histogram->count - 1)
        snprintf(label, HISTOGRAM_LABEL_SIZE, "%d+", low);
    else if (histogram->open_low && !bin)
        snprintf(label, HISTOGRAM_LABEL_SIZE, "<=%d", high);
    else if (low == high)
        snprintf(label, HISTOGRAM_LABEL_SIZE, "%d", low);
    else
        snprintf(label, HISTOGRAM_LABEL_SIZE, "%d%s%d", low, low < 0 ? ".." : "-", high);
}

/* What a roll and a chance are each worth in cells. */
typedef struct {
    double roll, chance;
} HistogramScale;

static HistogramScale scale_to(const Histogram *histogram, int cells, int least_peak)
{
    double likeliest = 0, tallest = least_peak;
    for (int i = 0; i < histogram->count; i++) {
        likeliest = fmax(likeliest, histogram->bins[i].chance);
        tallest = fmax(tallest, histogram->bins[i].seen);
    }
    double rolls = likeliest > 0 ? fmax(histogram->seen, least_peak / likeliest) : 0;
    double roll = cells / fmax(tallest, likeliest * rolls);
    return (HistogramScale){roll, roll * rolls};
}

/* A line over dots, to a third of a row. A line at the foot of its cell has no paper over it. */
static void draw_curve(Canvas *column, double height, Colour paper)
{
    int thirds = max_int(min_int(nearest_int(height * 3), 3 * column->height - 1), 0);
    int top = column->height - 1 - thirds / 3;
    canvas_fill(column, 0, top + 1, column->width, column->height,
                colour_shade(paper, -1) | PAPER(paper), '.');
    canvas_fill(column, 0, top, column->width, 1, CURVE_INK | (thirds % 3 ? PAPER(paper) : 0),
                "_-\""[thirds % 3]);
}

/* To half a row, rounded up so that whatever came up at all shows. Half a row is dimmer. */
static void draw_bar(Canvas *column, double height, Colour colour)
{
    int halves = nearest_int(ceil(2 * height - 1e-9)), top = column->height - halves / 2;
    Colour dimmer = colour_shade(colour, 1);
    canvas_fill(column, 0, top, column->width, halves / 2, dimmer | PAPER(colour), '#');
    canvas_fill(column, 0, top - 1, column->width, halves % 2, colour | PAPER(dimmer), 'm');
}

/* Writes a bin's first total under it, if that leaves a space on either side. */
static void draw_total(Canvas *canvas, const Histogram *histogram, int bin, int middle, Style style)
{
    char text[HISTOGRAM_LABEL_SIZE];
    bool open = histogram->open_high && bin == histogram->count - 1;
    int length = snprintf(text, sizeof text, "%d%s", histogram->bins[bin].low, open ? "+" : "");
    if (histogram->verdicts)
        length = snprintf(text, sizeof text, "%s", histogram->bins[bin].low ? "pass" : "fail");
    int x = clamp_int(middle - length / 2, 0, canvas->width - length), y = canvas->height - 1;
    for (int i = -1; i <= length; i++)
        if (canvas_at(canvas, x + i, y).glyph != ' ')
            return;
    canvas_text(canvas, x, y, style, text);
}

static void draw_totals(Canvas *canvas, const Histogram *histogram, int left, int pitch)
{
    int last = histogram->count - 1, middle = left + (pitch - 1) / 2;
    int widest = max_int(snprintf(NULL, 0, "%d", histogram->bins[0].low),
                         snprintf(NULL, 0, "%d", histogram->bins[last].low));
    int every = (int)round_width(widest + 1, pitch);
    int64_t width = (int64_t)histogram->bins[last / 2].high - histogram->bins[last / 2].low + 1;
    /* Round totals, where the bins have them. */
    int first = (every - (int)(histogram->bins[min_int(1, last)].low / width % every) + 1) % every;
    for (int bin = first; bin <= last; bin += every)
        draw_total(canvas, histogram, bin, middle + bin * pitch, PLAIN);
    draw_total(canvas, histogram, 0, middle, PLAIN);
    draw_total(canvas, histogram, last, middle + last * pitch, PLAIN);
}

void histogram_draw(Canvas *canvas, const Histogram *histogram, Colour bars, int marked)
{
    if (!histogram->count || canvas->height < 3)
        return;
    int pitch = clamp_int(canvas->width / histogram->count, 1, WIDEST_BIN);
    int left = max_int(canvas->width - pitch * histogram->count, 0) / 2, rows = canvas->height - 1;
    int width = pitch - (pitch > 2); /* a gap parts wide columns */
    HistogramScale scale = scale_to(histogram, rows - 1, ROLLS_TO_PEAK);
    for (int i = 0; i < histogram->count; i++) {
        const HistogramBin *bin = &histogram->bins[i];
        Canvas column = canvas_view(canvas, left + i * pitch, 0, width, rows);
        double curve = bin->chance * scale.chance, bar = bin->seen * scale.roll;
        draw_curve(&column, curve,
                   i < marked    ? BEATEN_PAPER
                   : i == marked ? MARKED_PAPER
                                 : CURVE_PAPER);
        draw_bar(&column, bar, i == marked ? MARKED : bars);
        if (i == marked)
            canvas_put(&column, (pitch - 1) / 2, max_int(rows - 1 - (int)ceil(bar - 1e-9), 0),
                       MARKED | BOLD, 'v');
    }
    draw_totals(canvas, histogram, left, pitch);
}

void histogram_draw_row(Canvas *canvas, const Histogram *histogram, Style style, int bin)
{
    HistogramScale scale = scale_to(histogram, canvas->width, 1);
    double expected = histogram->bins[bin].chance * scale.chance;
    int curve = nearest_int(expected);
    if (!histogram->seen) {
        canvas_fill(canvas, 0, 0, max_int(curve, expected > 0), 1, style, curve ? '#' : '.');
        return;
    }
    int bar =
        max_int(nearest_int(histogram->bins[bin].seen * scale.roll), !!histogram->bins[bin].seen);
    canvas_fill(canvas, 0, 0, curve, 1, CURVE_INK, '.');
    canvas_fill(canvas, 0, 0, bar, 1, style, '#');
    if (curve > 1 || curve > bar)
        canvas_put(canvas, curve - 1, 0, MARKED | BOLD, '|');
}
