/* What is won: a cup, medals, and the confetti that goes with them. */
#ifndef SCREENS_PRIZES_H
#define SCREENS_PRIZES_H

#include "ttyarcade/medal.h"

enum { PRIZE_WIDTH = 9, PRIZE_ROWS = 5 };
#define CONFETTI_TIME (2500 * MILLISECOND)

Colour medal_colour(Medal medal);
/* Of a place from 1: a medal's for the first three, and then plain. */
Colour place_colour(int place);
/* Each at the top left of the canvas. */
void prize_draw_cup(Canvas *canvas);
void prize_draw_medal(Canvas *canvas, Medal medal);
/* A meter along the first row that is full at par, with a post in each metal where that medal
 * begins. If there is a second row, the score that each takes stands under its post. */
void prize_draw_track(Canvas *canvas, int score, int par);
/* A shower through the canvas's blanks, so long after it was thrown. By CONFETTI_TIME it has all
 * fallen. */
void prize_draw_confetti(Canvas *canvas, Micros age);

#endif
