/* The cards that fight by themselves: mines, tar, the fighter and lightning. */
#ifndef TURRET_DEVICES_H
#define TURRET_DEVICES_H

#include "defend.h"

#define ROUTE_MINES 2
#define MINE_COUNT (ROUTE_COUNT * ROUTE_MINES)
#define ALL_MINES ((1 << MINE_COUNT) - 1)
#define TAR_STEPS 11

/* The step of its route, mine / ROUTE_MINES, on which one of a seat's mines lies. */
int devices_mine_step(const Defend *defend, int seat, int mine);
/* The first step of a seat's tar on a route. */
int devices_tar_step(const Defend *defend, int seat, int route);
Vec3 devices_plane(const Defend *defend, int seat);
void devices_tick(Defend *defend);

#endif
