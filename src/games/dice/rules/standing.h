/* How a game of Yacht stands: its score, and who won. */
#ifndef DICE_RULES_STANDING_H
#define DICE_RULES_STANDING_H

#include "yacht.h"

void yacht_status(const void *state, int seat, Status *status);
/* One glyph for a round of the day's challenge: * for perfect, then +, - and x. */
char yacht_round_glyph(const Yacht *game, int round);

#endif
