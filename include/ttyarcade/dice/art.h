/* Dice that have landed, drawn flat and clear. */
#ifndef TTYARCADE_DICE_ART_H
#define TTYARCADE_DICE_ART_H

#include "ttyarcade/canvas.h"
#include "ttyarcade/dice/roll.h"

enum { ART_WIDTH = 9, ART_HEIGHT = 5, ART_CAPTIONED_HEIGHT = ART_HEIGHT + 1, ART_WORD_SIZE = 16 };

/* A d6 with its pips, for a value from 1 to 6. (x, y) is the top left corner. */
void art_pips(Canvas *canvas, int x, int y, Style style, int value);
/* One of the roll's dice, over a caption: its name, such as "d20", or "dropped", "rerolled" or
 * "exploded". One that does not count has an X at each corner. */
void art_die(Canvas *canvas, int x, int y, Style style, const Roll *roll, int die);
/* The same where there is no room for pictures: 5, or 6! if it exploded, (2) if it was dropped,
 * (1r) if it was rerolled. */
void art_word(char word[ART_WORD_SIZE], const RolledDie *die);
/* Such as "d20" or "dF". */
void art_name(char name[ART_WORD_SIZE], const Pool *pool);

#endif
