/* Where things go in every mode: the tray, a line of words under it, and a column at the side. */
#ifndef DICE_VIEW_LAYOUT_H
#define DICE_VIEW_LAYOUT_H

#include "ttyarcade/view.h"

/* Writing on the felt, and plaques on the tray's walls. */
#define FELT RGB(0, 2, 1)
#define SHADOW RGB(0, 1, 1)
#define CHALK RGB(5, 5, 5)
#define GOLD RGB(5, 4, 1)
#define FAR_WALL GREY(6) /* in shade */
#define SIDE_PAPER RGB(0, 1, 2)
#define BUTTON (GREY(0) | PAPER(GOLD))
#define PERIL (CHALK | PAPER(RGB(3, 0, 0)))
#define NOTICE (PLAIN | PAPER(NIGHT))
#define FANFARE (RGB(5, 4, 0) | BOLD | PAPER(NIGHT))

typedef struct {
    int x, y, width, height;
} DiceArea;

/* The tray's far wall, where dice are shown that are not on the felt, and the felt are both inside
 * the tray. In a preview, the side has no width. */
typedef struct {
    DiceArea tray, wall, felt, footer, side;
} DiceLayout;

DiceLayout table_layout(const View *view);
/* With a rack of five dice on the wall, as the voyage has too. */
DiceLayout yacht_layout(const View *view);
Canvas area_view(const Canvas *canvas, DiceArea area);
/* The far wall and the felt together. */
DiceArea tray_inside(const DiceLayout *layout);
bool area_holds(DiceArea area, int x, int y);

/* Words on a paper of their own, centred on a row: a player's name, which may be "", and a hint. */
void plaque_draw(Canvas *canvas, int y, Style style, const char *name, const char *hint);
/* A sprite of up to 32 columns, whose spaces are painted where a glyph is above and on each side.
 */
void solid_sprite_draw(Canvas *canvas, int x, int y, Style style, const char *rows);

#endif
