/* In port: the ship's dice and tricks. `changing` has a bit for each die that a ware is about to
 * change. */
#ifndef DICE_VIEW_VOYAGE_GEAR_H
#define DICE_VIEW_VOYAGE_GEAR_H

#include "../cube.h"
#include "voyage_ui.h"

enum { GEAR_COLUMNS_MOST = SHIP_DICE * (LARGE_FLAT_WIDTH + 2) };

/* The rows that the list takes, of a canvas so high. */
int gear_listed_rows(int height);
/* By name, and with the patterns if they fit. `charted` is the pattern of the chart that is picked,
 * or -1. */
void gear_draw_listed(Canvas *gear, const Voyage *voyage, int changing, int charted);
void gear_draw_pictured(Canvas *gear, const Ship *ship, int changing);
/* The die in that column of a canvas so wide. */
int gear_die_at(int width, bool pictured, int x);

#endif
