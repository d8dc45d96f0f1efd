/* A player's moves in `defend`. */
#ifndef TURRET_ORDERS_H
#define TURRET_ORDERS_H

#include "defend.h"

#define OVERDRIVE_TICKS (3 * TICK_RATE)
#define OVERDRIVE_HEAT (8 * TICK_RATE)

Move order(OrderKind kind, int first, int second);
/* Locks the foremost raider of the next breed down from the lock's, so that a swarm is one stop. */
Move order_next_lock(const Defend *defend, int seat);
/* Why that seat cannot give the order now, in up to 44 columns; NULL if it can. */
const char *order_refusal(const Defend *defend, int seat, const Move *move);
/* Rules.move: a refused order does nothing. */
void order_carry_out(void *state, const Move *move);

#endif
