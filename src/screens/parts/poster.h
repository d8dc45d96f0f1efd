/* A small picture that stands for a game. A game that has none gets its description instead. */
#ifndef SCREENS_POSTER_H
#define SCREENS_POSTER_H

#include "ttyarcade/game.h"

enum { POSTER_WIDTH = 10, POSTER_HEIGHT = 3, LARGE_POSTER_WIDTH = 20, LARGE_POSTER_HEIGHT = 7 };

/* At the centre of the canvas: the large picture if that fits. */
void poster_draw(Canvas *screen, const Game *game);
/* A few glyphs at the start of a row. Returns the column after them. */
int poster_draw_icon(Canvas *row, const Game *game);
/* In the top left corner of a card. Returns the rest of the card, to its right. */
Canvas poster_beside(Canvas *card, const Game *game);

#endif
