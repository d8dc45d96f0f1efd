/* Yacht's rivals, and the honours for beating them. */
#include "games/dice/rules/honours.h"
#include "games/dice/view/crew.h"
#include "games/dice/yacht_helpers.h"

TEST(a_rival_greets_you_and_has_a_word_on_its_own_box)
{
    Yacht *game = begin(1, COACH_ALWAYS, 1);
    press("v");
    ck_assert(shows("Loser peels the potatoes."));
    press(" 1");
    ck_assert(shows("next throw"));
    press("\n\n");
    ck_assert(game->turn == 1 && !shows("\""));
    press(" ");
    ck_assert(game->turn == 0 && shows("( o o )") && shows(crew_saying(game)));
}

/* The same dice and cards come of watching the opponent's turns and of skipping them. */
TEST(the_best_rival_plays_perfectly)
{
    Card cards[2];
    for (int skipping = 0; skipping < 2; skipping++) {
        const Yacht *game = begin(VERSUS, COACH_ASKED, 5);
        for (int turn = 0; turn < CARD_BOXES; turn++) {
            press(skipping ? " \n\n\n" : " \n\n1c");
            while (yacht_opponents_turn(game))
                match_run(&match, match.status.wait);
        }
        cards[skipping] = game->seats[1].card;
        ck_assert(match.status.outcome == OUTCOME_LOST && match.status.beaten &&
                  !match.status.unranked);
    }
    ck_assert(card_is_full(cards) && !memcmp(cards, cards + 1, sizeof *cards));
}

TEST(the_lesser_rivals_make_mistakes)
{
    for (int rival = RIVAL_MATE; rival <= RIVAL_COOK; rival++) {
        const Yacht *game = begin(VERSUS + rival, COACH_ALWAYS, 5);
        for (int turn = 0; turn < CARD_BOXES; turn++)
            press(" \n\n\n");
        ck_assert(yacht_is_over(game) && game->seats[1].lost > 5);
        ck_assert(strstr(match.status.reason, rival == RIVAL_MATE ? "the mate" : "the cook"));
    }
}

TEST(one_key_skips_a_rival_in_mid_throw)
{
    const Yacht *game = begin(VERSUS, COACH_ASKED, 5);
    press(" \n\n");
    while (!scene_rolling(&game->scene))
        match_run(&match, 1);
    play_key(&match, K_ACT);
    ck_assert(game->turn == 0 && !game->throws && card_turns(&game->seats[1].card) == 1);
}

/* Picking one is the same as naming it, down to the score table. */
TEST(a_rival_can_be_picked)
{
    const Yacht *game = begin(VERSUS + RIVAL_MATE, COACH_ALWAYS, 5);
    ck_assert(!shows("play against"));
    press("v \n\n ");
    Card named = game->seats[1].card;
    game = begin(1, COACH_ALWAYS, 5);
    click_on(&match, "Cook");
    ck_assert(game->versus && game->rival == RIVAL_COOK && !game->throws);
    play_key(&match, K_RIGHT);
    ck_assert(game->rival == RIVAL_MATE && shows("The mate knows the odds."));
    play_key(&match, K_LEFT);
    press("^");
    ck_assert(game->seat_count == 1 && !*match.status.table);
    press("vv \n\n ");
    match_move(&match, &(Move){.kind = YACHT_INVITE, .args = {YACHT_NO_RIVAL}});
    ck_assert(card_turns(&named) == 1 && !memcmp(&named, &game->seats[1].card, sizeof named));
    ck_assert_str_eq(match.status.table, "players=mate");
}

TEST(honours_are_won_and_kept)
{
    const Yacht *game = begin(VERSUS + RIVAL_COOK, COACH_ALWAYS, 4);
    match.bot = match.mode->rules->bots;
    match_run(&match, 1200 * TICK_RATE);
    const uint8_t *marks = game->progress.marks;
    ck_assert(match.status.outcome == OUTCOME_WON && marks[HONOUR_COOK] && !marks[HONOUR_MATE]);
    ck_assert(marks[HONOUR_EXPERT] && shows("New honour!") && shows("like a grandmaster"));
    ck_assert(shows("Hand me the peeler"));
    Match next = {0};
    Error error;
    Setup alone = {.mode = (int)(match.mode - match.game->modes), .seed = 1};
    ck_assert(match_start_from(&next, match.game, &alone, &game->progress, &error));
    ck_assert_str_eq(next.status.table, "players=mate");
    match_free(&next);
    for (int asking = 0; asking < 2; asking++) {
        Yacht *solo = begin(1, COACH_ALWAYS, 1);
        press(" ");
        set_dice(solo, "66666");
        press(asking ? "cc\n" : "\n\n");
        ck_assert(match.status.score == 50 && solo->progress.marks[HONOUR_YACHT] == !asking);
    }
}

TEST(a_lesser_rival_is_no_goal_after_a_better_one)
{
    Progress progress = {0};
    ck_assert_int_eq(honours_next(&progress), HONOUR_COOK);
    progress.marks[HONOUR_MATE] = 1;
    ck_assert_int_eq(honours_next(&progress), HONOUR_BONUS);
}

TEST(the_next_game_offers_the_rival_last_picked)
{
    static const char *const picks[][2] = {
        {"vv", "players=mate"}, {"^", "players=cook"}, {"^", ""}};
    const Yacht *game = begin(1, COACH_ASKED, 1);
    Setup alone = {.mode = (int)(match.mode - match.game->modes), .seed = 1};
    Progress kept = {0};
    Error error;
    for (int i = 0; i < COUNT(picks); i++) {
        press(picks[i][0]);
        progress_merge(&kept, &game->progress);
        match_free(&match);
        ck_assert(match_start_from(&match, &dice_game, &alone, &kept, &error));
        ck_assert_str_eq(match.status.table, picks[i][1]);
        game = match.state;
    }
}

TEST(a_verdict_on_your_move_never_stands_under_the_rivals_dice)
{
    Yacht *game = begin(VERSUS, COACH_ALWAYS, 5);
    press(" ");
    set_dice(game, "66661");
    ck_assert(strstr(match_chrome(&match).keys, "hint"));
    press("\n\n");
    ck_assert(game->turn == 1 && shows("points. Best:"));
    while (!game->throws)
        match_run(&match, 1);
    ck_assert(!shows("points. Best:"));
    press(" ");
    ck_assert(!game->turn && shows("You: Cost "));
}
