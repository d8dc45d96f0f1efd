/* The two lines of words at the foot of the scorecard. */
#ifndef DICE_VIEW_CARD_NOTE_H
#define DICE_VIEW_CARD_NOTE_H

#include "yacht_ui.h"

/* Whether the card gives the next throw's chance of each pattern, as it does while a lone player
 * holds dice. */
bool card_shows_chances(const Yacht *game);
/* A seat's points, less the best of the others'. */
int card_lead(const Yacht *game, int seat);
void card_note_draw(Canvas *note, const View *view, const Yacht *game);

#endif
