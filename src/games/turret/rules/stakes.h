/* The wager on a wave. Each raise makes its raiders tougher and their kills worth more, and puts
 * scrap in a pot, which is paid only if the sky is cleared with no strike. */
#ifndef TURRET_STAKES_H
#define TURRET_STAKES_H

#include "defend.h"

#define RAISE_MAX 2
#define RAISE_PERCENT 45 /* more health, for each */

/* Whether they can be raised: before a wave, but not in a challenge, whose par takes none. */
bool stakes_are_open(const Defend *defend);
/* From the highest, they go back to none. Whoever was ready must call again. */
void stakes_raise(Defend *defend);
/* What the next wave would put in the pot, after so many raises. */
int stakes_prize(const Defend *defend, int raises);
/* As a wave is called. One that is called early keeps the stakes, and adds to the same pot. */
void stakes_lay(Defend *defend);
/* As the sky clears. Returns the scrap that was won. */
int stakes_settle(Defend *defend);

#endif
