/* The start of each game in a relay's room. */
#ifndef LIVE_OPENING_H
#define LIVE_OPENING_H

#include "relay.h"

/* For the seats from 0 up that are taken, with a bot for a player who is alone. */
void opening_start(Relay *relay);
/* A new run for that seat of a race. Its luck is new, as the old could be foreseen. */
void opening_retry(Relay *relay, int seat);

#endif
