/* Setting scenes for the arena's tests. */
#ifndef TESTS_SNAKE_ARENA_KIT_H
#define TESTS_SNAKE_ARENA_KIT_H

#include "games/snake/rules/arena.h"
#include "kit.h"

Melee *arena_melee(const Match *match);
/* A room with that twist, not yet begun, whose seats are all empty. */
Match arena_room(ArenaTwist twist);
/* A room under way on a plain board, with no fruit or bots, and no snake yet. */
Match arena_empty(void);
/* Seats a person, whose snake lies straight behind its head. */
Snake *arena_lay(Match *match, int seat, int head, Direction heading, int length);
void arena_steps(Match *match, int steps);

#endif
