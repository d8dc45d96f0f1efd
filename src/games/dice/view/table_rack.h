/* The row over the table's tray: every die of the roll, flat, in the colour that it has below. */
#ifndef DICE_VIEW_TABLE_RACK_H
#define DICE_VIEW_TABLE_RACK_H

#include "../rules/table.h"
#include "ttyarcade/canvas.h"

enum { RACK_MAX_DICE = 4 * TABLE_MAX_DICE /* more than any rack has room for */ };

typedef struct {
    Colour solids[TRAY_MAX_DICE]; /* in the tray */
    Colour dice[RACK_MAX_DICE];   /* of the roll */
} RollColours;

RollColours roll_colours(const Table *table);
void rack_draw_roll(Canvas *rack, const Roll *roll, const RollColours *colours);

#endif
