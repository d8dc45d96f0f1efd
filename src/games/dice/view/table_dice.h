/* How the dice of the table's roll are shown: as solids, and as numbers in the same colours. */
#ifndef DICE_VIEW_TABLE_DICE_H
#define DICE_VIEW_TABLE_DICE_H

#include "../rules/table.h"
#include "tray_view.h"

enum { LISTED_MAX_DICE = 4 * TABLE_MAX_DICE /* more than any tray has room for */ };

typedef struct {
    DieLook solids[TRAY_MAX_DICE];
    const Gem *dice[LISTED_MAX_DICE]; /* of the roll; NULL for one that has yet to land */
    int lying;                        /* how many of them are in the tray */
} RollLooks;

void roll_looks(RollLooks *looks, const Table *table);
/* Whether the list has room for every die. */
bool roll_list_fits(DiceArea area, const Roll *roll);
void roll_list_draw(Canvas *canvas, const Roll *roll, const RollLooks *looks);

#endif
