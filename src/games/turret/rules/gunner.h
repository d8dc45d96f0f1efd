/* The guns of a rescue, which track the helicopter by the range's rules and fire at it. */
#ifndef TURRET_GUNNER_H
#define TURRET_GUNNER_H

#include "rescue.h"

#define GUNNER_MUZZLE 4.4 /* from the pivot */
#define GUNNER_FAN 3      /* the most shells that one fires at once */

void gunners_man(Rescue *rescue);
/* A warning lasts longer by the ticks for which the player's screen is late. */
void gunners_tick(Rescue *rescue, int late);
void gunners_fields(Rescue *rescue, Fields *fields);
/* Whether a line that is shown, or a shell in the air, is bound for that place. */
bool gunners_threaten(const Rescue *rescue, Vec3 place);

/* Whether it has stopped on a line, and is about to fire along it. */
bool gunner_is_laid(const Rescue *rescue, int which);
/* The directions of the lines on which it is laid; returns how many. */
int gunner_lines(const Rescue *rescue, int which, Vec3 ways[GUNNER_FAN]);

#endif
