/* Where things go in both modes: a rack of flat dice over the tray, a line of words under it, and a
 * column at the side. */
#ifndef DICE_VIEW_LAYOUT_H
#define DICE_VIEW_LAYOUT_H

#include "ttyarcade/view.h"

/* Writing on the felt, and plaques on the tray's walls. */
#define CHALK RGB(4, 5, 4)
#define GOLD RGB(5, 4, 1)
#define NOTICE (PLAIN | PAPER(NIGHT))
#define FANFARE (RGB(5, 4, 0) | BOLD | PAPER(NIGHT))

typedef struct {
    int x, y, width, height;
} DiceArea;

/* In a preview, the side has no width. */
typedef struct {
    DiceArea rack, tray, footer, side;
} DiceLayout;

DiceLayout dice_layout(const View *view);
Canvas area_view(const Canvas *canvas, DiceArea area);
bool area_holds(DiceArea area, int x, int y);

/* A frame with rounded corners, on the cells just inside the area's edge. */
void border_draw(Canvas *canvas, DiceArea area, Style style, char level, char upright);
/* Words on a paper of their own, centred on a row: a player's name, which may be "", and a hint. */
void plaque_draw(Canvas *canvas, int y, Style style, const char *name, const char *hint);

#endif
