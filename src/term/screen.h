/* Canvases to the bytes that show them. Nothing here touches the terminal. */
#ifndef TERM_SCREEN_H
#define TERM_SCREEN_H

#include "ttyarcade/term.h"

/* Fails for a TERM that cannot move the cursor. One that is unknown is taken to be an xterm. */
bool screen_open(Error *error);
/* The bytes that give the shell its screen back. */
void screen_farewell(Buffer *out);
/* Forgets all that is shown. The next paint takes the screen over, if `afresh`, and clears it. */
void screen_reset(int width, int height, bool afresh);
/* Uses no more colours than this. */
void screen_depth(Depth most);

/* Adds the bytes that bring the screen up to the frame, centred. Stops once they pass the budget,
 * and returns false; the next call goes on from there. */
bool screen_paint(const Canvas *frame, int budget, Buffer *out);
/* Where the last frame's top left corner is. */
void screen_origin(int *x, int *y);

#endif
