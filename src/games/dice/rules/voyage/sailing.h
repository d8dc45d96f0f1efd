/* How a voyage begins, how it answers moves and the clock, and how it stands. */
#ifndef DICE_RULES_VOYAGE_SAILING_H
#define DICE_RULES_VOYAGE_SAILING_H

#include "voyage.h"

bool voyage_start(void *state, const Setup *setup, Error *error);
void voyage_move(void *state, const Move *move);
void voyage_tick(void *state, Lag lag);
void voyage_status(const void *state, int seat, Status *status);
Progress *voyage_progress(void *state);

#endif
