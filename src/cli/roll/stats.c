/* `roll --stats`: many rolls, counted. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "roller.h"
#include "ttyarcade/maths.h"
#include "ttyarcade/term.h"

enum {
    MAX_ROWS = 45,
    MAX_BAR = 60,
    PROGRESS_BAR = 20,
    PROGRESS_LINE = PROGRESS_BAR + sizeof "[] 100%" - 1,
    PROGRESS_AFTER = 300000, /* microseconds */
};

static const char hashes[MAX_BAR + 1] =
    "############################################################";

typedef struct {
    int *totals; /* in rising order */
    int count;
    double mean, deviation;
} Sample;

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

static void roll_many(Roller *roller, const Expression *expression, Sample *sample)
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

static void summarise(Sample *sample)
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

/* How many totals, from the one at `first` on, are no more than `high`. */
static int count_up_to(const Sample *sample, int first, int64_t high)
{
    int end = first;
    while (end < sample->count && sample->totals[end] <= high)
        end++;
    return end - first;
}

static void print_counts(const Sample *sample, bool json)
{
    for (int i = 0, count; i < sample->count; i += count) {
        count = count_up_to(sample, i, sample->totals[i]);
        if (json)
            printf("%s\"%d\":%d", i ? "," : "", sample->totals[i], count);
        else
            printf("%d %d\n", sample->totals[i], count);
    }
}

typedef struct {
    char label[48];
    int count;
} Row;

/* The least of 1, 2, 5, 10, 20, 50... that covers so many totals in the rows there are. */
static int64_t row_span(int64_t totals)
{
    static const int steps[] = {1, 2, 5};
    for (int64_t decade = 1;; decade *= 10)
        for (int i = 0; i < COUNT(steps); i++)
            if (steps[i] * decade * MAX_ROWS >= totals)
                return steps[i] * decade;
}

/* A row for each total if they fit, or else for equal spans of them. Returns how many rows. */
static int make_rows(const Sample *sample, Row rows[MAX_ROWS])
{
    int64_t least = sample->totals[0], most = sample->totals[sample->count - 1];
    int64_t span = row_span(most - least + 1);
    int count = 0, counted = 0;
    for (int64_t low = least; low <= most; low += span) {
        Row *row = &rows[count++];
        int64_t high = low + span - 1 < most ? low + span - 1 : most;
        if (low == high)
            snprintf(row->label, sizeof row->label, "%d", (int)low);
        else
            snprintf(row->label, sizeof row->label, "%d to %d", (int)low, (int)high);
        row->count = count_up_to(sample, counted, high);
        counted += row->count;
    }
    return count;
}

static void print_histogram(const Sample *sample, int width)
{
    Row rows[MAX_ROWS];
    int count = make_rows(sample, rows), tallest = 1, label_width = 0;
    for (int i = 0; i < count; i++) {
        tallest = max_int(tallest, rows[i].count);
        label_width = max_int(label_width, (int)strlen(rows[i].label));
    }
    int count_width = snprintf(NULL, 0, "%d", tallest);
    for (const Row *row = rows; row < rows + count; row++) {
        int used = printf("%*s  %*d %5.1f%% |", label_width, row->label, count_width, row->count,
                          100.0 * row->count / sample->count);
        int room = clamp_int(width - used, 1, MAX_BAR);
        /* Rounded up, so that whatever came up at all shows. */
        printf("%.*s\n", (int)ceil((double)row->count * room / tallest), hashes);
    }
}

void roll_print_stats(Roller *roller, const Expression *expression)
{
    Sample sample = {.count = roller->stats * expression->repeats};
    sample.totals = allocate((size_t)sample.count * sizeof *sample.totals);
    roll_many(roller, expression, &sample);
    summarise(&sample);
    int least = sample.totals[0], most = sample.totals[sample.count - 1];
    if (roller->format == ROLL_QUIET) {
        print_counts(&sample, false);
    } else if (roller->format == ROLL_JSON) {
        printf("{\"expression\":\"%s\",\"rolls\":%d,\"mean\":%.6f,\"sd\":%.6f,\"min\":%d,"
               "\"max\":%d,\"counts\":{",
               expression->text, sample.count, sample.mean, sample.deviation, least, most);
        print_counts(&sample, true);
        puts("}}");
    } else {
        printf("%s, %d roll%s, from %d to %d\n", expression->text, sample.count,
               sample.count > 1 ? "s" : "", least, most);
        print_histogram(&sample, roller->width);
        printf("mean %.2f, standard deviation %.2f\n", sample.mean, sample.deviation);
    }
    free(sample.totals);
}
