/* What the player is told of the things that fly: before the round that brings them, and in a key
 * while they are up. */
#ifndef UFO_BRIEFING_H
#define UFO_BRIEFING_H

#include "../rules/round.h"
#include "ttyarcade/canvas.h"

#define NEWS_MAX 3

/* Lists what the round has that those before it did not, a line each. Returns how many. */
int ufo_round_news(const Trials *trials, int round, const char *news[NEWS_MAX]);
/* Names the kinds in the trial that is under way, as many as fit the row. */
void ufo_draw_key(Canvas *row, const Trials *trials);

#endif
