/* Where the grid lies on the canvas, for drawing and for clicks alike.
 *
 * A square is two columns by one row, enlarged by as many quarters as fit. A row above is for
 * advice and one below for dials, and cards of further detail take what is left over. */
#ifndef WAYPOINT_SHEET_H
#define WAYPOINT_SHEET_H

#include "../flight/route.h"
#include "ttyarcade/sketch.h"
#include "ttyarcade/view.h"

#define INFO_WIDTH 26
#define INFO_HEIGHT 4
#define CARD_COUNT 4

typedef struct {
    int x, y, width, height;
} Area;

typedef struct {
    Area scene;          /* the grid, with scenery round it */
    int left, top;       /* the grid's corner, within the scene */
    double across, down; /* cells to a square */
    bool large;          /* there is room for the larger drawing of each thing */
    int dial_row;
    Area info; /* for cards; may be empty */
} Sheet;

Sheet sheet_for(const View *view);
/* With the grid stretched over the whole of a canvas that size. */
Sheet sheet_filling(int width, int height);
bool sheet_equal(const Sheet *a, const Sheet *b);

Canvas area_canvas(const Canvas *canvas, Area area);
bool area_has(Area area, int x, int y);
/* By that many cells on each side. */
Area area_grown(Area area, int across, int down);
/* With its corner at 0, 0. */
Area area_of_sprite(const char *rows);
/* The nth card, which is 0 wide if there is no room for it. */
Canvas sheet_card(const Sheet *sheet, const Canvas *canvas, int nth);

/* These are in the cells of the scene. */
Point sheet_point(const Sheet *sheet, Vec3 place);
Spot sheet_cell(const Sheet *sheet, Vec3 place);
Area sheet_square_area(const Sheet *sheet, Spot square);
Vec3 sheet_place(const Sheet *sheet, int x, int y);
/* The square under a cell of the whole canvas; it may be off the grid. */
Spot sheet_square_at(const Sheet *sheet, int x, int y);

#endif
