/* The pieces that screens and games share: a panel, a list to pick from, a prompt and a meter. */
#ifndef TTYARCADE_WIDGETS_H
#define TTYARCADE_WIDGETS_H

#include "ttyarcade/canvas.h"

/* A box on its own paper, with a title that may be NULL. Returns the view inside its margins. */
Canvas panel_at(Canvas *canvas, int x, int y, int width, int height, Style style,
                const char *title);
/* The same, centred across the canvas. */
Canvas panel(Canvas *canvas, int y, int width, int height, Style style, const char *title);

/* `[####....]`, that many columns in all, filled to a share of 0 to 1. */
void meter(Canvas *canvas, int x, int y, int width, Style style, double share);

/* Draws one item on a canvas of its own, a row high, right of the mark. */
typedef void ListItem(const void *context, int item, Canvas *row);

/* The item that Up, Down or Tab leads to, going round; any other key stays. */
int list_move(int chosen, int count, const Input *input);
/* A row an item, turning pages to keep the chosen one in sight. That has a `>` and a bar.
 * None is chosen with -1. */
void list_draw(Canvas *canvas, int chosen, int count, Style style, ListItem *draw,
               const void *context);
/* One item alone, on a canvas of any height. */
void list_draw_item(Canvas *canvas, int item, bool chosen, Style style, ListItem *draw,
                    const void *context);
/* The item that list_draw puts in that row of a canvas so high, or -1. */
int list_item_at(int chosen, int count, int height, int y);
/* Tabs side by side, from a NULL-ended list. Returns the column after them. */
int tabs_draw(Canvas *canvas, int x, int y, Style style, const char *const *names, int chosen);

/* Edits a line of UTF-8 with one key. True if it took the key. */
bool prompt_edit(char *text, size_t size, const Input *input);
/* Its end, if it is longer than the width, and a cursor. */
void prompt_draw(Canvas *canvas, int x, int y, int width, Style style, const char *text);
/* The same, with a star for each character. */
void prompt_draw_hidden(Canvas *canvas, int x, int y, int width, Style style, const char *text);

#define NUMERAL_ROWS 5
#define NUMERAL_PITCH 4 /* in dots: a figure and the gap after it */
/* Whether those digits, set in tall figures, have a dot there. */
bool numeral_has_dot(const char *digits, int x, int y);

#endif
