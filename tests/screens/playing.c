/* The real program in tmux, as a player meets it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/play.h"
#include "support/test.h"
#include "support/tmux.h"

TEST_EACH(each_mode_plays_from_the_menu, mode_total())
{
    int number, row = 0;
    const Game *game = mode_at(_i, &number);
    while (games[row] != game)
        row++;
    tmux_start("ttyarcade; echo status $?");
    tmux_expect("Settings");
    int first = 0;
    for (int i = 0; game->modes[i].name; i++)
        first = game->modes[i].featured ? i : first;
    for (int i = 0; i < row + abs(number - first); i++)
        tmux_keys(i < row ? "Down" : number > first ? "Right" : "Left");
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
    tmux_keys("Left o Right Enter Up p q");
    tmux_expect("Settings");
    ck_assert_int_eq(shell("grep -q 'speed = 8' .local/share/ttyarcade/*.save").status, 0);
}

TEST(the_menu_keeps_each_games_mode_and_opens_on_a_game_in_progress)
{
    tmux_start("ttyarcade; ttyarcade");
    tmux_expect("[campaign]");
    tmux_keys("Left Down");
    tmux_expect("[trials]");
    tmux_keys("Up");
    tmux_expect("[classic] campaign");
    tmux_keys("Enter Up p q Right Right");
    tmux_expect("[duel]");
    tmux_keys("q");
    ck_assert(strstr(tmux_expect("[classic] campaign"), "A saved game waits"));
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

TEST(help_shows_a_key_of_another_alphabet)
{
    shell_write(".config/ttyarcade/config", "up = ц\n");
    tmux_start("env LC_ALL=C.UTF-8 ttyarcade snake");
    tmux_expect("to begin");
    tmux_keys("?");
    ck_assert(strstr(tmux_expect("Besides the arrows"), "ц up"));
}
