/* Two terminals in a room, between its games. */
#include <string.h>

#include "gathering.h"
#include "support/test.h"
#include "support/tmux.h"

TEST(the_next_game_waits_until_all_are_ready)
{
    gather();
    tmux_keys("Space");
    tmux_expect("Space play again");
    tmux("last-window");
    tmux_expect("Space play again");
    tmux_keys("Space");
    tmux_expect("You are ready. Waiting for bob");
    tmux("last-window");
    tmux_expect("ann is ready to play again");
    ck_assert(strstr(shell("ttyarcade rooms --json").out, "\"phase\":\"over\""));
    tmux_keys("Enter");
    tmux("last-window");
    tmux_expect("Space play again");

    /* So does someone who comes between games. */
    tmux("new-window 'ttyarcade --room fox --name cat'");
    tmux_expect("Space play again");
    tmux_keys("Space");
    tmux_expect("You are ready. Waiting for");
}
