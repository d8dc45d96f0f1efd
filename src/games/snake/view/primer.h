/* Teaches the arena's ways to score. */
#ifndef SNAKE_PRIMER_H
#define SNAKE_PRIMER_H

#include "../rules/arena.h"
#include "painter.h"

/* Before the start: a card of pictures, in the half of the pit that the seat's snake is not in. */
void paint_primer(const BoardPainter *painter, const SnakeArena *arena, int seat);
/* In play: the next thing that the seat has yet to try, on the top wall. */
void paint_advice(const BoardPainter *painter, const Melee *melee, int seat);

#endif
