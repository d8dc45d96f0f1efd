/* Draws a boss, what it leaves about, and its health. */
#ifndef SNAKE_BEASTS_H
#define SNAKE_BEASTS_H

#include "painter.h"

#define REELING_STEPS 3 /* for which a boss that is hurt is white */

/* On the floor: the ground that it threatens, and its webs or flames. */
void paint_lair_floor(const BoardPainter *painter);
/* Where it is drawn, which may be on its way through the air or the ground. */
CellBox boss_box(const BoardPainter *painter);
void paint_boss(const BoardPainter *painter);
/* Its large drawing, in shadow until it is met. Returns the next row. */
int paint_boss_poster(Canvas *canvas, int top, BossKind kind, bool met);
/* On the top wall. */
void paint_boss_health(const BoardPainter *painter);

#endif
