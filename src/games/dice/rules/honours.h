/* What a player has ever done in Yacht, alone or against a rival, without asking the coach. Each
 * honour is a mark in their Progress. */
#ifndef DICE_RULES_HONOURS_H
#define DICE_RULES_HONOURS_H

#include "yacht.h"

/* Such as "Beat the cook". */
const char *honour_title(YachtHonour honour);
YachtHonour honour_for_beating(YachtRivalKind rival);
int honours_count(const Progress *progress);
/* The easiest that has yet to be won, or HONOUR_NONE. */
YachtHonour honours_next(const Progress *progress);
/* The rival that a new game offers, or YACHT_NO_RIVAL: the last that was played, but the next up
 * after a first win. */
int honours_challenger(const Progress *progress);
void honours_set_challenger(Progress *progress, int rival);

/* After a box has been filled, and the turn has passed. */
void honours_award(Yacht *game);
Progress *yacht_progress(void *state);

#endif
