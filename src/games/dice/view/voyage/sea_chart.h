/* The chart of a voyage: its eight legs, their lengths and their hazards. */
#ifndef DICE_VIEW_VOYAGE_SEA_CHART_H
#define DICE_VIEW_VOYAGE_SEA_CHART_H

#include "voyage_ui.h"

void sea_chart_draw(Canvas *canvas, const Voyage *voyage);

#endif
