/* What the tests of all modes share. */
#ifndef TESTS_GAMES_DICE_HELPERS_H
#define TESTS_GAMES_DICE_HELPERS_H

#include <string.h>

#include "support/play.h"
#include "support/test.h"
#include "support/tmux.h"

static inline void click_on(Match *match, const char *text)
{
    const char *screen = play_screen(match), *place = strstr(screen, text);
    EXPECT(place);
    int x, y;
    tmux_locate(screen, place, &x, &y);
    Input input = input_click(x, y);
    play_input(match, &input);
}

#endif
