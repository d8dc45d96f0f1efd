/* The plots that take a gun, and which of them suit a weapon against the wave in hand. The flights
 * that got through its rehearsal count most. */
#ifndef TURRET_PLOTS_H
#define TURRET_PLOTS_H

#include "../rules/rehearsal.h"
#include "chart.h"

int plots_best(const Defend *defend, WeaponId weapon, const Rehearsal *rehearsal);
/* Marks them all faintly, and the best few boldly. */
void plots_draw(Canvas *canvas, const Chart *chart, const Defend *defend, WeaponId weapon,
                const Rehearsal *rehearsal);

#endif
