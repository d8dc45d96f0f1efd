/* The row that shows the rockets, the overdrive and the lock in a raid. */
#ifndef TURRET_PROMPTS_H
#define TURRET_PROMPTS_H

#include "../rules/defend.h"
#include "ttyarcade/canvas.h"

#define PROMPT_WIDTH 22 /* of each; the rockets are first */

void prompts_draw(Canvas *line, const Defend *defend, int seat);

#endif
