/* The real program in tmux, as a player meets it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/play.h"
#include "support/test.h"
#include "support/tmux.h"
#include "ttyarcade/saved.h"

TEST_EACH(each_mode_plays_from_the_menu, mode_total())
{
    int number, row = 0;
    const Game *game = mode_at(_i, &number);
    while (games[row] != game)
        row++;
    tmux_start("ttyarcade; echo status $?");
    tmux_expect("Settings");
    for (int i = 0; i < row + number; i++)
        tmux_keys(i < row ? "Down" : "Right");
    char tab[32];
    snprintf(tab, sizeof tab, "[%s]", game->modes[number].name);
    tmux_expect(tab);
    tmux_keys("Enter");
    tmux_expect("p pause");
    tmux_keys("p");
    ck_assert(strstr(tmux_expect("Paused"), "Score ") || !game->modes[number].scored);
    tmux_keys("?");
    tmux_expect("save and leave");
    tmux_keys("Escape");
    tmux_expect("Paused");
    tmux_keys("q");
    tmux_expect("Settings");
    tmux_keys("q");
    tmux_expect("status 0");
}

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

TEST(new_options_do_not_replace_a_save_unasked)
{
    tmux_start("ttyarcade ufo --new; ttyarcade ufo --rounds 3");
    tmux_expect("p pause");
    tmux_keys("q");
    tmux_expect("Your options apply to a new one");
}

TEST(a_small_terminal_pauses_and_the_screen_comes_back)
{
    tmux_start("COLUMNS=80 LINES=24 ttyarcade waypoint --mode patrol");
    tmux_expect("p pause");
    tmux("resize-window -x 40 -y 10");
    tmux_expect("too small");
    tmux("resize-window -x 1 -y 1");
    tmux("resize-window -x 300 -y 80");
    tmux_expect("q quit");
    int x, y;
    const char *screen = tmux_expect("Waypoint");
    tmux_locate(screen, strstr(screen, "Waypoint"), &x, &y);
    ck_assert(x < 10 && y == 0 && strstr(screen, "Paused"));
}

static const char *const screens[][3] = {
    {"ttyarcade waypoint --mode patrol", "p pause", "Paused"},
    {"ttyarcade", "Settings", "Settings"},
    {"ttyarcade host .", "Your name", "Your name"},
};

TEST_EACH(ctrl_z_gives_a_sane_shell_and_fg_redraws, COUNT(screens))
{
    tmux_start(screens[_i][0]);
    tmux_expect(screens[_i][1]);
    tmux_keys("C-z");
    tmux_expect("Stopped");
    tmux_keys("'echo $((6 * 7))x' Enter");
    ck_assert(!strstr(tmux_expect("\n42x\n"), "[0n"));
    ck_assert_str_eq(tmux("display -p '#{mouse_any_flag}#{alternate_on}#{cursor_flag}'").out,
                     "001\n");
    tmux_keys("fg Enter");
    tmux_expect(screens[_i][2]);
}

TEST(a_stopped_game_can_be_killed)
{
    tmux_start("ttyarcade waypoint --mode patrol");
    tmux_expect("p pause");
    tmux_keys("C-z");
    tmux_expect("Stopped");
    tmux_keys("'kill %1; bg; wait %1; echo status $?' Enter");
    tmux_expect("status 143");
}

static const char *const terminals[] = {"vt100", "xterm-unheard-of", "screen", "linux"};

TEST_EACH(odd_terminals_play, COUNT(terminals))
{
    char command[64];
    setenv("ASAN_OPTIONS", "detect_leaks=0", 1); /* ncurses leaks on a TERM that it does not know */
    snprintf(command, sizeof command, "TERM=%s ttyarcade snake; echo status $?", terminals[_i]);
    tmux_start(command);
    tmux_expect("Score 0");
    tmux_keys("Up");
    tmux_expect("Game over");
    tmux_keys("q");
    tmux_expect("status 0");
}

TEST(the_mouse_is_on_only_where_it_is_used)
{
    tmux_start("ttyarcade ufo");
    tmux_expect("p pause");
    ck_assert_str_eq(tmux("display -p '#{mouse_sgr_flag}'").out, "1\n");
    tmux_keys("p");
    tmux_expect("Paused");
    ck_assert_str_eq(tmux("display -p '#{mouse_any_flag}'").out, "0\n");
}

TEST(settings_change_in_the_menu_and_hints_follow)
{
    shell_write(".config/ttyarcade/config", "# mine\nname = Annie\nvolume = 11\n");
    tmux_start("ttyarcade");
    tmux_expect("config: line 3");
    tmux_keys("Up Enter Enter C-h BSpace a Enter Up Enter x");
    tmux_keys("Escape");
    tmux_expect("playing as Anna");
    tmux_keys("Down Enter");
    tmux_expect("p pause  ? help  x quit");
    ck_assert_str_eq(shell("cat .config/ttyarcade/config").out,
                     "# mine\nname = Anna\nvolume = 11\nquit = x\n");
}

TEST(options_from_the_menu_reach_the_game)
{
    tmux_start("ttyarcade");
    tmux_expect("Settings");
    tmux_keys("o Right Enter Up p q");
    tmux_expect("Settings");
    ck_assert_int_eq(shell("grep -q 'speed = 8' .local/share/ttyarcade/*.save").status, 0);
}

TEST(a_damaged_save_is_named_and_kept)
{
    shell_write(".local/share/ttyarcade/snake-classic.save", "format = 99\nend\n");
    tmux_start("ttyarcade snake; echo status $?");
    tmux_expect("snake-classic.save");
    tmux_keys("Up q");
    tmux_expect("status 0");
    ck_assert(strstr(tmux("capture-pane -pJ").out, "from a newer ttyarcade"));
    ck_assert_str_eq(shell("cat .local/share/ttyarcade/snake-classic.save").out,
                     "format = 99\nend\n");
}

static const char *const no_disk[] = {"HOME=/dev/null", "ulimit -f 0;", "unset HOME;"};

TEST_EACH(with_nowhere_to_save_it_plays_and_says_so, COUNT(no_disk))
{
    char command[96];
    snprintf(command, sizeof command, "%s ttyarcade waypoint --mode patrol", no_disk[_i]);
    tmux_start(command);
    tmux_expect("p pause");
    tmux_keys("Right p");
    tmux_expect("cannot save");
    tmux_keys("p");
    tmux_expect_gone("Paused");
}
