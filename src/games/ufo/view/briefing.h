/* What the player is told of the things that fly: before the round that brings them, and in that
 * round while they are up, until the player has shown the knack. */
#ifndef UFO_BRIEFING_H
#define UFO_BRIEFING_H

#include "../rules/round.h"

#define NEWS_MAX 3

/* Lists what the round has that those before it did not, a line each. Returns how many. */
int ufo_round_news(const Trials *trials, int round, const char *news[NEWS_MAX]);
/* The line for the most dangerous kind that is up and still new to the player; or NULL. */
const char *ufo_round_warning(const Trials *trials);
/* The name of the set piece that is up, and how to make the most of it; or NULL. */
const char *ufo_round_banner(const Trials *trials);

#endif
