#include "table_side.h"

#include <stdio.h>
#include <string.h>

#include "cube.h"
#include "lettering.h"
#include "sea.h"

#define HEADING GOLD
#define BARS RGB(2, 5, 5)

enum { PICKER_WIDTH = 26, ROOMY_HEIGHT = 34, NUMBER_SIZE = 16, POSTER_ROWS = 9 };

/* Each is a part of the whole canvas. */
typedef struct {
    DiceArea picker, total, odds, history, company;
} SideLayout;

static SideLayout side_layout(const View *view, bool shared)
{
    DiceArea side = table_layout(view).side;
    bool roomy = side.height >= ROOMY_HEIGHT;
    int x = side.x + 1 + roomy, width = side.width - 2 - 2 * roomy;
    int total = roomy ? 8 : shared ? 4 : 7, company = shared ? 3 + roomy : 0, y = 1 + roomy;
    int below = y + total + roomy, rest = side.height - below - company;
    int odds = rest * (shared || roomy ? 5 : 6) / 10;
    return (SideLayout){.picker = {x, roomy, width, 1},
                        .total = {x, y, width, total},
                        .odds = {x, below, width, odds - roomy},
                        .history = {x, below + odds, width, rest - odds},
                        .company = {x, below + rest, width, company}};
}

/* The column at which a shape's name begins; they are spread over the picker's width. */
static int shape_column(DiceArea picker, int shape)
{
    int x = (picker.width - PICKER_WIDTH) * shape / (TABLE_SHAPES - 1);
    for (int i = 0; i < shape; i++)
        x += (int)strlen(table_shapes[i]) + 1;
    return picker.x + x;
}

int side_shape_at(const View *view, int x, int y)
{
    DiceArea picker = side_layout(view, false).picker;
    int shape = area_holds(picker, x, y) ? TABLE_SHAPES - 1 : -1;
    while (shape > 0 && x < shape_column(picker, shape))
        shape--;
    return shape;
}

int side_line_at(const View *view, const Table *table, int x, int y)
{
    DiceArea history = side_layout(view, table->shared).history;
    int line = y - history.y - 1;
    return area_holds(history, x, y) && line < table->record.line_count ? line : -1;
}

static void draw_picker(Canvas *canvas, DiceArea picker, const char *chosen)
{
    int count, picked = table_shape_of(chosen, &count);
    for (int shape = 0; shape < TABLE_SHAPES; shape++)
        canvas_text(canvas, shape_column(picker, shape), picker.y,
                    shape == picked ? YELLOW | REVERSE : DIM, table_shapes[shape]);
}

static void draw_picker_keys(Canvas *part)
{
    int y = (part->height - 3) / 2;
    canvas_centre(part, y, PLAIN, "{left} {right} another shape");
    canvas_centre(part, y + 2, PLAIN, "{up} {down} more or fewer");
}

static void draw_heading(Canvas *part, const char *title, const char *text)
{
    canvas_fill(part, 0, 0, part->width, 1, RGB(1, 2, 3), '-');
    int x = canvas_print(part, 0, 0, HEADING, "%s ", title);
    if (*text && x + (int)strlen(text) <= part->width)
        canvas_print(part, x, 0, HEADING, "%s ", text);
}

/* A chance as a percentage that is never rounded to a certainty. */
static int percent(double chance)
{
    return clamp_int(nearest_int(100 * chance), 1, 99);
}

static void draw_luck(Canvas *part, int y, const RollForecast *forecast, bool test)
{
    double exactly = 1 - forecast->below - forecast->above;
    bool best = forecast->above <= 0, worst = forecast->below <= 0;
    if (best && worst)
        canvas_centre(part, y, DIM, "It could be nothing else");
    else if (test)
        canvas_centre(part, y, PLAIN, "The chance of that: %d%%", percent(exactly));
    else if (best || worst)
        canvas_centre(part, y, best ? GREEN | BOLD : RED,
                      exactly > 1e-7 ? "The %s: 1 in %.0f" : "The %s", best ? "best" : "worst",
                      1 / fmax(exactly, 1e-9));
    else if (forecast->below >= forecast->above)
        canvas_centre(part, y, forecast->below > 0.75 ? GREEN : PLAIN, "Better than %d%% of rolls",
                      percent(forecast->below));
    else
        canvas_centre(part, y, forecast->above > 0.75 ? RED : PLAIN, "Worse than %d%% of rolls",
                      percent(forecast->above));
}

