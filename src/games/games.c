/* The list of games, in the menu's order. Each folder defines NAME_game. */
#include "ttyarcade/game.h"

#define EACH_GAME(X) X(snake) X(ufo) X(waypoint) X(turret) X(dice)

#define DECLARE(name) extern const Game name##_game;
#define ADDRESS(name) &name##_game,
#define ONE_MORE(name) +1 // NOLINT(bugprone-macro-parentheses): a term of a sum

EACH_GAME(DECLARE)
const Game *const games[] = {EACH_GAME(ADDRESS) NULL};
const int game_count = 0 EACH_GAME(ONE_MORE);
_Static_assert(0 EACH_GAME(ONE_MORE) <= GAME_MAX, "too many games");
