/* What flies and bursts in a rescue: shells, strings of TNT, and their flares. */
#ifndef TURRET_ORDNANCE_H
#define TURRET_ORDNANCE_H

#include "rescue.h"

#define ORDNANCE_KEG_TICKS 200 /* from one string to the next */

/* Puts up a string at the current mooring. */
void ordnance_moor(Rescue *rescue);
void ordnance_launch(Rescue *rescue, RescueShell shell);
/* Also scores the points. */
void ordnance_flare(Rescue *rescue, FlareKind kind, Vec3 place, int points);
void ordnance_tick(Rescue *rescue);

/* A tick later. */
Vec3 ordnance_drifted(Vec3 place, Vec3 velocity);
/* How far a shell would fly along a unit vector before a stack, the sea or the edge stopped it. */
double ordnance_reach(const Rescue *rescue, Vec3 from, Vec3 way);
/* Whether it would hit a helicopter that stayed at that place. */
bool ordnance_crosses(const Rescue *rescue, Vec3 from, Vec3 way, Vec3 place);
/* The nearest place on the grid that is in line with a gun and the TNT; or else the goal. */
Vec3 ordnance_bait(const Rescue *rescue, Vec3 near);

#endif
