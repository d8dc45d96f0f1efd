/* The bots of every mode. */
#ifndef WAYPOINT_BOTS_H
#define WAYPOINT_BOTS_H

#include "../flight/route.h"
#include "ttyarcade/rules.h"

typedef struct {
    int rest;    /* ticks until its next key */
    bool seated; /* it has looked at this map */
    Spot hand;   /* where its cursor would be */
    Route plan;  /* the loop that the planner is laying */
    bool tried;  /* it has flown that */
} PilotMind;

typedef struct {
    int rest; /* ticks until its next key */
} HunterMind;

extern const Bot courier_bots[], patrol_bots[], hunt_bots[];

/* Moves the hand as one arrow key would, so that a bot takes as long as a player. False if it is
 * there already. */
bool hand_towards(Spot *hand, Spot spot);

#endif
