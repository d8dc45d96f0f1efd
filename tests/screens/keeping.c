/* The real program in tmux: no slip loses a game, and no game is scored unseen. */
#include <stdlib.h>
#include <string.h>

#include "support/test.h"
#include "support/tmux.h"
#include "ttyarcade/saved.h"

/* A save of Snake with points, which ends within seconds if no key comes. */
static void write_doomed_save(void)
{
    Saved saved = {.request = {.game = games[0], .setup = setup_usual(games[0], 0, 1)}};
    Error error;
    ck_assert(match_start(&saved.match, games[0], &saved.request.setup, &error));
    saved.match.bot = saved.match.mode->rules->bots;
    while (!saved.match.status.score)
        match_run(&saved.match, 1);
    Buffer text = {0};
    ck_assert(saved_write(&saved, &text, &error));
    shell_write(".local/share/ttyarcade/snake-classic.save", text.data);
    free(text.data);
    match_free(&saved.match);
}

TEST(a_finished_game_is_scored_and_one_key_starts_the_next)
{
    write_doomed_save();
    tmux_start("ttyarcade snake --name Zo\xc3\xab");
    tmux_expect("Paused");
    tmux_keys("p");
    tmux_expect("Game over");
    tmux_keys("Enter");
    ck_assert(strstr(tmux_expect_gone("Game over"), "Best"));
    ck_assert(strstr(shell("ttyarcade scores").out, "Zo\xc3\xab"));
    ck_assert_str_eq(shell("ls .local/share/ttyarcade").out, "scores\n");
}

TEST(with_no_key_after_the_end_going_back_is_offered)
{
    write_doomed_save();
    tmux_start("ttyarcade snake");
    tmux_expect("Paused");
    tmux_keys("p");
    tmux_expect("Game over");
    ck_assert(strstr(tmux_expect("go back"), "You hit the wall"));
    ck_assert(strstr(shell("ttyarcade scores").out, "No scores yet"));
    tmux_keys("Space");
    ck_assert(!strstr(tmux_expect("Ready"), "Game over"));
}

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
    write_doomed_save();
    tmux_start("ttyarcade");
    tmux_expect("A saved game waits");
    tmux("send-keys -l 'open it'");
    tmux_expect("Here is your saved game");
}

TEST(a_new_game_is_asked_for_twice)
{
    write_doomed_save();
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
