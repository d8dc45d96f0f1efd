/* What a kill pays. A raider that calls for a lock pays more under one. */
#ifndef TURRET_SPOILS_H
#define TURRET_SPOILS_H

#include "defend.h"

/* For a raider that has just died. */
void spoils_collect(Defend *defend, const Raider *raider, int seat);

#endif
