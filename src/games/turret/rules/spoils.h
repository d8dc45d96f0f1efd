/* What a kill pays. One that the player had a hand in, by a lock or by overdrive, pays more. */
#ifndef TURRET_SPOILS_H
#define TURRET_SPOILS_H

#include "defend.h"

/* Such a kill, as the value of a BLAST_COUP. */
typedef enum { COUP_LOCK, COUP_OVERDRIVE } Coup;

/* For a raider that has just died, at the hands of an overdriven gun or not. */
void spoils_collect(Defend *defend, const Raider *raider, int seat, bool overdriven);

#endif