static void draw_figure(Canvas *part, Colour ink, const char *text)
{
    Lettering size =
        part->height > lettering_height(LETTERING_BLOCKS) ? LETTERING_BLOCKS : LETTERING_LINES;
    while (size > LETTERING_TEXT && lettering_width(size, text) > part->width)
        size--;
    if (lettering_width(size, text) + 2 * (int)sizeof "Total" <= part->width)
        canvas_text(part, 0, part->height / 2 - 1, HEADING, "Total");
    lettering_draw(part, (part->width - lettering_width(size, text)) / 2,
                   (part->height - lettering_height(size)) / 2, size, ink, text);
}

/* Of a test, the total that was tested. */
static void draw_total(Canvas *part, const Roll *roll)
{
    bool test = expression_is_test(&roll->expression);
    char text[NUMBER_SIZE];
    snprintf(text, sizeof text, "%d", test ? roll->breakdown.tested : roll->total);
    bool pips = roll->count == 1 && roll_pool(roll, 0)->high == 6 && strlen(text) == 1;
    Canvas figure =
        canvas_view(part, 0, 0, part->width - (pips ? FLAT_WIDTH / 2 : 0), part->height);
    draw_figure(&figure, !test ? GOLD : roll->total ? RGB(2, 5, 2) : RGB(5, 1, 1), text);
    if (pips)
        cube_draw_flat(part, part->width - FLAT_WIDTH - 1, (part->height - FLAT_HEIGHT) / 2,
                       gem_of(0), roll->dice[0].value);
}

/* With no curve to take its bins from, it spans what has come up. */
static Histogram histogram_of(const RollForecast *forecast, const int *totals, int count)
{
    int low = count ? totals[0] : 0, high = low;
    for (int i = 0; i < count; i++) {
        low = min_int(low, totals[i]);
        high = max_int(high, totals[i]);
    }
    Histogram histogram =
        forecast->known ? forecast->curve : histogram_over(low, high, forecast->bins);
    for (int i = 0; i < count; i++)
        histogram_add(&histogram, totals[i]);
    return histogram;
}

static void draw_odds(Canvas *part, const RollForecast *forecast, const Expression *expression,
                      const Record *record, bool latest)
{
    int totals[RECORD_TOTALS], count = record_totals(record, expression, totals);
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += totals[i];
    draw_heading(part, "Odds", expression_single(expression->text));
    Histogram histogram = histogram_of(forecast, totals, count);
    histogram.verdicts = expression_is_test(expression);
    Canvas bars = canvas_view(part, 0, 1, part->width, part->height - 2);
    if (count || forecast->known)
        histogram_draw(&bars, &histogram, BARS,
                       latest && count ? histogram_bin(&histogram, totals[0]) : -1);
    char rolls[NUMBER_SIZE + 8]; /* in the bars' colour, as their key */
    int y = part->height - 1;
    int x = part->width - snprintf(rolls, sizeof rolls, " %d roll%s", count, plural(count));
    if (count && canvas_at(part, x, 0).glyph == '-')
        canvas_text(part, x, 0, BARS, rolls);
    if (forecast->known && expression_is_test(expression))
        canvas_centre(part, y, DIM, "%.2f%% to pass", 100 * forecast->mean);
    else if (forecast->known && count)
        canvas_centre(part, y, DIM, "Mean %.4g, so far %.4g", forecast->mean,
                      round(10 * sum / count) / 10);
    else if (forecast->known)
        canvas_centre(part, y, DIM, "Mean %.4g", forecast->mean);
    else
        canvas_centre(part, y, DIM, "See ttyarcade roll --odds");
}

/* A test's total is only a way of saying how it went. */
static void write_total(char total[NUMBER_SIZE], const RecordLine *line)
{
    Expression expression;
    ExpressionError error;
    if (strpbrk(line->text, "<=>") && expression_parse(&expression, line->text, &error) &&
        expression_is_test(&expression))
        text_copy(total, NUMBER_SIZE, line->total ? "pass" : "fail");
    else
        snprintf(total, NUMBER_SIZE, "%d", line->total);
}

