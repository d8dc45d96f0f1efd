/* A game of `defend` whose waves are those of sites.c, so that a test can name them. */
#ifndef TURRET_WRITTEN_H
#define TURRET_WRITTEN_H

#include "games/turret/rules/course.h"
#include "support/play.h"

#define AMPLE_HULL 1000 /* with which no wave is fatal */

extern const Game turret_game;

static inline Match start_as_written(void)
{
    Match match = play_start(&turret_game, "defend", 1);
    ((Defend *)match.state)->varied = false;
    defend_survey(match.state);
    match_refresh(&match);
    return match;
}

/* To a window that has the panel. */
static inline void enlarge(Match *match)
{
    match->view.width = 2 * FIELD_WIDTH;
    match->view.height = 2 * FIELD_HEIGHT;
}

#endif
