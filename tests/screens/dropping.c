/* The real program on a bare line: signals, hang-ups, silence, and what is left behind. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>

#include "support/pty.h"
#include "support/shell.h"
#include "support/test.h"

#define PATROL "exec '" PROGRAM "' waypoint --mode patrol"
#define SAVE ".local/share/ttyarcade/waypoint-patrol.save"

/* Returns once the program has had answers and has ticked. */
static Pty start(const char *command)
{
    Pty pty = pty_start(command, 80, 24);
    ck_assert_msg(pty_await(&pty, "quit"), "%s", pty.out.data);
    int enough = pty.wire.asked + 6;
    while (strstr(command, "patrol") && !strstr(pty.out.data, "Paused") &&
           pty.wire.answered < enough)
        EXPECT(pty_pump(&pty, term_now() + SECOND));
    return pty;
}

static void await_file(Pty *pty, const char *path)
{
    while (shell("test -f %s", path).status)
        pty_run(pty, 50 * MILLISECOND);
}

static void expect_offered(void)
{
    Pty pty = pty_start(PATROL, 80, 24);
    ck_assert(pty_await(&pty, "saved game"));
    pty_hang_up(&pty);
}

static const int signals[] = {SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGSEGV, SIGABRT};

TEST_EACH(every_way_out_restores_the_terminal, COUNT(signals))
{
    Pty pty = start("ulimit -c 0; " PATROL);
    pty_forget(&pty);
    kill(pty.pid, signals[_i]);
    ck_assert(pty_await(&pty, "\033[?1049l"));
    ck_assert(strstr(pty.out.data, "\033[?1000l") && strstr(pty.out.data, "\033[?25h"));
    pty_run(&pty, 30 * SECOND);
    struct termios modes;
    ck_assert(!tcgetattr(pty.master, &modes) && modes.c_lflag & ICANON && modes.c_oflag & OPOST);
    int status = pty_finish(&pty);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == signals[_i]);
    if (signals[_i] != SIGSEGV && signals[_i] != SIGABRT)
        expect_offered();
}

static const char *const hang_ups[] = {PATROL, "trap '' HUP; " PATROL};

TEST_EACH(a_hang_up_saves_and_ends, COUNT(hang_ups))
{
    Pty pty = start(hang_ups[_i]);
    pty_hang_up(&pty);
    expect_offered();
}

static const char *const screens[] = {"s",   "?",  "o",   "t ", "wwww ", "www ",
                                      "ww ", "w ", "w  ", " p", " ?"};

TEST_EACH(a_hang_up_ends_every_screen, COUNT(screens))
{
    Pty pty = start("trap '' HUP; exec '" PROGRAM "'");
    pty_forget(&pty);
    pty_type(&pty, screens[_i]);
    ck_assert(pty_await(&pty, "\033["));
    int status = pty_hang_up(&pty);
    ck_assert(status == 0 || WTERMSIG(status) == SIGHUP);
}

TEST(an_autosave_covers_a_kill)
{
    Pty pty = start(PATROL);
    await_file(&pty, SAVE);
    kill(pty.pid, SIGKILL);
    pty_finish(&pty);
    expect_offered();
}

TEST(a_silent_link_pauses_and_its_process_never_overwrites_later_play)
{
    Pty old = start(PATROL);
    old.wire.silent = true;
    await_file(&old, SAVE);

    Pty new = start(PATROL);
    ck_assert(pty_await(&new, "saved game"));
    pty_type(&new, " \033[Cq");
    ck_assert_int_eq(pty_finish(&new), 0);
    shell("cp " SAVE " later");

    old.wire.silent = false;
    ck_assert(pty_await(&old, "quiet"));
    pty_type(&old, " \033[D");
    ck_assert(pty_await(&old, "another terminal"));
    pty_hang_up(&old);
    ck_assert_int_eq(shell("cmp later " SAVE).status, 0);
}

/* The wall is under a second away, so the snake dies before the silence is known. */
TEST(a_death_that_the_player_never_saw_is_undone)
{
    Pty pty = start("exec '" PROGRAM "' snake --speed 10");
    pty_serve(&pty, term_now());
    pty.wire.silent = true;
    pty_type(&pty, "w");
    await_file(&pty, ".local/share/ttyarcade/snake-classic.save");
    pty_hang_up(&pty);
    pty = start("exec '" PROGRAM "' snake");
    ck_assert(pty_await(&pty, "saved game"));
    ck_assert_str_eq(shell("ttyarcade scores; grep ^ticks .local/share/ttyarcade/*.save").out,
                     "No scores yet.\nticks = 0\n");
    pty_hang_up(&pty);
}

TEST(no_answer_leaks_into_the_shell)
{
    Pty pty = pty_start(
        "'" PROGRAM "' waypoint --mode patrol; echo gone; read -r line; echo \"[$line]\"", 80, 24);
    pty.wire.round_trip = 300 * MILLISECOND;
    while (pty.wire.answered < 10)
        EXPECT(pty_pump(&pty, term_now() + SECOND));
    pty_type(&pty, "q");
    ck_assert(pty_await(&pty, "gone"));
    ck_assert_int_eq(pty.wire.answered, pty.wire.asked);
    pty_type(&pty, "typed\r");
    ck_assert(pty_await(&pty, "[typed]"));
    pty_finish(&pty);
}

