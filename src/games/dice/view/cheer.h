/* A celebration over the tray. */
#ifndef DICE_VIEW_CHEER_H
#define DICE_VIEW_CHEER_H

#include "ttyarcade/canvas.h"

/* `left` is the scene's `cheering`. On a slow link the word keeps still. */
void cheer_draw_confetti(Canvas *canvas, int left);
void cheer_draw_word(Canvas *canvas, int left, const char *word, bool slow);

#endif
