/* How a game of `defend` stands, and why it ended. */
#ifndef TURRET_STANDING_H
#define TURRET_STANDING_H

#include "ttyarcade/rules.h"

void standing_status(const void *state, int seat, Status *status);

#endif
