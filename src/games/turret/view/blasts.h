/* Tracers, beams, bursts and wrecks. */
#ifndef TURRET_BLASTS_H
#define TURRET_BLASTS_H

#include "../rules/defend.h"
#include "chart.h"

/* These two go under the guns and raiders, so that those stay whole. On a slow link the tracers are
 * left out. */
void blasts_draw_fire(Canvas *canvas, const Chart *chart, const Defend *defend, bool slow);
void blasts_draw_kills(Canvas *canvas, const Chart *chart, const Defend *defend, bool slow);
/* What goes over them. */
void blasts_draw_bursts(Canvas *canvas, const Chart *chart, const Defend *defend, bool slow);

#endif
