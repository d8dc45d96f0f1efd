/* Any expression's odds, if they are cheap: they must be a distribution within the expression's
 * range, come within sight of their estimated size, and make a histogram that can be drawn. */
#include <string.h>

#include "dice/inventor.h"
#include "fuzz/fuzz.h"
#include "ttyarcade/dice/odds.h"
#include "ttyarcade/maths.h"

enum { WIDTH = 60, HEIGHT = 8 };

static void check_histogram(const Odds *odds, int bins)
{
    Histogram histogram = odds_histogram(odds, bins);
    double mass = 0;
    for (int i = 0; i < histogram.count; i++)
        mass += histogram.bins[i].chance;
    fuzz_require(histogram.count <= bins && fabs(mass - 1) < 1e-9, "the bins do not hold it");
    histogram_add(&histogram, odds->entries[0].total);
    Cell cells[WIDTH * HEIGHT];
    Canvas canvas = canvas_over(cells, WIDTH, HEIGHT);
    histogram_draw(&canvas, &histogram, RGB(1, 4, 4), 0);
    histogram_draw_row(&canvas, &histogram, PLAIN, histogram.count - 1);
}

static void check_odds(const Expression *expression, int bins)
{
    OddsCost cost = odds_cost(expression);
    fuzz_require(cost.seconds >= 0 && cost.totals >= 1, "the cost makes no sense");
    if (odds_seconds(expression) > 0.002)
        return;
    Odds odds = odds_of(expression);
    Error misjudged;
    fail(&misjudged, "%s has %d totals, not %.0f", expression->text, odds.count, cost.totals);
    fuzz_require(odds.count > 0 && odds.count < 100 + 20 * cost.totals, misjudged.text);
    for (int i = 0; i < odds.count; i++)
        fuzz_require(odds.entries[i].chance > 0 &&
                         (!i || odds.entries[i].total > odds.entries[i - 1].total),
                     "the totals are not a rising list");
    fuzz_require(fabs(odds_between(&odds, expression->low, expression->high) - 1) < 1e-12,
                 "it lies out of range");
    check_histogram(&odds, bins);
    odds_free(&odds);
}

/* The input is an expression, and also seeds one that is sure to be well formed. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = allocate(size + 1);
    memcpy(text, data, size);
    Rng rng = rng_seeded(size);
    for (size_t i = 0; i < size; i++)
        rng = rng_seeded(rng.state + data[i]);
    Expression expression;
    ExpressionError error;
    if (expression_parse(&expression, text, &error))
        check_odds(&expression, rng_int(&rng, 1, WIDTH));
    if (invent(&expression, &rng, (InventorLimits){4, 12, (const int[]){0, 1, 2, 6, 20, 100, -1}}))
        check_odds(&expression, rng_int(&rng, 1, WIDTH));
    free(text);
    return 0;
}
