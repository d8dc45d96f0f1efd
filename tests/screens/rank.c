/* Stars, honours and medals add up to a rank. */
#include "screens/menu/rank.h"

#include <string.h>

#include "support/test.h"
#include "support/tmux.h"

TEST(a_rank_counts_every_ladder_and_medal)
{
    Careers careers = {.of = {{.summary.done = 4}, {.summary.done = 2}}, .count = 2};
    careers.diary.medals[MEDAL_NONE] = 50;
    careers.diary.medals[MEDAL_BRONZE] = 3;
    ArcadeRank rank = rank_of(&careers);
    ck_assert(rank.prizes == 9 && rank.until == 10 && !strcmp(rank.next, "Regular"));
    careers.diary.medals[MEDAL_GOLD] = 1;
    ck_assert_str_eq(rank_of(&careers).title, "Regular");
    careers.diary.medals[MEDAL_GOLD] = 1000;
    ck_assert_ptr_null(rank_of(&careers).next);
}

TEST(medals_outlast_their_day_and_practice_wins_none)
{
    Places places;
    Error error;
    ck_assert(places_of_player(&places, NULL, &error));
    const Attempt gold = {.score = 90, .par = 100}, bronze = {.score = 40, .par = 100};
    diary_finish(&places, 20000, games[0], &bronze, &error);
    diary_finish(&places, 20000, games[0], &gold, &error);
    ck_assert(diary_begin(&places, 20005, games[1], &error));
    diary_finish(&places, 20005, games[1], &gold, &error);
    Diary diary = diary_load(&places, 20010);
    ck_assert_mem_eq(diary.medals, ((int[]){0, 1, 0, 1}), sizeof diary.medals);
}

TEST(the_progress_of_every_game_fits_the_smallest_window)
{
    tmux_start("ttyarcade");
    tmux_expect("Space play");
    tmux_keys("Up Up Up");
    const char *last = strstr(tmux_expect("Next: Maze 1"), "voyage");
    ck_assert(last && strstr(last, "Next: "));
}

TEST(the_help_in_a_challenge_says_what_each_medal_takes)
{
    tmux_start("ttyarcade ufo --daily");
    tmux_expect("to bronze");
    tmux_keys("?");
    ck_assert(strstr(tmux_expect("Today: "), "(bronze"));
    ck_assert_msg(!strstr(tmux_expect("Today: "), "Besides the arrows"), "nothing moves here");
}
