/* A public arcade's door and a guest's settings, in a real terminal. */
#include <string.h>

#include "support/test.h"
#include "support/tmux.h"

#define VISITS "export LANG=C.UTF-8; while ttyarcade host arcade; do :; done"

static void answer(const char *question, const char *keys)
{
    tmux_expect(question);
    tmux_keys(keys);
}

TEST(a_name_has_one_owner_and_new_or_returning_is_said)
{
    tmux_start(VISITS);
    answer("Your name", "José Enter");
    answer("is new here", "Enter");
    answer("With no word", "plum Enter");
    answer("You are new here", "y");
    answer("playing as", "q");
    answer("Your name", "JOSÉ Enter");
    answer("Welcome back", "pear Enter");
    answer("not the word", "Plum Enter");
    tmux_expect("playing as Jos");
    ck_assert_str_eq(shell("cat arcade/guests/*/config").out, "watch = yes\n");
}

/* The folders are those that version 1.0 made for "ada" with "plum", and with "pear". */
TEST(two_old_guests_of_one_name_both_keep_their_files)
{
    shell_write("arcade/guests/3abbc0540751d45d/config", "lag = 1\n");
    shell_write("arcade/guests/ae81240bdf9a0dd3/config", "lag = 2\n");
    tmux_start(VISITS);
    answer("Your name", "ada Enter");
    answer("Give your old word", "plum Enter");
    answer("Your saved games are here", "n");
    answer("playing as ada", "q");
    answer("Your name", "ada Enter pear Enter");
    answer("another owner", "Bo Enter pear Enter n");
    tmux_expect("playing as Bo");
    ck_assert_str_eq(shell("cat arcade/guests/*/config | grep lag").out, "lag = 1\nlag = 2\n");
}

TEST(five_wrong_words_end_the_visit)
{
    shell_write("arcade/guests/ada.guest/account", "name = Ada\nword = $6$salt$hash\n");
    tmux_start("ttyarcade host arcade");
    answer("Your name", "ada Enter a Enter b Enter c Enter d Enter e Enter");
    tmux_expect("5 wrong words");
}

TEST(a_guest_who_touches_nothing_is_let_go)
{
    shell_write("arcade/limits", "Idle = 1 # second\r\n");
    tmux_start("ttyarcade host arcade");
    tmux_expect("no key came");
}

TEST(a_guest_with_a_key_sets_a_word_and_binds_any_character)
{
    shell_write("auth", "publickey ssh-ed25519 AAAA\n");
    tmux_start("SSH_USER_AUTH=auth ttyarcade host arcade; ttyarcade host arcade");
    answer("Your name", "Ada Enter Enter Enter");
    answer("playing as Ada", "Up Enter");
    answer("set a new one", "Enter plum Enter Up Enter");
    answer("press a key", "Й");
    tmux_expect_gone("press a key");
    tmux_keys("й й");
    answer("Your name", "Ada Enter plum Enter");
    tmux_expect("playing as Ada");
    ck_assert_str_eq(shell("cat arcade/guests/*/config").out, "watch = no\nquit = й\n");
}
