/* The course of a rescue: the helicopter, its winch, and how the mission ends. */
#ifndef TURRET_FLIGHT_H
#define TURRET_FLIGHT_H

#include "rescue.h"

/* Keeps only the hull, the score and the generator. */
void rescue_begin(Rescue *rescue, int mission);
/* Sets the mark that the helicopter swings after, and takes off. */
void rescue_steer(Rescue *rescue, int x, int y);
/* The same, by -1 to 1 steps each way. */
void rescue_nudge(Rescue *rescue, int east, int up);
/* The player's screen is so many ticks late. */
void rescue_tick(Rescue *rescue, int late);

#endif
