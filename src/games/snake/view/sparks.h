/* Draws the moments: a meal, a crash, a win. */
#ifndef SNAKE_SPARKS_H
#define SNAKE_SPARKS_H

#include "painter.h"

#define COUNTDOWN_MAX 5

/* Two rings of sparks that fly outwards and fade, for an age of 0 to 2. */
void paint_blast(const BoardPainter *painter, int cell, int age, Colour colour);
/* The sparks and points of a snake's last meal, for a few steps. */
void paint_meal(const BoardPainter *painter, const Meal *meal);
/* All over the board, so many ticks after they began. */
void paint_fireworks(const BoardPainter *painter, int ticks);
/* A digit from 1 to COUNTDOWN_MAX, five rows high and centred on column x. */
void paint_countdown(Canvas *canvas, int x, int y, int digit);

#endif
