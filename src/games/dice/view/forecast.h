/* What the exact odds say of an expression, kept so that they are worked out only once. */
#ifndef DICE_VIEW_FORECAST_H
#define DICE_VIEW_FORECAST_H

#include "ttyarcade/dice/expression.h"
#include "ttyarcade/histogram.h"

typedef struct {
    /* What it was made for. */
    char text[EXPRESSION_MAX_LENGTH + 1];
    int total, bins;

    bool known; /* false if working it out would have held up a frame */
    double mean;
    double below, above; /* the chances of a total less than that one, and more */
    Histogram curve;
} RollForecast;

void forecast_update(RollForecast *forecast, const Expression *expression, int total, int bins);

#endif
