/* Draws a boss, what it leaves about, and its health. */
#ifndef SNAKE_BEASTS_H
#define SNAKE_BEASTS_H

#include "painter.h"

/* On the floor: the ground that it threatens, and its webs or flames. */
void paint_lair_floor(const BoardPainter *painter);
void paint_boss(const BoardPainter *painter);
/* Its large drawing, in shadow until it is met. Returns the next row. */
int paint_boss_poster(Canvas *canvas, int top, BossKind kind, bool met);
/* On the top wall. */
void paint_boss_health(const BoardPainter *painter);

#endif
