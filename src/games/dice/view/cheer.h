/* A celebration over the tray. */
#ifndef DICE_VIEW_CHEER_H
#define DICE_VIEW_CHEER_H

#include "ttyarcade/canvas.h"

/* `left` is the scene's `cheering`. The word waits until the dice have been seen, and stays once
 * the cheer is over. On a slow link it keeps still. */
bool cheer_word_is_due(int left);
void cheer_draw_word(Canvas *canvas, int left, const char *word, bool slow);

#endif