static void draw_history(Canvas *part, const View *view, const Table *table)
{
    draw_heading(part, "History", "");
    for (int i = 0; i < table->record.line_count && i + 1 < part->height; i++) {
        const RecordLine *line = &table->record.lines[i];
        const char *text = expression_single(line->text);
        Style style = i ? PLAIN : BOLD;
        char total[NUMBER_SIZE];
        write_total(total, line);
        int end = part->width - 1 - (int)strlen(total);
        int x = canvas_name(part, 0, i + 1, part->width / 3,
                            line->seat < 0 ? DIM : gem_of(line->seat)->hue,
                            table_name_at(view, table, line->seat));
        if (canvas_text(part, x + (x > 0), i + 1, style, text) > end)
            canvas_text(part, end - 3, i + 1, style, "...");
        canvas_print(part, end, i + 1, style, " %s", total);
    }
}

/* In the rows that the history will fill. */
static void draw_voyage_poster(Canvas *canvas, DiceArea side, int rows)
{
    int top = side.height - min_int(rows, POSTER_ROWS);
    Canvas part = canvas_view(canvas, side.x, top, side.width, side.height - top);
    Canvas sea = canvas_view(&part, 0, 0, part.width, part.height - 1);
    canvas_fill(&part, 0, 0, part.width, part.height, PAPER(SEA_WATER), ' ');
    canvas_wash(&sea, 0, 0, sea.width, sea.height - 1, SEA_SKY);
    sea_draw_waves(&sea, 1, SEA_CALM);
    sea_draw_boat(&sea, 0.5, CHALK);
    canvas_centre(&part, sea.height, BUTTON, " {tab} sails a voyage ");
}

/* Four names to a row, if so many are seated. */
static void draw_company(Canvas *part, const View *view, const Table *table)
{
    int seats[SEAT_MAX], count = 0;
    for (int seat = 0; seat < SEAT_MAX; seat++)
        if (table->seated >> seat & 1)
            seats[count++] = seat;
    int columns = max_int((count + part->height - 2) / (part->height - 1), 1);
    int pitch = (part->width + 1) / columns;
    draw_heading(part, "At the table", "");
    for (int i = 0; i < count; i++)
        canvas_name(part, i % columns * pitch, 1 + i / columns, pitch - 1,
                    gem_of(seats[i])->hue |
                        (table->due && table->thrower == seats[i] ? REVERSE : 0),
                    table_name_at(view, table, seats[i]));
}

/* The odds are those of what is being typed, if that makes sense so far; or else of the tray. */
void side_draw(const View *view, const Table *table, Canvas *canvas)
{
    TableUi *ui = view->ui;
    SideLayout layout = side_layout(view, table->shared);
    DiceArea side = table_layout(view).side;
    Canvas total = area_view(canvas, layout.total), odds = area_view(canvas, layout.odds);
    Canvas history = area_view(canvas, layout.history), company = area_view(canvas, layout.company);
    Expression expression;
    ExpressionError error;
    char text[EXPRESSION_MAX_LENGTH + 1];
    bool draft = ui->typing && table_read_typed(view, &expression, text, &error);
    bool landed = !table->fresh && !table->due;
    if (!draft)
        table_parse(&expression, table->chosen, &error);
    forecast_update(&ui->forecast, &expression, landed && !draft ? table->roll.total : 0,
                    odds.width);

    canvas_wash(canvas, side.x, side.y, side.width, side.height, SIDE_PAPER);
    draw_picker(canvas, layout.picker, ui->chosen);
    if (landed)
        draw_total(&total, &table->roll);
    else if (table->due)
        draw_figure(&total, RGB(1, 2, 3), "?");
    else if (!view->watching)
        draw_picker_keys(&total);
    if (landed && !draft && ui->forecast.known)
        draw_luck(&total, total.height - 1, &ui->forecast, expression_is_test(&expression));
    draw_odds(&odds, &ui->forecast, &expression, &table->record, landed && !draft);
    if (table->record.line_count || table->shared)
        draw_history(&history, view, table);
    else if (!view->watching)
        draw_voyage_poster(canvas, side, history.height);
    if (table->shared)
        draw_company(&company, view, table);
}
