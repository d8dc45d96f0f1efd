/* Dice that have landed, drawn flat and clear. */
#ifndef TTYARCADE_DICE_ART_H
#define TTYARCADE_DICE_ART_H

#include "ttyarcade/canvas.h"
#include "ttyarcade/dice/roll.h"
#include "ttyarcade/text.h"

enum {
    ART_WIDTH = 9,
    ART_HEIGHT = 5,
    ART_CAPTIONED_HEIGHT = ART_HEIGHT + 1,
    ART_WORD_SIZE = 32,
    ART_OUTCOME_SIZE = 64
};

/* One of the roll's dice, over a caption: its name, such as "d20", or what became of it, such as
 * "dropped", "SUCCESS" or "NAT 20". One that does not count has an X at each corner. */
void art_die(Canvas *canvas, int x, int y, Style style, const Roll *roll, int die);
/* That caption alone. */
void art_caption(char caption[ART_WORD_SIZE], const Pool *pool, const RolledDie *die);
/* A die where there is no room for pictures: 5, or 6! if it exploded, (2) if it was dropped,
 * (1r) if it was rerolled, 8* for a success, 1f for a failure, and 1=3 if it is worth 3. */
void art_word(char word[ART_WORD_SIZE], const RolledDie *die);
/* Such as "d20" or "dF". */
void art_name(char name[ART_WORD_SIZE], const Pool *pool);

/* How a finished roll came out: "13", "25, a natural 20", "3 successes", or for a test
 * "success, 18 against 15". */
void art_outcome(char outcome[ART_OUTCOME_SIZE], const Roll *roll);
/* Adds each label's subtotal, and what has no label, to a list: "fire 7, cold 3, other 2". */
void art_subtotals(Buffer *list, const Roll *roll);

#endif
