/* The real program in tmux: no slip loses a game. */
#include <string.h>

#include "support/play.h"
#include "support/test.h"
#include "support/tmux.h"

static const char *const pastes[] = {"send-keys -l 'open it'", "send-keys -l 'pny '",
                                     "send-keys -l 'quick brown foxes jump'",
                                     "set-buffer 'p ny open any' \\; paste-buffer -p"};

TEST_EACH(no_paste_destroys_a_game, COUNT(pastes))
{
    tmux_start("ttyarcade waypoint --mode patrol --seed 4242; ttyarcade waypoint --mode patrol; "
               "echo status $?");
    tmux_expect("p pause");
    tmux_keys("Right Space q");
    tmux_expect("saved game");
    tmux_keys("Space");
    tmux_expect("Ready");
    tmux_expect_gone("Ready");
    tmux(pastes[_i]);
    tmux_keys("Right Space q");
    tmux_expect("status 0");
    ck_assert_int_eq(shell("grep -q '^seed = 4242' .local/share/ttyarcade/*.save").status, 0);
}

TEST(no_paste_at_the_menu_destroys_a_game)
{
    play_write_doomed_save();
    tmux_start("ttyarcade");
    tmux_expect("A saved game waits");
    tmux("send-keys -l 'open it'");
    tmux_expect("Here is your saved game");
}

TEST(a_new_game_is_asked_for_twice)
{
    play_write_doomed_save();
    tmux_start("ttyarcade snake");
    tmux_expect("Paused");
    tmux_keys("n");
    tmux_expect("Give this game up");
    shell("sleep 0.5");
    tmux_keys("y");
    tmux_expect("Score 0");
}

TEST(drumming_on_the_fire_key_leaves_the_result_up)
{
    tmux_start("ttyarcade snake");
    tmux_expect("Score 0");
    for (int taps_after = 0; taps_after < 3; shell("sleep 0.6")) {
        bool over = strstr(tmux_screen(), "Game over");
        ck_assert(over || !taps_after);
        taps_after += over;
        tmux_keys("Space");
    }
    ck_assert(strstr(tmux_screen(), "Game over"));
}

TEST(a_saved_game_is_offered_paused_and_counted_into)
{
    tmux_start("ttyarcade waypoint --mode patrol; ttyarcade waypoint --mode patrol");
    tmux_expect("p pause");
    tmux_keys("Right q");
    ck_assert(strstr(tmux_expect("saved game"), "Paused"));
    tmux_keys("Space");
    tmux_expect("Ready");
    tmux_expect_gone("Ready");
}

TEST(a_saved_game_with_no_clock_just_opens)
{
    tmux_start("ttyarcade dice --new; echo status $?; read line; ttyarcade dice");
    tmux_expect("p pause");
    tmux_keys("q");
    tmux_expect("status 0");
    tmux_keys("Enter");
    tmux_expect("p pause");
    tmux_keys("7d12");
    ck_assert(!strstr(tmux_expect("7d12"), "Paused"));
}

TEST(new_options_do_not_replace_a_save_unasked)
{
    tmux_start("ttyarcade ufo --new; ttyarcade ufo --rounds 3");
    tmux_expect("p pause");
    tmux_keys("q");
    tmux_expect("Your options apply to a new one");
}
