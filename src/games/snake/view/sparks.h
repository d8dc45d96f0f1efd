/* Draws the moments: a meal, a crash, a win. */
#ifndef SNAKE_SPARKS_H
#define SNAKE_SPARKS_H

#include "painter.h"

#define COUNTDOWN_MAX 5

/* Two rings of sparks that fly outwards and fade, for an age of 0 to 2. */
void paint_blast(const BoardPainter *painter, int cell, int age, Colour colour);
/* The splash of a snake's last meal, and its points if it is to be priced, for a few steps. */
void paint_meal(const BoardPainter *painter, const Meal *meal, bool priced);
/* Warns the first snake while it stands with its nose against something. */
void paint_balk(const BoardPainter *painter);
/* Marks what a snake has hit, with a flash that flies apart as it ages. */
void paint_crash(const BoardPainter *painter, int who, int age);
/* All over the board, so many ticks after they began. */
void paint_fireworks(const BoardPainter *painter, int ticks);
/* A digit from 1 to COUNTDOWN_MAX, five rows high and centred on column x. */
void paint_countdown(Canvas *canvas, int x, int y, int digit);

#endif
