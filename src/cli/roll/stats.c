/* `roll --stats`: many rolls, counted. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "output.h"
#include "ttyarcade/maths.h"
#include "ttyarcade/term.h"

enum {
    MAX_ROWS = 45,
    PROGRESS_BAR = 20,
    PROGRESS_LINE = PROGRESS_BAR + sizeof "[] 100%" - 1,
    PROGRESS_AFTER = 300000, /* microseconds */
};

static const char hashes[PROGRESS_BAR + 1] = "####################";

typedef struct {
    int *totals; /* in rising order */
    int count;
    double mean, deviation;
} RolledTotals;

bool roll_stats_fit(const Roller *roller, const Expression *expression, Error *error)
{
    int most = min_int(STATS_MAX_ROLLS, STATS_MAX_DICE / max_int(expression->dice, 1)) /
               expression->repeats;
    return roller->stats <= most ||
           fail(error, "--stats can roll %s at most %d times: the limit is %d dice",
                expression->text, most, STATS_MAX_DICE);
}

typedef struct {
    bool wanted;
    Micros start;
    int shown; /* the percentage, or -1 */
} ProgressBar;

static void show_progress(ProgressBar *progress, int done, int count)
{
    int percent = (int)(100.0 * done / count);
    if (!progress->wanted || percent == progress->shown ||
        term_now() - progress->start < PROGRESS_AFTER)
        return;
    progress->shown = percent;
    fprintf(stderr, "[%-*.*s] %3d%%\r", PROGRESS_BAR, percent * PROGRESS_BAR / 100, hashes,
            percent);
}

static void roll_many(Roller *roller, const Expression *expression, RolledTotals *sample)
{
    ProgressBar progress = {isatty(STDERR_FILENO), term_now(), -1};
    for (int i = 0; i < sample->count; i++) {
        show_progress(&progress, i, sample->count);
        Roll roll;
        roll_start(&roll, expression, &roller->rng);
        roll_finish(&roll, &roller->rng);
        sample->totals[i] = roll.total;
    }
    if (progress.shown >= 0)
        fprintf(stderr, "%*s\r", PROGRESS_LINE, "");
}

static int rising(const void *a, const void *b)
{
    int x = *(const int *)a, y = *(const int *)b;
    return (x > y) - (x < y);
}

static void summarise(RolledTotals *sample)
{
    qsort(sample->totals, (size_t)sample->count, sizeof *sample->totals, rising);
    int64_t sum = 0;
    for (int i = 0; i < sample->count; i++)
        sum += sample->totals[i];
    sample->mean = (double)sum / sample->count;
    double squares = 0;
    for (int i = 0; i < sample->count; i++)
        squares += (sample->totals[i] - sample->mean) * (sample->totals[i] - sample->mean);
    sample->deviation = sqrt(squares / sample->count);
}

/* How many of the totals are the same as this one, which is the first of them. */
static int count_from(const RolledTotals *sample, int first)
{
    int end = first;
    while (end < sample->count && sample->totals[end] == sample->totals[first])
        end++;
    return end - first;
}

static void print_counts(const RolledTotals *sample, bool json)
{
    for (int i = 0, count; i < sample->count; i += count) {
        count = count_from(sample, i);
        if (json)
            printf("%s\"%d\":%d", i ? "," : "", sample->totals[i], count);
        else
            printf("%d %d\n", sample->totals[i], count);
    }
}

/* How often each total that came up should have. */
static void print_json_expected(const RolledTotals *sample, const Odds *odds)
{
    printf(",\"expected\":{\"mean\":%.6f,\"sd\":%.6f,\"counts\":{", odds->mean, odds->deviation);
    const OddsEntry *entry = odds->entries, *last = entry + odds->count - 1;
    for (int i = 0; i < sample->count; i += count_from(sample, i)) {
        while (entry < last && entry->total < sample->totals[i])
            entry++;
        printf("%s\"%d\":%.6g", i ? "," : "", sample->totals[i],
               entry->total == sample->totals[i] ? entry->chance * sample->count : 0);
    }
    fputs("}}", stdout);
}

static void print_json(const Expression *expression, const RolledTotals *sample, const Odds *odds)
{
    output_json_begin(expression);
    printf(",\"rolls\":%d,\"mean\":%.6f,\"sd\":%.6f,\"min\":%d,\"max\":%d,\"counts\":{",
           sample->count, sample->mean, sample->deviation, sample->totals[0],
           sample->totals[sample->count - 1]);
    print_counts(sample, true);
    putchar('}');
    if (odds->count)
        print_json_expected(sample, odds);
    puts("}");
}

static void print_histogram(const RolledTotals *sample, const Odds *odds, int width)
{
    Histogram histogram = odds->count ? odds_histogram(odds, MAX_ROWS)
                                      : histogram_over(sample->totals[0],
                                                       sample->totals[sample->count - 1], MAX_ROWS);
    for (int i = 0; i < sample->count; i++)
        histogram_add(&histogram, sample->totals[i]);
    int label_width = output_label_width(&histogram);
    int count_width = max_int(snprintf(NULL, 0, "%d", sample->count), sizeof "rolls" - 1);
    printf("%*s  %*s   share%s\n", label_width, "total", count_width, "rolls",
           odds->count ? " expected" : "");
    for (int i = 0; i < histogram.count; i++) {
        const HistogramBin *bin = &histogram.bins[i];
        char label[HISTOGRAM_LABEL_SIZE];
        histogram_label(label, &histogram, i);
        Buffer line = {0};
        buffer_print(&line, "%*s  %*d %6.2f%% ", label_width, label, count_width, bin->seen,
                     100.0 * bin->seen / sample->count);
        if (odds->count)
            buffer_print(&line, "%7.2f%% ", 100 * bin->chance);
        output_bar(&line, &histogram, i, width - (int)line.size);
        output_line(&line);
    }
}

static void print_report(const Expression *expression, const RolledTotals *sample, const Odds *odds,
                         int width)
{
    printf("%s, %d roll%s, from %d to %d\n", expression->text, sample->count, plural(sample->count),
           sample->totals[0], sample->totals[sample->count - 1]);
    print_histogram(sample, odds, width);
    printf("mean %.2f, standard deviation %.2f", sample->mean, sample->deviation);
    if (odds->count)
        printf("; expected %.2f and %.2f", odds->mean, odds->deviation);
    putchar('\n');
}

void roll_print_stats(Roller *roller, const Expression *expression)
{
    RolledTotals sample = {.count = roller->stats * expression->repeats};
    sample.totals = allocate((size_t)sample.count * sizeof *sample.totals);
    roll_many(roller, expression, &sample);
    summarise(&sample);
    bool expects = roller->format != ROLL_QUIET && isfinite(odds_seconds(expression));
    Odds odds = expects ? odds_of(expression) : (Odds){0};
    output_begin(roller);
    if (roller->format == ROLL_QUIET)
        print_counts(&sample, false);
    else if (roller->format == ROLL_JSON)
        print_json(expression, &sample, &odds);
    else
        print_report(expression, &sample, &odds, roller->width);
    odds_free(&odds);
    free(sample.totals);
}
