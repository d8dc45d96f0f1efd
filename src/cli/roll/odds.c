/* `roll --odds`: exact chances, as a table with bars, as plain numbers or as JSON. */
#include <stdio.h>
#include <string.h>

#include "output.h"
#include "ttyarcade/maths.h"
#include "ttyarcade/widgets.h"

#define SECONDS_TO_PRINT 0.5e-6 /* one total and its chance */
enum {
    MAX_TOTALS = 100, /* that each get a row */
    MAX_SPANS = 40,   /* rows, if there are more totals than that */
    FIGURES = sizeof "   chance at least " - 1,
    LEAST_BAR = 4,
    USUAL_LABEL = 8,
    METER = 42,
};

bool roll_odds_fit(const Roller *roller, const Expression *expression, Error *error)
{
    OddsCost cost = odds_cost(expression);
    if (roller->format != ROLL_PICTURES)
        cost.seconds += SECONDS_TO_PRINT * cost.totals;
    if (cost.seconds <= ODDS_MAX_SECONDS && cost.bytes <= ODDS_MAX_BYTES)
        return true;
    bool slow = cost.seconds > ODDS_MAX_SECONDS;
    return fail(error,
                "the exact odds would take more than %.0f %s; --stats 1000 gives an estimate",
                slow ? ODDS_MAX_SECONDS : ODDS_MAX_BYTES / 1024 / 1024, slow ? "seconds" : "MiB");
}

int roll_odds_columns(const Roller *roller)
{
    if (roller->format != ROLL_PICTURES)
        return 1;
    return clamp_int((roller->width - USUAL_LABEL) / (FIGURES + LEAST_BAR), 1, ODDS_MAX_COLUMNS);
}

static void print_json(const Expression *expression, const Odds *odds)
{
    output_json_begin(expression);
    printf(",\"mean\":%.15g,\"sd\":%.15g,\"chances\":{", odds->mean, odds->deviation);
    for (int i = 0; i < odds->count; i++)
        printf("%s\"%d\":%.15g", i ? "," : "", odds->entries[i].total, odds->entries[i].chance);
    puts("}}");
}

static void print_test(const Expression *expression, const Odds *odds, int name_width, int width)
{
    char percent[OUTPUT_FIGURE_SIZE];
    double chance = odds_between(odds, 1, 1);
    Buffer line = {0};
    buffer_print(&line, "%-*s %8s  ", name_width, expression_single(expression->text),
                 output_percent(percent, chance, odds_between(odds, 0, 0)));
    Cell cells[METER];
    Canvas canvas = canvas_over(cells, clamp_int(width - (int)line.size, 0, METER), 1);
    if (canvas.width > LEAST_BAR) {
        meter(&canvas, 0, 0, canvas.width, PLAIN, chance);
        output_row(&line, &canvas, 0);
    }
    output_line(&line);
}

/* To four places, without the zeros that end it. */
static const char *figure(char text[OUTPUT_FIGURE_SIZE], double value)
{
    snprintf(text, OUTPUT_FIGURE_SIZE, "%.14g", round(value * 1e4) / 1e4 + 0.0);
    return text;
}

/* Expressions side by side, over one column of totals. */
typedef struct {
    int count;
    const char *names[ODDS_MAX_COLUMNS];
    Odds odds[ODDS_MAX_COLUMNS];
    Histogram histograms[ODDS_MAX_COLUMNS];
    int label_width, bar_width;
    int longest_bars[ODDS_MAX_COLUMNS]; /* so that all are on one scale */
} OddsTable;

static void lay_out(OddsTable *table, int width)
{
    const Histogram *first = table->histograms;
    odds_histograms(table->histograms, table->odds, table->count, MAX_TOTALS);
    const HistogramBin *middle = &first->bins[first->count / 2];
    if (middle->low < middle->high)
        odds_histograms(table->histograms, table->odds, table->count, MAX_SPANS);
    table->label_width = output_label_width(first);
    table->bar_width =
        clamp_int((width - table->label_width) / table->count - FIGURES, 1, OUTPUT_MAX_BAR);
    double peaks[ODDS_MAX_COLUMNS] = {0}, highest = 0;
    for (int i = 0; i < table->count; i++) {
        for (int bin = 0; bin < first->count; bin++)
            peaks[i] = fmax(peaks[i], table->histograms[i].bins[bin].chance);
        highest = fmax(highest, peaks[i]);
    }
    for (int i = 0; i < table->count; i++)
        table->longest_bars[i] = max_int(nearest_int(table->bar_width * peaks[i] / highest), 1);
}

