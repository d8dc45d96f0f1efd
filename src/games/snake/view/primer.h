/* Teaches the arena's ways to score. */
#ifndef SNAKE_PRIMER_H
#define SNAKE_PRIMER_H

#include "../rules/arena.h"
#include "painter.h"

/* Before the start: a card of pictures, wherever it hides least. */
void paint_primer(const BoardPainter *painter, const SnakeArena *arena, int seat);
/* In play: the next thing that the seat has yet to try, on the top wall. */
void paint_advice(const BoardPainter *painter, const Melee *melee, int seat);

#endif
