/* The line that teaches, in the first three waves, and that later points out only what would lose a
 * wave. */
#ifndef TURRET_ADVICE_H
#define TURRET_ADVICE_H

#include "../rules/rehearsal.h"
#include "desk.h"
#include "outlook.h"

#define ADVICE_SIZE 80
#define TAUGHT_WAVES 3
#define TILT_WAVE 1 /* of the first site, from 0 */

WeaponId advice_weapon_against(BreedId breed);
/* The gun to buy against the wave in hand. */
WeaponId advice_weapon(const Defend *defend);
/* Whether the seat has much scrap, and something to spend it on. */
bool advice_is_hoarding(const Defend *defend, int seat);
/* Whether a tilt that pays is to be taught now, ahead of all else. */
bool advice_teaches_tilt(const Defend *defend, int seat);
/* Works out the tilt that is being taught, or that would hold a wave that was lost; if any. */
TiltTip advice_taught_tilt(const Defend *defend, int seat);
/* Each writes a hint, and is false if it has nothing to say. */
bool advice_lesson(char *text, const Defend *defend, const Desk *desk, int seat,
                   const WaveOutlook *outlook);
bool advice_on_tilt(char *text, const Desk *desk, TiltTip tip);
/* Of a flight of the next wave that no gun reaches. */
bool advice_on_gap(char *text, const Defend *defend);
/* Of raiders that will get through in the rest of a raid; or of such a gap, before an early call.
 */
bool advice_on_threat(char *text, const Defend *defend, const Rehearsal *rest);
/* At the first site, what a tilt is for, on a gun that has need of one. */
bool advice_on_height(char *text, const Defend *defend, const Desk *desk, Coverage coverage);
bool advice_on_slope(char *text, const Defend *defend, const Desk *desk);

#endif
