/* The day's challenge. */
#include <stdio.h>
#include <stdlib.h>

#include "games/dice/helpers.h"
#include "games/dice/rules/coach.h"
#include "games/dice/rules/rival.h"
#include "ttyarcade/medal.h"

extern const Game dice_game;

enum { FIRST_DAY = 20819, KINDS = 8 };

static Match match;

static const Yacht *begin(Day day)
{
    Challenge challenge = game_challenge(&dice_game, day);
    Error error;
    match_free(&match);
    EXPECT(match_start(&match, &dice_game, &challenge.setup, &error));
    return match.state;
}

static Move take_the_richest_at_once(const Yacht *game)
{
    return (Move){.kind = game->throws ? YACHT_SCORE : YACHT_THROW,
                  .args = {(int)card_richest(yacht_card(game), game->dice)}};
}

/* Returns a hash of the cards and dice that it met. */
static uint64_t play(Day day, Move (*choose)(const Yacht *))
{
    const Yacht *game = begin(day);
    uint64_t hash = 0;
    while (!match.status.outcome) {
        Move move = choose(game);
        match_move(&match, &move);
        if (scene_rolling(&game->scene)) {
            match_move(&match, &(Move){.kind = YACHT_SKIP});
            hash = 31 * hash + (uint64_t)(yacht_card(game)->filled + game->dice[0]);
        }
        char *text = play_save(&match);
        Match copy = play_load(&match, text);
        EXPECT(copy.status.score == match.status.score);
        match_free(&copy);
        free(text);
    }
    return hash;
}

static Move perfect_move(const Yacht *game)
{
    return rival_next_move(game, RIVAL_PERFECT);
}

TEST(only_choices_count)
{
    for (Day day = FIRST_DAY; day < FIRST_DAY + 2 * KINDS; day++) {
        int full = drill_of(day)->rounds * DRILL_FULL_MARK;
        uint64_t met = play(day, perfect_move);
        EXPECT(match.status.outcome == OUTCOME_FINISHED && match.status.score == full);
        char result[sizeof match.status.result];
        snprintf(result, sizeof result, "%d of %d rounds perfect", drill_of(day)->rounds,
                 drill_of(day)->rounds);
        EXPECT(!strcmp(match.status.result, result) && !match.status.unranked);
        bool same = play(day, take_the_richest_at_once) == met;
        EXPECT(same || !drill_of(day)->position);
        EXPECT(match.status.score < 0.85 * full);
        EXPECT(drill_of(day) != drill_of(day + 1));
    }
}

TEST(the_coach_cannot_be_asked)
{
    const Yacht *game = begin(FIRST_DAY);
    play_key(&match, K_ACT);
    play_key(&match, K_ENTER);
    match_move(&match, &(Move){.kind = YACHT_ASK});
    ck_assert(!game->hinted && !*game->remark.text);
}

TEST(each_days_challenge_is_the_same_for_all)
{
    uint64_t hash = 0;
    for (Day day = FIRST_DAY; day < FIRST_DAY + KINDS; day++)
        hash = 31 * hash + play(day, perfect_move);
    ck_assert_uint_eq(hash,
                      13914060919564057333U); /* a pin: everyone meets the same cards and dice */
}

/* It takes the box that the cursor begins on, after all its throws or just one. */
TEST(mashing_keys_earns_less_than_bronze)
{
    for (int throws = 1; throws <= YACHT_THROWS; throws += 2)
        for (Day first = FIRST_DAY; first < FIRST_DAY + KINDS; first++) {
            int score = 0, full = 0;
            for (Day day = first; day < first + 3 * KINDS; day += KINDS) {
                const Yacht *game = begin(day);
                while (!match.status.outcome) {
                    bool throwing = game->throws < throws && yacht_may_throw(game);
                    play_key(&match, throwing && !scene_rolling(&game->scene) ? K_ACT : K_ENTER);
                }
                score += match.status.score;
                full += drill_of(day)->rounds * DRILL_FULL_MARK;
            }
            ck_assert_msg(score < medal_score(MEDAL_BRONZE, full), "%s: %d of %d",
                          drill_of(first)->title, score, full);
        }
}

TEST(the_review_keeps_to_the_rows_under_a_challenges_result)
{
    enum { RESULT_ROWS = 16 };
    begin(FIRST_DAY);
    while (!match.status.outcome) {
        const Yacht *game = match.state;
        play_key(&match, game->throws ? K_ENTER : K_ACT);
    }
    const char *below = play_screen(&match);
    for (int row = 0; row < RESULT_ROWS; row++)
        below = strchr(below, '\n') + 1;
    int slips = 0;
    for (; (below = strstr(below, ", throw ")); below++)
        slips++;
    ck_assert_int_eq(slips, YACHT_SLIPS);
}
