/* The raiders' side of a battle: they set out, fly, use their tricks, and fall or strike. */
#ifndef TURRET_RAID_H
#define TURRET_RAID_H

#include "defend.h"

#define SHIELD_RADIUS 9.0
#define STALL_TICKS 150 /* for which a raider or lightning stops a gun */

/* The percent of their own speed at which raiders fly just now. */
int raid_speed(const Defend *defend);
/* So much health, as the wave, the crew and the day scale it. */
int raid_toughened(const Defend *defend, int health);
/* Whether the last raider of the wave has set out. */
bool raid_all_sent(const Defend *defend);
/* How many of a breed are under way, or have yet to set out in this wave. */
int raid_remaining(const Defend *defend, BreedId breed);
/* NULL if there is none. */
const Raider *raid_boss(const Defend *defend);
/* Whether there is a Zeppelin that has been holed, and flies low. */
bool raid_boss_is_down(const Defend *defend);
/* Whether something that would do harm is a few seconds from the base. */
bool raid_threatens(const Defend *defend);
/* Whether a raider is so soon to strike that no lock may spare it. */
bool raid_is_urgent(const Defend *defend, const Raider *raider);
void raid_tick(Defend *defend);

#endif
