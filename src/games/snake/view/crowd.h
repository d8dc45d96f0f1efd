/* The stands round a duel's court. */
#ifndef SNAKE_CROWD_H
#define SNAKE_CROWD_H

#include "painter.h"
#include "skin.h"

typedef enum { CHEER_NONE, CHEER_SOME, CHEER_ALL } Cheer;

/* Those on the first snake's side of the court, or the second's, in its colours. */
void paint_fans(const BoardPainter *painter, int who, const SnakeSkin *skin, Cheer cheer);

#endif
