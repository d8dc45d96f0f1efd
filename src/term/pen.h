/* Shortens ncurses' changes of style, which are otherwise over half of a game's bytes.
 *
 * ncurses resets every attribute to change one, does so for blanks, and again after each refresh.
 * This filter holds a change back until a cell needs it, and then makes it in one sequence. */
#ifndef TERM_PEN_H
#define TERM_PEN_H

#include "ttyarcade/canvas.h"
#include "ttyarcade/text.h"

/* Start from {0}, which is a terminal in an unknown style. */
typedef struct {
    Style wanted, shown;
    bool known;
    bool foreign; /* this terminal has styles that we do not follow, so all passes unchanged */
} Pen;

/* Takes a string of whole sequences. */
void pen_filter(Pen *pen, const Buffer *in, Buffer *out);

#endif
