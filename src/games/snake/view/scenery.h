/* What never moves: the floor, the walls and the land outside. It is drawn once, and then copied.
 */
#ifndef SNAKE_SCENERY_H
#define SNAKE_SCENERY_H

#include "painter.h"

typedef struct {
    /* What the cells show. */
    const SnakeTheme *theme;
    BoardLayout layout;
    int width, height;
    bool slow;
    char tiles[BOARD_CELLS];

    Cell cells[FIELD_WIDTH_MAX * FIELD_HEIGHT_MAX];
} SceneryCache;

/* Covers the whole canvas. */
void paint_scenery(const BoardPainter *painter, SceneryCache *cache);

#endif