static void print_headings(const OddsTable *table)
{
    Buffer line = {0};
    int room = FIGURES + table->bar_width - 3;
    if (table->count > 1) {
        buffer_print(&line, "%*s", table->label_width, "");
        for (int i = 0; i < table->count; i++) {
            char name[EXPRESSION_MAX_LENGTH + 1];
            text_ascii(name, sizeof name, table->names[i]);
            if ((int)strlen(name) > room)
                text_copy(name + room - 3, sizeof "...", "...");
            buffer_print(&line, "   %-*s", room, name);
        }
        output_line(&line);
    }
    buffer_print(&line, "%*s", table->label_width, "total");
    for (int i = 0; i < table->count; i++)
        buffer_print(&line, "   chance at least %*s", table->bar_width, "");
    output_line(&line);
}

static void print_row(const OddsTable *table, int bin)
{
    Buffer line = {0};
    char label[HISTOGRAM_LABEL_SIZE], chance[OUTPUT_FIGURE_SIZE], at_least[OUTPUT_FIGURE_SIZE];
    histogram_label(label, table->histograms, bin);
    buffer_print(&line, "%*s", table->label_width, label);
    for (int i = 0; i < table->count; i++) {
        const Histogram *histogram = &table->histograms[i];
        double below = 0, here = histogram->bins[bin].chance, above = 0;
        for (int other = 0; other < histogram->count; other++)
            if (other != bin)
                *(other < bin ? &below : &above) += histogram->bins[other].chance;
        buffer_print(&line, " %8s %8s ",
                     here > 0 ? output_percent(chance, here, below + above) : "-",
                     here + above > 0 ? output_percent(at_least, here + above, below) : "-");
        output_bar(&line, histogram, bin, table->longest_bars[i]);
        buffer_print(&line, "%*s", table->bar_width - table->longest_bars[i], "");
    }
    output_line(&line);
}

static void print_table(OddsTable *table, int name_width, int width)
{
    for (int i = 0; i < table->count; i++) {
        char mean[OUTPUT_FIGURE_SIZE], deviation[OUTPUT_FIGURE_SIZE];
        printf("%-*s  mean %s, standard deviation %s\n", name_width, table->names[i],
               figure(mean, table->odds[i].mean), figure(deviation, table->odds[i].deviation));
    }
    putchar('\n');
    lay_out(table, width);
    print_headings(table);
    for (int bin = 0; bin < table->histograms[0].count; bin++)
        print_row(table, bin);
}

void roll_print_odds(Roller *roller, const Expression *expressions, int count)
{
    OddsTable table = {0};
    int name_width = 0;
    for (int i = 0; i < count; i++)
        name_width = max_int(name_width, (int)strlen(expression_single(expressions[i].text)));
    output_begin(roller);
    for (const Expression *expression = expressions; expression < expressions + count;
         expression++) {
        Odds odds = odds_of(expression);
        if (roller->format == ROLL_JSON) {
            print_json(expression, &odds);
        } else if (roller->format == ROLL_QUIET) {
            for (int i = 0; i < odds.count; i++)
                printf("%d %.15g\n", odds.entries[i].total, odds.entries[i].chance);
        } else if (expression_is_test(expression)) {
            print_test(expression, &odds, name_width, roller->width);
        } else {
            table.names[table.count] = expression_single(expression->text);
            table.odds[table.count++] = odds;
            continue;
        }
        odds_free(&odds);
    }
    if (table.count && table.count < count)
        putchar('\n');
    if (table.count)
        print_table(&table, name_width, roller->width);
    for (int i = 0; i < table.count; i++)
        odds_free(&table.odds[i]);
}
