/* A celebration over the tray. */
#ifndef DICE_VIEW_CHEER_H
#define DICE_VIEW_CHEER_H

#include "ttyarcade/canvas.h"

/* Confetti, and a word in large letters unless it is "". `left` is the scene's `cheering`. On a
 * slow link there is only the word, and it keeps still. */
void cheer_draw(Canvas *canvas, int left, const char *word, bool slow);

#endif
