/* Lists of what a ship has: its crew, and what each pattern is worth to it. */
#ifndef DICE_VIEW_VOYAGE_MUSTER_H
#define DICE_VIEW_VOYAGE_MUSTER_H

#include "voyage_ui.h"

enum { PATTERN_LIST_ROWS = PATTERNS + 1, BRIEF_LIST_ROWS = PATTERNS / 2 + 1 };

/* The canvas is shared among the berths: a row each, two, or more with a portrait. `hand` is NULL
 * in port, where `picked` is a berth or -1. */
void muster_draw_crew(Canvas *canvas, const Voyage *voyage, const ShownHand *hand, int picked);
/* In port: how many sailors there are, and what "at risk" means if one is. */
void muster_draw_heading(Canvas *row, const Voyage *voyage);
/* The berth in that row of a canvas so high. */
int muster_berth_at(int height, int y);
/* `lit` is a pattern, or -1. A short canvas has that one and the next few above it. */
void muster_draw_patterns(Canvas *canvas, const Voyage *voyage, int lit);
/* In one row, the least of the patterns that start higher than that one, crew aside, if any does.
 */
void muster_draw_next(Canvas *row, const Voyage *voyage, DicePattern pattern);
/* The patterns that have charts, in two short columns. */
void muster_draw_charted(Canvas *canvas, const Voyage *voyage, int lit);

#endif
