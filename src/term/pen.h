/* Where the terminal's cursor is and what style it writes in; and the cheapest way to others. */
#ifndef TERM_PEN_H
#define TERM_PEN_H

#include "ttyarcade/canvas.h"
#include "ttyarcade/text.h"

/* Start from {0}, set the first group, and call pen_forget. */
typedef struct {
    Depth depth;
    bool has_dim;
    /* For a terminal that does not speak ANSI, which gets no colour; otherwise NULL. */
    void (*move)(Buffer *out, int x, int y);
    void (*restyle)(Buffer *out, Style style);

    int x, y;    /* y is -1 when the place is not known */
    Style style; /* as style_for gives it */
    bool styled; /* whether that is known */
    struct {
        Style asked, given;
    } memo[64]; /* of style_for */
} Pen;

void pen_forget(Pen *pen);
/* Whether two cells look the same at this depth. */
bool pen_alike(Pen *pen, Cell a, Cell b);
/* Moves to a cell of a row. It may write the `before` cells to its left again, if cheaper. */
void pen_reach(Pen *pen, int x, int y, const Cell *cell, int before, Buffer *out);
/* Changes as much of the style as shows in that cell. */
void pen_style(Pen *pen, Cell cell, Buffer *out);
/* Writes the first of `count` cells, and returns how many it covers: two for a wide character. */
int pen_write(Pen *pen, const Cell *cells, int count, Buffer *out);

#endif
