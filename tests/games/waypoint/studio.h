/* A patrol for a file of tests to play, with keys and mouse. */
#ifndef TESTS_WAYPOINT_STUDIO_H
#define TESTS_WAYPOINT_STUDIO_H

#include "games/waypoint/rules/patrol.h"
#include "games/waypoint/view/grip.h"
#include "support/play.h"
#include "support/test.h"

extern const Game waypoint_game;
static Match match;
static Patrol *patrol;
static const Route *route;

static inline void begin(void)
{
    match = play_start(&waypoint_game, "patrol", 1);
    patrol = match.state;
    route = &patrol->editor.now.route;
}

static inline void mouse(InputKind kind, int x, int y, bool right)
{
    play_input(&match, &(Input){.kind = kind, .x = 2 * x, .y = y + 1, .shift = right});
}

static inline void type(const char *keys)
{
    while (*keys)
        play_key(&match, *keys++);
}

#endif
