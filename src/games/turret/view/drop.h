/* A supply drop: its three cards over the battle, and the names of those that were taken. */
#ifndef TURRET_DROP_H
#define TURRET_DROP_H

#include "desk.h"
#include "ttyarcade/view.h"

/* The cards come up by themselves between waves. In a raid they wait to be asked for. */
bool drop_is_open(const Desk *desk, const Defend *defend, int seat);
void drop_draw(Canvas *canvas, const View *view, const Desk *desk, const Defend *defend);
/* For input while it is open: the order to take a card, or one of no kind. */
Move drop_interpret(Desk *desk, const View *view, const Input *input);
/* The seat's cards, on the battle's bottom row, which any news will cover. */
void drop_draw_list(Canvas *battle, const Defend *defend, int seat);

#endif
