/* The words on and around the board in classic, campaign and duel. */
#ifndef SNAKE_CAPTIONS_H
#define SNAKE_CAPTIONS_H

#include "../rules/game.h"
#include "painter.h"
#include "skin.h"

void paint_captions(const BoardPainter *painter, const View *view, const SnakeGame *game);
const char *duellist_name(const View *view, const SnakeGame *game, int who);
/* In segments, over the other snake. */
int duel_lead(const SnakeWorld *world, int who);
/* How this view tells a game's snakes apart. */
SnakeSkin game_skin(const View *view, const SnakeGame *game, int who);

#endif
