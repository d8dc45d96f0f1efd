/* The line that teaches, in the first two waves, and that later points out a tilt worth making. */
#ifndef TURRET_ADVICE_H
#define TURRET_ADVICE_H

#include "../rules/tilt.h"
#include "desk.h"

#define ADVICE_SIZE 80

typedef struct {
    int plot; /* or -1, if no tilt would help much */
    TiltAdvice tilt;
} TiltTip;

/* The one of the seat's guns that a tilt would help most against the wave in hand. */
TiltTip advice_tip(const Defend *defend, int seat);
/* The gun to buy against the wave in hand. */
WeaponId advice_weapon(const Defend *defend);
/* Each writes a hint, and is false if it has nothing to say. */
bool advice_lesson(char *text, const Defend *defend, const Desk *desk, int seat);
bool advice_on_tilt(char *text, const Defend *defend, const Desk *desk, TiltTip tip);
bool advice_on_slope(char *text, const Defend *defend, const Desk *desk);

#endif
