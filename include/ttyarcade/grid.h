/* The picture in a level file: rows of tiles between the lines `start` and `end`. */
#ifndef TTYARCADE_GRID_H
#define TTYARCADE_GRID_H

#include "ttyarcade/text.h"

#define GRID_COLUMNS_MAX 128
#define GRID_ROWS_MAX 64

typedef struct {
    int columns, rows; /* the limits, up to those above */
    const char *tiles; /* letters in upper case, though a file may use either */
    char floor;        /* the tile that a space stands for */
    /* A freehand grid is taken as it looks: indents count, tabs stop every 8 columns, short rows
     * are filled out, and an unknown character is floor. Otherwise rows are trimmed, must be all
     * tiles and of one width, and may have comments (;) between them. */
    bool freehand;
} GridFormat;

typedef struct {
    int width, height;
    char tiles[GRID_ROWS_MAX][GRID_COLUMNS_MAX]; /* floor beyond the width and height */
    int row_lines[GRID_ROWS_MAX];                /* the line of the file that each row is on */
} Grid;

typedef struct {
    int x, y;
    int line; /* 0 if there is no such tile */
} GridPlace;

/* Reads from the line after `start` up to and including `end`. Fails through lines_fail. */
bool grid_read(Grid *grid, Lines *lines, const GridFormat *format);
/* Where a tile is found for the nth time, from 0, in the order of reading. */
GridPlace grid_find(const Grid *grid, char tile, int nth);

#endif
