#include "forecast.h"

#include <limits.h>
#include <string.h>

#include "ttyarcade/dice/odds.h"
#include "ttyarcade/text.h"

#define SPARE_SECONDS 0.005
#define SPARE_BYTES 500e3

void forecast_update(RollForecast *forecast, const Expression *expression, int total, int bins)
{
    if (!strcmp(forecast->text, expression->text) && forecast->total == total &&
        forecast->bins == bins)
        return;
    OddsCost cost = odds_cost(expression);
    *forecast = (RollForecast){.total = total, .bins = bins};
    text_copy(forecast->text, sizeof forecast->text, expression->text);
    if (cost.seconds > SPARE_SECONDS || cost.bytes > SPARE_BYTES)
        return;
    Odds odds = odds_of(expression);
    forecast->known = true;
    forecast->mean = odds.mean;
    forecast->below = odds_between(&odds, INT_MIN, total - 1);
    forecast->above = odds_between(&odds, total + 1, INT_MAX);
    forecast->curve = odds_histogram(&odds, bins);
    odds_free(&odds);
}