TEST(a_demo_stores_nothing_and_asks_for_few_answers)
{
    Pty pty = start("exec '" PROGRAM "' turret --mode range --demo");
    int frames = 0;
    for (long bytes = 0; frames < 60; bytes = pty.wire.bytes) {
        EXPECT(pty_pump(&pty, term_now() + SECOND));
        frames += pty.wire.bytes != bytes;
    }
    int asked = pty.wire.asked;
    pty_run(&pty, SECOND);
    ck_assert_int_lt(pty.wire.asked - asked, 25);
    pty_type(&pty, "q");
    ck_assert_int_eq(pty_finish(&pty), 0);
    ck_assert_int_ne(shell("test -e .local").status, 0);
}

TEST(no_answer_leaks_after_a_frozen_link_thaws)
{
    Pty pty =
        start("'" PROGRAM "' waypoint --mode patrol; echo gone; read -r line; echo \"[$line]\"");
    pty.wire.silent = true;
    await_file(&pty, SAVE);
    pty_type(&pty, "q");
    pty_run(&pty, 100 * MILLISECOND);
    pty.wire.silent = false;
    ck_assert(pty_await(&pty, "gone"));
    pty_serve(&pty, NEVER - 1);
    pty_type(&pty, "typed\r");
    ck_assert(pty_await(&pty, "[typed]"));
    pty_finish(&pty);
}

TEST(a_terminal_that_never_answers_plays_to_the_end)
{
    Pty pty = pty_start("NO_COLOR=1 exec '" PROGRAM "' snake", 80, 24);
    pty.wire.silent = true;
    ck_assert(pty_await(&pty, "quit"));
    pty_type(&pty, "\023w"); /* Ctrl-S must not stop the output */
    ck_assert(pty_await(&pty, "Game over"));
    ck_assert(!strstr(pty.out.data, "\033[32m") && !strstr(pty.out.data, "\033[?1000h"));
    pty_type(&pty, "q");
    ck_assert_int_eq(pty_finish(&pty), 0);
}

static const char *const useless[] = {"TERM=dumb;", "unset TERM;"};

TEST_EACH(a_useless_terminal_gets_the_cure, COUNT(useless))
{
    setenv("SETUP", useless[_i], 1);
    Pty pty = pty_start("eval \"$SETUP exec '" PROGRAM "'\"", 80, 24);
    ck_assert(pty_await(&pty, "\n"));
    ck_assert(strstr(pty.out.data, "ssh -t") && !strchr(pty.out.data, '\033'));
    ck_assert_int_eq(WEXITSTATUS(pty_finish(&pty)), 1);
}

#ifdef __linux__
static long count_in(const Pty *pty, const char *file, const char *name)
{
    return strtol(shell("sed -n 's/^%s://p' /proc/%d/%s", name, pty->pid, file).out, NULL, 10);
}

TEST(a_paused_game_neither_wakes_nor_writes)
{
    Pty pty = start(PATROL);
    pty_type(&pty, "p");
    ck_assert(pty_await(&pty, "Paused"));
    long wakes = -1, bytes = -1;
    for (int tries = 0; wakes != count_in(&pty, "status", "voluntary_ctxt_switches"); tries++) {
        ck_assert_int_lt(tries, 5);
        wakes = count_in(&pty, "status", "voluntary_ctxt_switches");
        bytes = pty.wire.bytes;
        pty_run(&pty, 1200 * MILLISECOND);
    }
    ck_assert_int_eq(pty.wire.bytes, bytes);
    pty_hang_up(&pty);
}
#endif

static const char *const odd_windows[][2] = {
    {"djgpp204", "250"}, {"vt52", "24"}, {"xterm-256color", "2000"}};

TEST_EACH(no_terminal_or_size_blocks_it_and_a_frame_is_bounded, COUNT(odd_windows))
{
    setenv("KIND", odd_windows[_i][0], 1);
    int rows = (int)strtol(odd_windows[_i][1], NULL, 10);
    Pty pty = pty_start("TERM=$KIND exec '" PROGRAM "' snake", max_int(rows, 300), rows);
    ck_assert(pty_await(&pty, "quit"));
    ck_assert_int_lt(pty.wire.bytes, 200000);
    kill(pty.pid, SIGTERM);
    ck_assert_int_eq(WTERMSIG(pty_finish(&pty)), SIGTERM);
}

TEST(many_requests_to_redraw_are_answered_by_few)
{
    Pty pty = start("exec '" PROGRAM "' snake");
    pty_forget(&pty);
    for (int i = 0; i < 50; i++)
        pty_type(&pty, "\014");
    pty_type(&pty, "p");
    ck_assert(pty_await(&pty, "Paused") && pty_await(&pty, "\033[2J"));
    int clears = 0;
    for (const char *at = pty.out.data; (at = strstr(at, "\033[2J")); at++)
        clears++;
    ck_assert_int_lt(clears, 10);
    pty_hang_up(&pty);
}

TEST(the_bell_rings_only_when_asked_for)
{
    Pty loud = start("exec '" PROGRAM "' dice --sound --seed 1");
    pty_type(&loud, " ");
    ck_assert(pty_await(&loud, "\a"));
    pty_hang_up(&loud);

    Pty quiet = start("exec '" PROGRAM "' dice --seed 1");
    pty_type(&quiet, " ");
    for (int enough = quiet.wire.answered + 30;
         quiet.wire.answered < enough && pty_await(&quiet, "\033[5n");) {
        ck_assert(!strchr(quiet.out.data, '\a'));
        pty_forget(&quiet);
    }
    pty_hang_up(&quiet);
}
