/* The real program, sockets and relay, in the windows of one tmux. */
#include <stdio.h>
#include <string.h>

#include "support/test.h"
#include "support/tmux.h"

#define RELAYS "$(ttyarcade rooms --json | sed -n 's/.*\"process\":\\([0-9]*\\).*/\\1/p')"
#define ROOM_FILES "find . -name 'room-*'"

static void first_window(const char *command)
{
    shell_at_end("kill " RELAYS);
    tmux_start(command);
}

static void next_window(const char *command)
{
    char keys[256];
    tmux("new-window \"PS1='ready> ' sh -i\"");
    tmux_expect("ready>");
    snprintf(keys, sizeof keys, "'%s' Enter", command);
    tmux_keys(keys);
}

static void await(const char *condition)
{
    Ran ran = shell("for try in $(seq 400); do %s && exit; sleep 0.05; done;"
                    "ttyarcade rooms; false",
                    condition);
    ck_assert_msg(!ran.status, "never: %s\n%s", condition, ran.out);
}

static void start_yacht(void)
{
    first_window("ttyarcade dice --mode yacht --room Fox --name ann");
    tmux_expect("Wait for a friend");
    next_window("ttyarcade --room fox --name bob");
    tmux_expect("2 are here");
    tmux_keys("Space");
    tmux_expect("Turn 1");
}

TEST(two_terminals_of_one_account_meet_through_the_menu_and_talk)
{
    first_window("ttyarcade snake --mode duel --room fox --name ann");
    tmux_expect("ann sat down");
    ck_assert(strstr(shell("ttyarcade rooms").out, "fox: snake duel"));
    next_window("ttyarcade --name bob");
    tmux_expect("1 here");
    tmux_expect("ann waits to play Snake duel");
    tmux_keys("i");
    tmux_expect("2 are here");
    tmux_keys("/ 'quit? {act} p' Enter");
    tmux("last-window");
    tmux_expect("bob: quit? {act} p");
    ck_assert(strstr(shell("ttyarcade rooms --json").out, "\"players\":[\"ann\",\"bob\"]"));
}

static void walk_into_the_lobby(const char *name)
{
    char keys[64];
    snprintf(keys, sizeof keys, "%s Enter", name);
    tmux_expect("Your name");
    tmux_keys(keys);
    tmux_expect("is new here");
    tmux_keys("plum Enter");
    tmux_expect("You are new here");
    tmux_keys("y");
    tmux_expect("playing as");
    tmux_keys("Up Up Up Up Enter");
}

TEST(guests_of_a_hosted_arcade_meet_in_its_arena)
{
    shell_at_end("export TTYARCADE_BOARD=arcade/rooms; kill " RELAYS);
    tmux_start("ttyarcade host arcade");
    walk_into_the_lobby("ann");
    tmux_expect("Enter open a room");
    next_window("ttyarcade host arcade");
    walk_into_the_lobby("bob");
    tmux_expect("2 here");
    tmux_keys("Enter");
    tmux_expect("Score 0");
    tmux("last-window");
    tmux_expect("Enter join");
    tmux_keys("Enter");
    tmux_expect("Score 0");
    ck_assert(strstr(shell("ttyarcade rooms --board arcade/rooms").out, "2 of 8 seats: bob, ann"));
}

TEST(a_room_is_taken_up_again_when_its_relay_is_killed)
{
    start_yacht();
    shell("kill -KILL " RELAYS);
    tmux_expect("relay has stopped");
    tmux_keys("Enter");
    tmux_expect_gone("relay has stopped");
    await("ttyarcade rooms | grep -q 'playing.*ann, bob'");
    tmux("last-window");
    tmux_expect_gone("relay has stopped");
    ck_assert_str_eq(shell(ROOM_FILES " | wc -l | tr -d ' '").out, "2\n");
}

TEST(a_room_is_watched_from_the_side_of_the_player_who_is_named)
{
    start_yacht();
    next_window("ttyarcade watch BOB");
    tmux_expect("Watching bob");
    tmux_keys("Tab");
    tmux_expect("Watching ann");
    ck_assert(strstr(shell("ttyarcade rooms").out, "1 watching"));
}

