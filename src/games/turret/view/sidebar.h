/* The panel beside the battle: the gun under the cursor close up, its reach, and its menu. */
#ifndef TURRET_SIDEBAR_H
#define TURRET_SIDEBAR_H

#include "desk.h"
#include "routes.h"

/* What the panel keeps between frames, since solids are dear to draw. */
typedef struct {
    int key[11];
    Cell cells[FIELD_WIDTH_MAX / 4 * FIELD_HEIGHT_MAX];
} CloseUp;

void sidebar_draw(Canvas *side, CloseUp *kept, const View *view, const Desk *desk,
                  const Defend *defend, Coverage coverage);
#define SIDEBAR_STORES_ROWS 2 /* above the menu: the rockets, then the scrap */

/* The row of a panel of that size on which its menu begins. */
int sidebar_menu_row(int width, int height);

#endif
