/* The base that is defended: a fort, a town or a ship. */
#ifndef TURRET_HOME_H
#define TURRET_HOME_H

#include "../rules/defend.h"
#include "chart.h"

/* It burns if it has been struck. */
void home_draw(Canvas *canvas, const Chart *chart, const Defend *defend);

#endif
