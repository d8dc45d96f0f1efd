/* A challenge is judged against its par, which comes from what the game's first bot scores. */
#ifndef TTYARCADE_MEDAL_H
#define TTYARCADE_MEDAL_H

#include "ttyarcade/game.h"

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } Medal;
extern const char *const medal_names[MEDAL_GOLD + 1];
extern const int medal_percents[MEDAL_GOLD + 1]; /* of par, that each takes */

Medal medal_for(int score, int par);
/* The least score that earns it. */
int medal_score(Medal medal, int par);
/* Has the bot play that day's challenge through, which takes a few milliseconds. */
int challenge_par(const Game *game, Day day);

#endif
