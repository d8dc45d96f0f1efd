#include <string.h>

#include "support/shell.h"
#include "support/test.h"
#include "ttyarcade/session.h"
#include "ttyarcade/today.h"

static void finish(const Places *places, const Game *game, const char *name, int points)
{
    Score score = table_key(&(Saved){.request = today_request(game, day_now())});
    score.score = points;
    text_copy(score.name, sizeof score.name, name);
    text_copy(score.date, sizeof score.date, date_text(day_date(day_now())).text);
    Error error;
    ck_assert(scores_add(places, game->name, &score, &error));
}

TEST(a_new_player_has_five_challenges_to_do)
{
    ck_assert_str_eq(shell("ttyarcade today | grep -c '^\\[ \\]'").out, "5\n");
    ck_assert(strstr(shell("ttyarcade today --json").out, "\"done\":0,\"streak\":0,"));
    ck_assert_int_ne(shell("test -e .local").status, 0);
}

TEST(results_streak_and_standings_are_printed)
{
    Places places;
    Error error;
    ck_assert(places_of_player(&places, NULL, &error));
    diary_finish(&places, day_now() - 1, games[1], &(Attempt){.score = 1}, &error);
    diary_finish(&places, day_now(), games[0],
                 &(Attempt){.score = 50, .par = 70, .result = "5 \"fruit\""}, &error);
    finish(&places, games[0], "ada", 50);
    finish(&places, games[0], "bo", 200);
    finish(&places, games[1], "ada", 7);

    const char *text = shell("ttyarcade today").out;
    ck_assert(strstr(text, "1 of 5 done, streak 2") && strstr(text, "[x] Snake"));
    ck_assert(strstr(text, "Score 50, silver: 5"));
    ck_assert(strstr(text, "   1.  125  ada\n   2.  100  bo\n"));
    ck_assert(
        strstr(shell("ttyarcade today --json").out,
               "\"done\":true,\"score\":50,\"result\":\"5 \\\"fruit\\\"\",\"medal\":\"silver\","
               "\"standings\":[{\"rank\":1,\"name\":\"bo\",\"score\":200}"));
}

TEST(the_daily_game_is_the_same_each_time)
{
    ck_assert_int_eq(shell("for n in 1 2; do ttyarcade sim snake --daily --ticks 3000 >$n; done; "
                           "test -s 1 && cmp 1 2")
                         .status,
                     0);
}
