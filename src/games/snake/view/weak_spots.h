/* Draws what a coil must go round to hurt a boss. */
#ifndef SNAKE_WEAK_SPOTS_H
#define SNAKE_WEAK_SPOTS_H

#include "painter.h"

/* Under all else: from each peg to the Spider, and from pole to pole. */
void paint_threads(const BoardPainter *painter);
/* On the floor: pegs, poles, an ember or a hole. */
void paint_weak_spots(const BoardPainter *painter);
/* Over all else: what flies from the ring to a boss that has just been hurt from afar. */
void paint_blow(const BoardPainter *painter);

#endif
