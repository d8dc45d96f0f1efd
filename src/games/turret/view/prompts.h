/* The rows of the panel that say what is worth doing in a raid, and what it has paid. */
#ifndef TURRET_PROMPTS_H
#define TURRET_PROMPTS_H

#include "../rules/defend.h"
#include "ttyarcade/canvas.h"

/* Three rows, from y down. Raised stakes take the place of the last. */
void prompts_draw(Canvas *text, int y, const Defend *defend, int seat);

#endif
