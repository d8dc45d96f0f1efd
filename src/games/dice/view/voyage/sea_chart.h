/* The chart of a voyage: its eight legs, their lengths and their hazards. */
#ifndef DICE_VIEW_VOYAGE_SEA_CHART_H
#define DICE_VIEW_VOYAGE_SEA_CHART_H

#include "voyage_ui.h"

void sea_chart_draw(Canvas *canvas, const Voyage *voyage);
/* In that row of a chart so high: 0 for the way through a hazard, 1 for the way round, or -1. */
int sea_chart_way_at(int height, int y);

#endif
