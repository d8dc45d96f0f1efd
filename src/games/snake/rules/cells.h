/* Two ways to name many cells at once: a rectangle, and a set of any shape. */
#ifndef SNAKE_CELLS_H
#define SNAKE_CELLS_H

#include "board.h"
#include "ttyarcade/maths.h"

/* A set holds any built-in board, with a bit for each cell. */
#define SET_COLUMNS 62
#define SET_ROWS 22

typedef struct {
    uint64_t rows[SET_ROWS];
} CellSet;

typedef struct {
    int cell; /* at its top left */
    int width, height;
} CellPatch;

static inline bool set_has(const CellSet *set, int cell)
{
    return cell_x(cell) < SET_COLUMNS && cell_y(cell) < SET_ROWS &&
           set->rows[cell_y(cell)] >> cell_x(cell) & 1;
}

static inline void set_add(CellSet *set, int cell)
{
    set->rows[cell_y(cell)] |= (uint64_t)1 << cell_x(cell);
}

/* The first of its cells after that one, which may be NO_CELL to begin; or NO_CELL. */
static inline int set_next(const CellSet *set, int cell)
{
    for (cell++; cell_y(cell) < SET_ROWS; cell++)
        if (!set->rows[cell_y(cell)])
            cell = cell_at(BOARD_WIDTH_MAX - 1, cell_y(cell));
        else if (set_has(set, cell))
            return cell;
    return NO_CELL;
}

static inline int set_count(const CellSet *set)
{
    int count = 0;
    for (int cell = NO_CELL; (cell = set_next(set, cell)) != NO_CELL;)
        count++;
    return count;
}

static inline int set_middle(const CellSet *set)
{
    int x = 0, y = 0, count = max_int(set_count(set), 1);
    for (int cell = NO_CELL; (cell = set_next(set, cell)) != NO_CELL;) {
        x += cell_x(cell);
        y += cell_y(cell);
    }
    return cell_at(x / count, y / count);
}

/* One king's move on the way. */
static inline int cell_towards(int from, int to)
{
    return from + cell_at(clamp_int(cell_x(to) - cell_x(from), -1, 1),
                          clamp_int(cell_y(to) - cell_y(from), -1, 1));
}

static inline CellPatch patch_of(int cell)
{
    return (CellPatch){cell, 1, 1};
}

/* Its cells, row by row. */
static inline int patch_cell(CellPatch patch, int index)
{
    return patch.cell + cell_at(index % patch.width, index / patch.width);
}

/* In a king's moves: 0 inside it, and 1 all round its edge. */
static inline int patch_distance(CellPatch patch, int cell)
{
    int x = cell_x(cell) - cell_x(patch.cell), y = cell_y(cell) - cell_y(patch.cell);
    return max_int(abs(x - clamp_int(x, 0, patch.width - 1)),
                   abs(y - clamp_int(y, 0, patch.height - 1)));
}

#endif
