/* Two terminals in a room, between its games. */
#include <string.h>

#include "support/test.h"
#include "support/tmux.h"

#define NOTE_RELAYS \
    "ttyarcade rooms --json | sed -n 's/.*\"process\":\\([0-9]*\\).*/\\1/p' >>relays"

/* It ends in bob's window. Left alone, their snakes soon hit the wall. */
static void gather(void)
{
    shell_at_end(NOTE_RELAYS "; kill $(cat relays)");
    tmux_start("ttyarcade snake --room fox --name ann");
    tmux_expect("ann sat down");
    shell(NOTE_RELAYS);
    tmux("new-window 'ttyarcade --room fox --name bob'");
    tmux_expect("2 are here");
}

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
}

TEST(someone_who_comes_between_games_waits_for_the_rest)
{
    gather();
    tmux_keys("Space");
    tmux_expect("Space play again");
    tmux("new-window 'ttyarcade --room fox --name cat'");
    tmux_expect("Space play again");
    tmux_keys("Space");
    tmux_expect("You are ready. Waiting for");
}

TEST(a_racer_who_is_out_may_run_again)
{
    gather();
    tmux_keys("Space");
    tmux_expect("Everyone is out");
    tmux_keys("Space");
    ck_assert_msg(!strstr(tmux_expect("Space play again"), "A draw"), "bob's run was longer");
}

TEST(a_still_menu_sees_a_room_open)
{
    shell_at_end(NOTE_RELAYS "; kill $(cat relays)");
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
