/* Which squad of a watch comes next, when, and in what shape. */
#ifndef TURRET_SQUADS_H
#define TURRET_SQUADS_H

#include "fort.h"

int squads_left(const Fort *fort);
/* In the air or on the sea. Kegs and bombs are not counted. */
int squads_about(const Fort *fort);
void squads_add_foe(Fort *fort, Foe foe);
/* Sends the next, if it is due. */
void squads_tick(Fort *fort);

#endif
