/* The gun of a rescue, which tracks the helicopter by the range's rules and fires at it. */
#ifndef TURRET_GUNNER_H
#define TURRET_GUNNER_H

#include "rescue.h"

#define GUNNER_FAN 3 /* the most shells that it fires at once */

/* The limits of the range's gun, with motors of so many degrees a second. */
Drive gunner_drive(double rate, bool eased);

/* Levels it and faces it to the ship. It keeps its tricks. */
void gunner_reset(Rescue *rescue);
void gunner_learn(Rescue *rescue);
/* The goal is the helicopter's, past which it never leads. */
void gunner_tick(Rescue *rescue, Vec3 goal);
void gunner_fields(Rescue *rescue, Fields *fields);

/* Whether it has stopped on a line, and is about to fire along it. */
bool gunner_is_laid(const Rescue *rescue);
/* The directions that its shells would take now; returns how many. */
int gunner_lines(const Rescue *rescue, Vec3 ways[GUNNER_FAN]);

#endif
