/* The line that teaches, in the first three waves, and that later points out only what would lose a
 * wave. */
#ifndef TURRET_ADVICE_H
#define TURRET_ADVICE_H

#include "desk.h"
#include "reach.h"

#define ADVICE_SIZE 80
#define TAUGHT_WAVES 2
#define TILT_WAVE 2 /* of the first site, from 0, which is all bombers */

/* The gun to buy against the wave in hand. */
WeaponId advice_weapon(const Defend *defend);
/* Whether the seat has much scrap, and something to spend it on. */
bool advice_is_hoarding(const Defend *defend, int seat);
/* Before that wave, the plot of a gun of the seat's that should lean back; or -1. */
int advice_gun_to_tilt(const Defend *defend, int seat);
/* Each writes a hint, and is false if it has nothing to say. */
bool advice_lesson(char *text, const Defend *defend, const Desk *desk, int seat);
/* Of a flight of the next wave that no gun reaches. */
bool advice_on_gap(char *text, const Defend *defend);
/* At the first site, what a tilt is for, on a gun that has need of one. */
bool advice_on_height(char *text, const Defend *defend, const Desk *desk, Coverage coverage);
bool advice_on_slope(char *text, const Defend *defend, const Desk *desk);

#endif
