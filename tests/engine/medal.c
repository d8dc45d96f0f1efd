#include "ttyarcade/medal.h"

#include <stdlib.h>
#include <string.h>

#include "support/test.h"
#include "ttyarcade/diary.h"

TEST(a_medal_begins_at_its_share_of_par)
{
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
        int least = 10 * medal_percents[medal];
        ck_assert_int_eq(medal_score(medal, 1000), least);
        ck_assert(medal_for(least, 1000) == medal && medal_for(least - 1, 1000) == medal - 1);
    }
    ck_assert(medal_score(MEDAL_BRONZE, 67054) == 23400 && medal_score(MEDAL_GOLD, 100) == 85);
    ck_assert(medal_for(0, 0) == MEDAL_NONE && medal_for(2000000000, 2000000000) == MEDAL_GOLD);
}

TEST(the_shared_result_has_a_bar_for_each_challenge_that_is_done)
{
    Diary diary = {.day = 20819,
                   .streak = 3,
                   .count = 3,
                   .attempts = {{"ufo", true, .score = 10, .par = 1000},
                                {"dice", false},
                                {"snake", true, .score = 700, .par = 1000, .result = "2nd of 4"}}};
    Buffer text = {0};
    diary_share(&diary, &text);
    ck_assert_str_eq(strchr(text.data, ','), ", 3 days in a row\n"
                                             "[#######___] Snake 700, silver (2nd of 4)\n"
                                             "[__________] Hit UFO 10\n");
    ck_assert_int_eq(diary_next(&diary, 0), 2);
    free(text.data);
}

static void halve_par(Challenge *challenge)
{
    challenge->par_percent = 50;
}

TEST(par_is_the_games_share_of_what_its_bot_scores)
{
    Game whole = *game_named("ufo"), half = whole;
    whole.challenge = NULL;
    half.challenge = halve_par;
    ck_assert_int_gt(challenge_par(&whole, 20819), 1000);
    ck_assert_int_eq(challenge_par(&half, 20819), challenge_par(&whole, 20819) / 2);
}
