/* Setting scenes for Snake's tests. */
#ifndef TESTS_SNAKE_KIT_H
#define TESTS_SNAKE_KIT_H

#include "games/snake/rules/food.h"
#include "games/snake/rules/game.h"
#include "games/snake/rules/step.h"
#include "games/snake/rules/terrain.h"
#include "support/play.h"
#include "support/test.h"

#define STEP 6 /* ticks, at the usual speed */

extern const Game snake_game;

SnakeGame *kit_game(const Match *match);
SnakeWorld *kit_world(const Match *match);
Snake *kit_snake(const Match *match, int who);

Match kit_start(const Setup *setup);
/* Classic on a level file, not yet begun. */
Match kit_level(const char *text);
/* Classic, begun, with its one fruit out of the way in a corner. */
Match kit_classic(void);
/* In a lair, not yet begun, with a coin from its maze. */
Match kit_lair(BossKind kind);
/* A step for each of the letters u, d, l and r. */
void kit_follow(Match *match, const char *route);
/* Takes away the fruit and puts one here. */
void kit_fruit(Match *match, int cell);
void kit_steps(Match *match, int steps);
/* Eats a fruit that is put straight ahead. */
void kit_feed(Match *match);
/* How often a character is drawn. */
int kit_count(Match *match, char glyph);

#endif
