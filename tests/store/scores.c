#include <stdio.h>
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
    ck_assert(top.total == 50 && top.best[0].score == 49 && top.best[9].score == 40);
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
    ck_assert(top.total == (int)strlen(line) && top.best[0].score == 2);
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

TEST(a_link_left_in_a_shared_board_is_not_written_through)
{
    shell("echo mine >letter; ln -s letter snake.$(id -u).scores");
    ck_assert(!add(1));
    ck_assert_str_eq(shell("cat letter").out, "mine\n");
}
