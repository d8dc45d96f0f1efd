/* The rows of the panel that show the lock and the overdrive in a raid, and what locks have paid.
 */
#ifndef TURRET_PROMPTS_H
#define TURRET_PROMPTS_H

#include "../rules/defend.h"
#include "ttyarcade/canvas.h"

/* Three rows, from y down. Raised stakes take the place of the last. */
void prompts_draw(Canvas *text, int y, const Defend *defend, int seat);

#endif
