/* Tracers, beams, bursts and wrecks. */
#ifndef TURRET_BLASTS_H
#define TURRET_BLASTS_H

#include "../rules/defend.h"
#include "chart.h"

/* What goes under the guns and raiders. On a slow link the tracers are left out, and in a throng
 * they move less. */
void blasts_draw_fire(Canvas *canvas, const Chart *chart, const Defend *defend, bool slow,
                      bool throng);
/* What goes over them: smaller and in fewer steps, if it is to be sparing of bytes. */
void blasts_draw_bursts(Canvas *canvas, const Chart *chart, const Defend *defend, bool sparing);
/* A fireball of a radius in rows, at a share of its life. */
void blasts_fireball(Canvas *canvas, Point centre, double radius, double share);

#endif
