/* The real program in tmux: a game is scored once its end has been seen, and not before. */
#include <string.h>

#include "support/play.h"
#include "support/test.h"
#include "support/tmux.h"

TEST(a_finished_game_is_scored_and_one_key_starts_the_next)
{
    play_write_doomed_save();
    tmux_start("ttyarcade snake --name Zo\xc3\xab");
    tmux_expect("Paused");
    tmux_keys("p");
    tmux_expect("Game over");
    tmux_keys("Enter");
    ck_assert(strstr(tmux_expect_gone("Game over"), "Best"));
    ck_assert(strstr(shell("ttyarcade scores").out, "Zo\xc3\xab"));
    ck_assert_str_eq(shell("ls .local/share/ttyarcade").out, "scores\n");
}

TEST(a_click_starts_the_next_game_once_the_clicking_has_stopped)
{
    shell_write("doomed", "[round 1]\nquota = 100\n");
    tmux_start("ttyarcade ufo --rules doomed");
    tmux_click_on("or click to start");
    tmux_expect("Game over");
    shell("sleep 2");
    tmux_click_on("play again");
    tmux_expect("or click to start");
}
