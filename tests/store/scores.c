#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/shell.h"
#include "support/test.h"
#include "ttyarcade/session.h"

static const Score sample = {"classic", "standard", "Zo\xc3\xab \\ B", "2027-01-02", 5};

static Places places(void)
{
    Places found;
    Error error;
    EXPECT(places_of_player(&found, test_folder(), &error));
    return found;
}

static bool add(int points)
{
    Score score = sample;
    Places found = places();
    Error error;
    score.score = points;
    return scores_add(&found, games[0]->name, &score, &error);
}

/* How many scores are stored. */
static int stored(void)
{
    return (int)strtol(shell("ttyarcade scores --board . --json | grep -c rank").out, NULL, 10);
}

/* Writes this account's file from an awk program, in which q is a quote. */
static void write_own(const char *program)
{
    EXPECT(!shell("awk -v q='\"' 'BEGIN { %s }' >snake.$(id -u).scores", program).status);
}

static bool read_top(Top *top, Error *warning)
{
    Places found = places();
    return ranking_top(top, &found, games[0], &sample, warning);
}

TEST(fifty_games_ending_at_once_lose_no_score)
{
    for (int i = 0; i < 50; i++)
        if (fork() == 0)
            _exit(!add(i));
    for (int status; wait(&status) > 0;)
        ck_assert_int_eq(status, 0);
    Top top;
    Error warning;
    ck_assert(read_top(&top, &warning));
    ck_assert(stored() == 50 && top.count == 1 && top.best[0].score == 49);
}

TEST(a_line_cut_anywhere_costs_only_itself)
{
    ck_assert(add(1));
    const char *line = "classic standard 999 2027-01-02 \"cut\"";
    for (int cut = 1; line[cut]; cut++) {
        shell("for f in *.scores; do printf %%s '%.*s' >>$f; done", cut, line);
        ck_assert(add(2));
    }
    Top top;
    Error warning;
    ck_assert(!read_top(&top, &warning) && strstr(warning.text, ".scores: line 2 is damaged"));
    ck_assert(stored() == (int)strlen(line) && top.best[0].score == 2);
}

TEST(a_shared_board_merges_accounts_and_passes_on_no_escapes)
{
    ck_assert(add(5));
    shell_write("snake.4242.scores", "classic standard 7 2026-12-31 \"Ann\"\r\n"
                                     "classic standard 9 2026-12-31 \"\033[2J\"\n"
                                     "classic speed=9 1 2026-12-31 \"Bo\"\n");
    shell("mkfifo snake.4243.scores");
    Ran ran = shell("ttyarcade scores snake --board .");
    ck_assert_str_eq(ran.out, "Snake classic, standard\n"
                              "   1.         7  2026-12-31  Ann\n"
                              "   2.         5  2027-01-02  Zo\xc3\xab \\ B\n\n"
                              "Snake classic, speed=9\n"
                              "   1.         1  2026-12-31  Bo\n");
    ck_assert(ran.status == 0 && strstr(ran.err, "snake.4242.scores: line 2"));
    ck_assert(strstr(shell("TTYARCADE_BOARD=. ttyarcade scores --json").out,
                     "\"rank\":2,\"name\":\"Zo\\u00eb \\\\ B\",\"score\":5,"));
}

TEST_EACH(a_link_left_in_a_shared_board_is_not_written_through, 2)
{
    shell("chmod 1777 .; echo mine >letter; ln %s letter snake.$(id -u).scores", _i ? "-s" : "");
    ck_assert(add(1) && add(2) && stored() == 2);
    ck_assert_str_eq(shell("cat letter").out, "mine\n");
}

TEST(on_a_shared_board_a_file_counts_only_for_its_owner)
{
    shell("chmod 1777 .");
    shell_write("snake.4242.scores", "classic standard 7 2026-12-31 \"Forged\"\n");
    shell("mkfifo snake.$(id -u).scores; mkdir rooms snake.7.scores");
    ck_assert(add(1) && add(2));
    Top top;
    Error warning;
    ck_assert(read_top(&top, &warning) && top.count == 1 && top.best[0].score == 2);
    ck_assert_str_eq(shell("cat snake.$(id -u).*.scores | grep -c .").out, "2\n");
}

TEST(a_date_that_never_was_does_not_rank)
{
    shell_write("snake.1.scores", "classic standard 9 9999-99-99 \"A\"\n"
                                  "classic standard 8 2027-04-31 \"B\"\n"
                                  "classic standard 7 2027 \"C\"\n");
    ck_assert_int_eq(stored(), 0);
}

