/* Yacht's coach: its advice, its prices and its review. */
#include <stdio.h>
#include <stdlib.h>

#include "games/dice/rules/coach.h"
#include "games/dice/yacht_helpers.h"

TEST(held_dice_show_the_chances_of_the_next_throw)
{
    Yacht *game = begin(1, COACH_ALWAYS, 1);
    press(" ");
    set_dice(game, "23455");
    ck_assert(!shows("next throw"));
    press("1234");
    ck_assert(shows("next throw") && shows("Large straight         |   33%"));
    ck_assert_double_eq_tol(card_chance(yacht_card(game), game->dice, 1, BOX_YACHT), 1.0 / 1296,
                            1e-12);
    begin(1, COACH_ASKED, 1);
    press(" 1234");
    ck_assert(!shows("next throw"));
}

TEST(the_coach_advises_the_best_move)
{
    Yacht *game = begin(1, COACH_ALWAYS, 1);
    press(" ");
    set_dice(game, "61626");
    press("c");
    ck_assert(!match.status.unranked && !game->held && shows("not ranked"));
    press("vc");
    ck_assert(!match.status.unranked);
    press("c");
    ck_assert(game->held == (1 << 0 | 1 << 2 | 1 << 4) &&
              shows("The coach has held three 6s for you") && match.status.unranked);
    press(" ");
    ck_assert(shows("That was the best hold") && game->seats[0].lost == 0);
    set_dice(game, "23456");
    press("c");
    ck_assert(cursor() == BOX_LARGE_STRAIGHT && shows("Coach: score Large straight"));
}

TEST(the_coach_says_what_a_mistake_costs)
{
    Yacht *game = begin(1, COACH_ALWAYS, 1);
    press(" ");
    set_dice(game, "61626");
    const Card *card = yacht_card(game);
    double hold = solver_advise(card, game->dice, 2).value - solver_hold(card, game->dice, 2, 2);
    press("2 ");
    ck_assert(hold > 1 && game->seats[0].lost == hold && shows(" points. Best: hold three 6s"));
    set_dice(game, "23456");
    double box = solver_advise(card, game->dice, 1).value - solver_box(card, game->dice, BOX_YACHT);
    press("vv\n");
    char said[64];
    snprintf(said, sizeof said, "Cost %.0f points. Best: score Large straight", box);
    ck_assert(shows(said) && game->seats[0].lost == hold + box && !match.status.unranked);
}

TEST(a_trifle_is_counted_but_not_scolded)
{
    Yacht *game = begin(1, COACH_ALWAYS, 1);
    press(" ");
    set_dice(game, "33446");
    press("12 ");
    char said[64];
    snprintf(said, sizeof said, "Close (-%.1f pts). Best: hold ", game->seats[0].lost);
    ck_assert(game->seats[0].lost > 0 && shows(said) && !shows("Cost "));
}

TEST(a_first_throw_is_never_called_unlucky)
{
    Yacht *game = begin(1, COACH_ALWAYS, 1);
    press(" ");
    set_dice(game, "11236");
    ck_assert(coach_luck(game) < -4 && !shows("unlucky"));
    press(" ");
    set_dice(game, "11236");
    ck_assert(shows("An unlucky throw"));
}

TEST(luck_and_mistakes_are_tallied)
{
    Yacht *game = begin(1, COACH_ALWAYS, 1);
    press(" ");
    set_dice(game, "66662");
    ck_assert(shows("Four of a kind. A lucky throw!") && shows("[5]"));
    press("1234 ");
    set_dice(game, "66662");
    ck_assert(coach_luck(game) < 0);
    press("v\n");
    char course[32];
    snprintf(course, sizeof course, "make about %.0f", coach_course(game, 0));
    ck_assert(game->seats[0].lost > 0 && coach_course(game, 0) < solver_card(yacht_card(game)));
    ck_assert(shows(course) && shows("Perfect"));
}

TEST(a_finished_game_is_reviewed)
{
    Yacht *game = begin(1, COACH_ALWAYS, 1);
    press(" ");
    set_dice(game, "66666");
    press("vv\n");
    for (int turn = 1; turn < CARD_BOXES; turn++)
        press(" v\n");
    const YachtSlip *slips = game->slips;
    ck_assert(slips[0].cost >= slips[1].cost && slips[1].cost >= slips[2].cost && slips[2].turn);
    ck_assert(shows("Turn 1, throw 1   [6] [6] [6] [6] [6]") && shows("Best was to score Yacht") &&
              shows("like a beginner"));
}

TEST(the_bot_plays_perfectly)
{
    const Yacht *game = begin(1, COACH_ALWAYS, 4);
    match.bot = match.mode->rules->bots;
    match_run(&match, 600 * TICK_RATE);
    ck_assert(match.status.outcome == OUTCOME_FINISHED && game->seats[0].lost == 0 &&
              !game->hinted);
    ck_assert(strstr(game->remark.text, "a streak of") && shows("New honour: ") &&
              shows("a grandmaster") && strstr(match.status.reason, "averages 254.6"));
}

TEST(a_finished_card_keeps_clear_of_the_result)
{
    begin(1, COACH_ALWAYS, 4);
    match.bot = match.mode->rules->bots;
    match_run(&match, 600 * TICK_RATE);
    const char *rest = play_screen(&match);
    for (int row = 0; row < 5; row++)
        rest = strchr(rest, '\n') + 1;
    for (int box = 0; box < CARD_BOXES; box++)
        EXPECT(strstr(rest, card_box_names[box]));
    ck_assert(strstr(rest, "Y A C H T") && strstr(rest, "Bonus at 63") && strstr(rest, "Total"));
}
