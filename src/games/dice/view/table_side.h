/* The column beside the table: the picker, the total and its luck, the odds and the history. */
#ifndef DICE_VIEW_TABLE_SIDE_H
#define DICE_VIEW_TABLE_SIDE_H

#include "layout.h"
#include "table_ui.h"

void side_draw(const View *view, const Table *table, Canvas *canvas);
/* What is at a cell: a place in table_shapes, or a line of the record; or -1. */
int side_shape_at(const View *view, int x, int y);
int side_line_at(const View *view, const Table *table, int x, int y);

#endif
