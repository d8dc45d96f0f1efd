/* What a shot does in `trials`, and what a disc does if no shot stops it. */
#ifndef UFO_COMBAT_H
#define UFO_COMBAT_H

#include "round.h"

#define WIDE_SHOTS 8

/* As in Referee. */
void ufo_combat_fire(void *state, Gunshot shot);
void ufo_combat_expire(void *state, Disc *disc);
void ufo_combat_fumble(void *state);
/* Pays for a salvo of so many hits. */
void ufo_combat_salvo(Trials *trials, int size);
/* Gunners and bosses attack, and an empty gun reloads. */
void ufo_combat_tick(Trials *trials);
/* Whether discs are up, but the gun is empty and nothing among them will bring it a shell. */
bool ufo_combat_spent(const Trials *trials);

#endif
