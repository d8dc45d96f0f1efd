/* What never moves: floor, walls and the land outside. It is drawn once, and then copied. */
#ifndef SNAKE_SCENERY_H
#define SNAKE_SCENERY_H

#include "painter.h"

typedef struct {
    /* What the cells show. */
    const SnakeTheme *theme;
    const SnakeGround *dressing;
    bool plain;
    BoardLayout layout;
    int width, height;
    char tiles[BOARD_CELLS];

    Cell cells[FIELD_WIDTH_MAX * FIELD_HEIGHT_MAX];
} SceneryCache;

/* Covers the whole canvas, and sets the painter's ground. */
void paint_scenery(BoardPainter *painter, SceneryCache *cache);
/* Puts out all of the scenery that a lantern at that cell does not light, but the outer wall. */
void paint_darkness(const BoardPainter *painter, int lantern);

#endif
