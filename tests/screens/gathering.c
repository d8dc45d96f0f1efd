/* Two terminals in a room, before its first game. */
#include "gathering.h"

#include "support/test.h"
#include "support/tmux.h"

void gather(void)
{
    tmux_start("ttyarcade snake --room fox --name ann");
    tmux_expect("ann sat down");
    tmux("new-window 'ttyarcade --room fox --name bob'");
    tmux_expect("2 are here");
}

TEST(a_still_menu_sees_a_room_open)
{
    tmux_start("ttyarcade");
    tmux_expect("Space play");
    tmux_keys("t");
    tmux_expect("0 of 5 done");
    tmux("new-window -d 'ttyarcade snake --room fox --name ann'");
    tmux_expect("ann waits to play");
}

TEST(everyone_follows_to_another_game)
{
    gather();
    /* The first relay outlasts its place in the list. */
    shell("ttyarcade rooms --json | grep -o '\"process\":[0-9]*' | cut -d: -f2 >relay");
    shell_at_end("kill $(cat relay)");
    tmux_keys("1");
    tmux_expect("bob: Hello!");
    tmux_keys("g");
    tmux_expect("Everyone comes along");
    tmux_keys("Down Enter");
    tmux("last-window");
    tmux_expect("campaign race  Room fox");
    tmux_expect("2 are here");
    tmux_expect("bob: Hello!");
}
