#include "record.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { BINS_MAX = 26, BAR_WIDTH_MAX = 4, NUMBER_SIZE = 24 };

typedef struct {
    int64_t low, high, span; /* the span is of one bin */
    int count, tallest, heights[BINS_MAX];
} Bins;

void record_add(Record *record, const Roll *roll)
{
    const Expression *expression = &roll->expression;
    if (strcasecmp(record->lines[0].text, expression->text) != 0)
        record->total_count = 0;
    memmove(record->lines + 1, record->lines, sizeof record->lines - sizeof *record->lines);
    memmove(record->totals + 1, record->totals, sizeof record->totals - sizeof *record->totals);
    text_copy(record->lines[0].text, sizeof record->lines[0].text, expression->text);
    record->lines[0].total = record->totals[0] = roll->total;
    record->line_count = min_int(record->line_count + 1, RECORD_LINES);
    record->total_count = min_int(record->total_count + 1, RECORD_TOTALS);
    record->low = expression->low;
    record->high = expression->high;
}

static void draw_heading(Canvas *view, const char *title)
{
    canvas_fill(view, 0, 0, view->width, 1, YELLOW, '-');
    canvas_print(view, 2, 0, PLAIN, " %s ", title);
}

/* Returns the column where the number begins. */
static int draw_flush_right(Canvas *view, int end, int y, Style style, int64_t number)
{
    char text[NUMBER_SIZE];
    int x = end - snprintf(text, sizeof text, "%lld", (long long)number);
    canvas_text(view, x, y, style, text);
    return x;
}

void record_draw_history(const Record *record, Canvas *view)
{
    draw_heading(view, "History");
    for (int i = 0; i < record->line_count; i++) {
        const RecordLine *line = &record->lines[i];
        Style style = i ? PLAIN : BOLD;
        int room = draw_flush_right(view, view->width - 1, i + 1, style, line->total) - 2;
        canvas_print(view, 1, i + 1, style, "%.*s", room, line->text);
        if ((int)strlen(line->text) > room)
            canvas_text(view, room - 2, i + 1, style, "...");
    }
}

static int bin_of(const Bins *bins, int total)
{
    return (int)((total - bins->low) / bins->span);
}

/* Over all that could come up if each total can have a bar, or else over all that has. */
static Bins sort_into_bins(const Record *record)
{
    bool whole = (int64_t)record->high - record->low < BINS_MAX;
    int low = whole ? record->low : record->totals[0], high = whole ? record->high : low;
    for (int i = 0; i < record->total_count; i++) {
        low = min_int(low, record->totals[i]);
        high = max_int(high, record->totals[i]);
    }
    Bins bins = {.low = low, .high = high, .span = ((int64_t)high - low) / BINS_MAX + 1};
    bins.count = bin_of(&bins, high) + 1;
    for (int i = 0; i < record->total_count; i++) {
        int height = ++bins.heights[bin_of(&bins, record->totals[i])];
        bins.tallest = max_int(bins.tallest, height);
    }
    return bins;
}

/* A roll is a row high until the tallest bar fills the view. Then half rows count too. */
static void draw_bar(Canvas *view, const Bins *bins, int bin, int width, bool latest)
{
    double scale = fmax(bins->tallest, view->height);
    int halves = nearest_int(ceil(bins->heights[bin] * 2 * view->height / scale));
    int x = bin * width, ink = max_int(width - 1, 1), top = view->height - halves / 2;
    Style style = latest ? BOLD : CYAN;
    canvas_fill(view, x, view->height - 1, ink, 1, PLAIN, '_');
    canvas_fill(view, x, top, ink, halves / 2, style, '#');
    canvas_fill(view, x, top - 1, ink, halves % 2, style, 'm');
}

static void draw_scale(Canvas *view, const Bins *bins, int left, int width, int y)
{
    if (width == BAR_WIDTH_MAX && bins->low > -10 && bins->high < 100) {
        for (int bin = 0; bin < bins->count; bin++)
            draw_flush_right(view, left + bin * width + 2, y, PLAIN, bins->low + bin);
        return;
    }
    int end = left + bins->count * width - (width > 1);
    int room = draw_flush_right(view, end, y, PLAIN, bins->high);
    char text[NUMBER_SIZE];
    int length = snprintf(text, sizeof text, "%lld", (long long)bins->low);
    if (bins->count > 1)
        canvas_text(view, min_int(left, room - length - 1), y, PLAIN, text);
}

static double mean_of(const Record *record)
{
    double sum = 0;
    for (int i = 0; i < record->total_count; i++)
        sum += record->totals[i];
    return sum / record->total_count;
}

void record_draw_histogram(const Record *record, Canvas *view)
{
    draw_heading(view, "Histogram");
    if (!record->total_count)
        return;
    Bins bins = sort_into_bins(record);
    int width = min_int(BINS_MAX / bins.count, BAR_WIDTH_MAX);
    int left = (view->width - bins.count * width + 1) / 2;
    Canvas bars = canvas_view(view, left, 1, view->width, view->height - 3);
    for (int bin = 0; bin < bins.count; bin++)
        draw_bar(&bars, &bins, bin, width, bin == bin_of(&bins, record->totals[0]));
    draw_scale(view, &bins, left, width, view->height - 2);
    double mean = round(mean_of(record) * 100) / 100;
    canvas_centre(view, view->height - 1, PLAIN, "%d roll%s, mean %.*g", record->total_count,
                  record->total_count == 1 ? "" : "s", fabs(mean) < 1e5 ? 5 : 3, mean);
}

void record_fields(Record *record, Fields *fields)
{
    const int most = EXPRESSION_MAX_TOTAL;
    field_int(fields, "line_count", &record->line_count, 0, RECORD_LINES);
    for (int i = 0; i < record->line_count; i++) {
        fields_enter(fields, "line", i);
        field_text(fields, "text", record->lines[i].text, sizeof record->lines[i].text);
        field_int(fields, "total", &record->lines[i].total, -most, most);
        fields_leave(fields);
    }
    field_int(fields, "total_count", &record->total_count, 0, RECORD_TOTALS);
    field_ints(fields, "totals", record->totals, record->total_count, -most, most);
    field_int(fields, "low", &record->low, -most, most);
    field_int(fields, "high", &record->high, record->low, most);
}
