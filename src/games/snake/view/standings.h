/* The words of the arena: who is who, who leads, and what has just happened. */
#ifndef SNAKE_STANDINGS_H
#define SNAKE_STANDINGS_H

#include "../rules/arena.h"
#include "painter.h"
#include "primer.h"
#include "skin.h"

const char *arena_name(const View *view, const Melee *melee, int who);
SnakeSkin arena_skin(const View *view, const Melee *melee, int who);
/* The sidebar, and the captions on the board's top and bottom walls. */
void paint_standings(const BoardPainter *painter, const View *view, const SnakeArena *arena,
                     const CoilLesson *lesson);

#endif
