/* Teaches the arena's ways to score, one at a time. */
#ifndef SNAKE_PRIMER_H
#define SNAKE_PRIMER_H

#include "../rules/arena.h"
#include "painter.h"

#define LESSONS_MAX 2
#define LESSON_STEPS 120 /* for which one lasts at most */

/* A path round one fruit, which a player among easy bots is shown once or twice, until their
 * first coil. */
typedef struct {
    int fruit;  /* its cell */
    int margin; /* cells out from it; 0 if there is no path */
    int given;  /* how many have begun */
    int began;  /* the step at which the last did */
} CoilLesson;

/* Keeps to its fruit for as long as that will do, so that the path does not jump about. */
void lesson_follow(CoilLesson *lesson, const SnakeArena *arena, int seat);
/* On the top wall. False if there is nothing to say just now. */
bool paint_advice(const BoardPainter *painter, const Melee *melee, int seat,
                  const CoilLesson *lesson);

#endif
