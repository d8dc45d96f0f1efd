/* How a game of Yacht stands: its score, and who won. */
#ifndef DICE_RULES_STANDING_H
#define DICE_RULES_STANDING_H

#include "yacht.h"

void yacht_status(const void *state, int seat, Status *status);
/* The total on a seat's card; or in a challenge, the sum of the marks. */
int yacht_score(const Yacht *game, int seat);

#endif