TEST(a_race_in_a_large_window_shows_the_rival_and_the_chat)
{
    first_window("ttyarcade ufo --room fox --name ann");
    tmux_expect("ann sat down");
    tmux("resize-window -x 160 -y 48");
    tmux_expect("Space start");
    tmux_keys("Space");
    tmux_expect("|- #1 A bot 0");
    tmux_expect(" Chat ");
    tmux("resize-window -x 80 -y 24");
    tmux_expect_gone(" Chat ");
}

TEST(a_race_begins_without_another_key)
{
    first_window("ttyarcade snake --room fox --name ann");
    tmux_expect("Space start");
    tmux_keys("Space");
    tmux_expect("You hit the wall");
    tmux_expect("A bot wins");
}

TEST(a_game_with_others_is_not_left_by_one_slip)
{
    first_window("ttyarcade dice --mode yacht --room fox --name ann");
    tmux_expect("ann sat down");
    next_window("ttyarcade --room fox --name bob");
    tmux_expect("2 are here");
    tmux_keys("Space");
    tmux_expect_gone("2 are here");
    tmux_keys("q");
    tmux_expect("q again to leave");
    tmux_keys("Left");
    tmux_expect_gone("q again to leave");
    tmux_keys("q q");
    await("! ttyarcade rooms | grep -q bob");
}

TEST(a_race_on_a_challenge_starts_every_clock)
{
    first_window("ttyarcade waypoint --room fox --name ann");
    tmux_expect("Space start");
    tmux_keys("Space");
    tmux_expect("2:5");
}

TEST(a_room_works_under_a_long_path_and_leaves_nothing_behind)
{
    shell("mkdir -p $(printf '%%0150d' 0)/board");
    shell_at_end("export TTYARCADE_BOARD=$(echo 0*/board); kill " RELAYS);
    tmux_start("ttyarcade ufo --room fox --board 0*/board");
    tmux_expect("sat down");
    tmux_keys("q");
    tmux_expect("ready>");
    shell("export TTYARCADE_BOARD=$(echo 0*/board); kill " RELAYS);
    await("test -z \"$(" ROOM_FILES ")\"");
}

TEST(a_solo_game_is_listed_and_shown_only_if_its_player_allows)
{
    first_window("for n in 1 2; do ttyarcade snake --name ann; done");
    tmux_expect("Score 0");
    ck_assert_str_eq(shell("ttyarcade rooms --json").out, "[]\n");
    Ran ran = shell("ttyarcade watch ann");
    ck_assert(ran.status == 1 && strstr(ran.err, "no player who can be watched"));
    shell_write(".config/ttyarcade/config", "watch = yes\n");
    tmux_keys("q");
    await("ttyarcade rooms | grep -q 'ann is playing snake'");

    next_window("ttyarcade watch ann");
    tmux_expect("Watching ann");
    tmux("last-window");
    tmux_expect("1 watching");
    tmux_keys("Space");
    tmux("last-window");
    tmux_expect("Game over");
    tmux("send-keys -t :0 q");
    tmux_expect("ann has stopped playing");
    await("test -z \"$(" ROOM_FILES ")\"");
}

TEST(a_wrong_room_is_refused_with_the_cause)
{
    first_window("ttyarcade ufo --room fox");
    tmux_expect("sat down");
    ck_assert(strstr(shell("ttyarcade snake --room fox").err, "fox is playing ufo"));
    ck_assert(strstr(shell("ttyarcade --room owl").err, "name a game"));
    ck_assert_int_eq(shell("ttyarcade snake --room ''").status, 2);
    ck_assert_int_eq(shell("ttyarcade snake --room fox --demo").status, 2);
    shell("printf 'version = 9' | dd conv=notrunc of=$(" ROOM_FILES " -type f)");
    ck_assert(strstr(shell("ttyarcade watch fox").err, "runs ttyarcade 9"));
}
