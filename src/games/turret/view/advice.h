/* The line that teaches, in the first two waves, and that later points out only what would lose a
 * wave. */
#ifndef TURRET_ADVICE_H
#define TURRET_ADVICE_H

#include "../rules/tilt.h"
#include "desk.h"

#define ADVICE_SIZE 80
#define TAUGHT_WAVES 2

typedef struct {
    int plot; /* or -1, if no tilt is needed */
    TiltAdvice tilt;
} TiltTip;

/* The one of the seat's guns that a tilt would help most, if that would save hull in the next wave
 * or tell against a boss. */
TiltTip advice_tip(const Defend *defend, int seat);
/* The gun to buy against the wave in hand. */
WeaponId advice_weapon(const Defend *defend);
/* Whether the seat has much scrap, and something to spend it on. */
bool advice_is_hoarding(const Defend *defend, int seat);
/* Each writes a hint, and is false if it has nothing to say. */
bool advice_lesson(char *text, const Defend *defend, const Desk *desk, int seat);
bool advice_on_tilt(char *text, const Defend *defend, const Desk *desk, TiltTip tip);
/* Of a flight of the next wave that no gun reaches. */
bool advice_on_gap(char *text, const Defend *defend);
bool advice_on_slope(char *text, const Defend *defend, const Desk *desk);

#endif
