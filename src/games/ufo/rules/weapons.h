/* What the upgrades do: as a shot downs something, and by themselves. */
#ifndef UFO_WEAPONS_H
#define UFO_WEAPONS_H

#include "kills.h"

#define GUN_PLACE ((Bearing){0, -0.1})
#define DRONE_PLACE ((Bearing){-0.135, -0.11})
#define DOG_PLACE ((Bearing){0.125, -0.12})

/* For a shot that has just downed something at that place. */
void ufo_weapons_follow_up(Cascade *cascade, Bearing at, bool bullseye);
/* Wreckage falls, and the dog and the drone keep watch. */
void ufo_weapons_tick(Trials *trials);

#endif
