/* Teaches the arena's ways to score, one at a time. */
#ifndef SNAKE_PRIMER_H
#define SNAKE_PRIMER_H

#include "../rules/arena.h"
#include "painter.h"

/* A path round one fruit, which a player among easy bots has until their first coil. */
typedef struct {
    int fruit;  /* its cell */
    int margin; /* cells out from it; 0 if there is no path */
} CoilLesson;

/* Keeps to its fruit for as long as that will do, so that the path does not jump about. */
void lesson_follow(CoilLesson *lesson, const SnakeArena *arena, int seat);
/* On the top wall. False if there is nothing to say just now. */
bool paint_advice(const BoardPainter *painter, const Melee *melee, int seat,
                  const CoilLesson *lesson);

#endif