TEST(files_that_are_not_scores_are_dropped_at_once_and_in_silence)
{
    ck_assert(add(1));
    shell("truncate -s 1T $(seq -f snake.%%g.scores 70001 70200)");
    Top top;
    Error warning;
    ck_assert(read_top(&top, &warning) && top.count == 1);
}

TEST(a_board_that_cannot_be_read_is_a_failure)
{
    Ran ran = shell("ttyarcade scores --board nope");
    ck_assert(ran.status == 1 && !*ran.out && strstr(ran.err, "nope: No such file"));
    ran = shell("touch file; TTYARCADE_BOARD=file ttyarcade scores --json");
    ck_assert(ran.status == 1 && !*ran.out && strstr(ran.err, "Not a directory"));
    ck_assert_str_eq(shell("ttyarcade scores").out, "No scores yet.\n");
}

TEST(a_table_shows_each_name_once_and_a_place_below_the_top)
{
    write_own("for (n = 1; n <= 6000; n++) "
              "print \"classic standard\", n, \"2027-01-02\", q \"p\" n % 500 q");
    Places found = places();
    Score key = {"classic", "standard", "p100"};
    Top top;
    Error warning;
    ck_assert(ranking_top(&top, &found, games[0], &key, &warning));
    ck_assert(top.count == TOP_COUNT && top.total == 500 && top.best[99].score == 5901);
    ck_assert(top.own.score == 5600 && top.own_place == 400);

    ck_assert_int_eq(top_add(&top, &(Score){.name = "p499", .date = "2027-01-03", 5999}), -1);
    ck_assert_int_eq(top_add(&top, &(Score){.name = "p100", .date = "2027-01-03", 5999}), 2);
    ck_assert_int_eq(top_add(&top, &(Score){.name = "p499", .date = "2027-01-03", 7000}), 0);
    ck_assert_int_eq(top.own_place, 2);
    ck_assert_int_eq(top_add(&top, &(Score){.name = "new", .date = "2027-01-03", 8000}), 0);
    ck_assert(top.own_place == 3 && !strcmp(top.best[3].name, "p100") && top.total == 501);
    ck_assert_str_eq(shell("ttyarcade scores --board . | tail -n 1").out,
                     "  10.      5991  2027-01-02  p491\n");
}

TEST(years_of_daily_tables_leave_room_for_the_others)
{
    write_own("print \"classic wrap 1 2000-01-01\", q \"A\" q;"
              "for (y = 2001; y <= 2600; y++) "
              "print \"classic today-\" y \"-01-01 1\", y \"-01-01\", q \"A\" q;"
              "print \"classic standard 1 2000-01-01\", q \"A\" q;"
              "print \"classic rules=2 1 2000-01-01\", q \"A\" q");
    Places found = places();
    static TableList list;
    Error warning;
    ck_assert(ranking_tables(&list, &found, games[0], &warning) && list.count == TABLE_LIST_MAX);
    ck_assert_str_eq(list.keys[0].table, "rules=2");
    ck_assert_str_eq(list.keys[1].table, "standard");
    ck_assert_str_eq(list.keys[2].table, "wrap");
    ck_assert_str_eq(list.keys[3].table, "today-2600-01-01");
    ck_assert_str_eq(list.keys[TABLE_LIST_MAX - 1].table, "today-2348-01-01");
}

TEST(a_full_file_is_thinned_at_the_cost_of_whoever_filled_it)
{
    write_own("print \"classic standard 3 2020-01-01\", q \"Old\" q;"
              "print \"classic standard 2 2020-01-01\", q \"Old\" q;"
              "for (n = 0; n < 30000; n++) "
              "printf \"classic %0120d 1 2027-01-02 %s\\n\", n, q \"Flood\" q");
    ck_assert(add(5));
    ck_assert_str_eq(shell("find . -name 'snake.*' -size -3100k | grep -c .").out, "1\n");
    ck_assert_str_eq(shell("grep -v Flood *.scores").out,
                     "classic standard 3 2020-01-01 \"Old\"\n"
                     "classic standard 5 2027-01-02 \"Zo\xc3\xab \\ B\"\n");
}

TEST(a_guest_stores_only_a_new_best)
{
    Places found = places();
    found.hosted = true;
    Score score = sample;
    Error error;
    for (int game = 0; game < 300; game++) {
        score.score = 1 + game % 3;
        EXPECT(scores_add(&found, games[0]->name, &score, &error));
    }
    ck_assert_int_eq(stored(), 3);
}
