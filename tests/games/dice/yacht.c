#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "games/dice/helpers.h"
#include "games/dice/rules/coach.h"
#include "games/dice/view/crew.h"
#include "games/dice/view/layout.h"
#include "games/dice/view/yacht_ui.h"
#include "support/play.h"
#include "support/test.h"
#include "support/tmux.h"

extern const Game dice_game;

enum { COACH_ALWAYS, COACH_ASKED };
enum { VERSUS = YACHT_VERSUS + 1 }; /* as a number of players */

static Match match;

static Yacht *begin(int players, int coach, uint64_t seed)
{
    Setup setup = setup_usual(&dice_game, game_mode(&dice_game, "yacht"), seed);
    setup.options[YACHT_OPTION_PLAYERS] = players - 1;
    setup.options[YACHT_OPTION_COACH] = coach;
    Error error;
    match_free(&match);
    EXPECT(match_start(&match, &dice_game, &setup, &error));
    return match.state;
}

/* A space throws and skips, a newline is Enter, and ^ and v are arrows. */
static void press(const char *keys)
{
    for (; *keys; keys++) {
        int key = *keys == '\n' ? K_ENTER : *keys == '^' ? K_UP : *keys == 'v' ? K_DOWN : *keys;
        play_key(&match, key == ' ' ? K_ACT : key);
        if (scene_rolling(&((Yacht *)match.state)->scene))
            play_key(&match, K_ENTER);
    }
}

static void set_dice(Yacht *game, const char *faces)
{
    for (int i = 0; i < YACHT_DICE; i++)
        game->dice[i] = faces[i] - '0';
}

static bool shows(const char *text)
{
    return strstr(play_screen(&match), text);
}

static int cursor(void)
{
    match_chrome(&match);
    return yacht_cursor(&match.view);
}

TEST(held_dice_stay_and_the_rest_are_read_from_the_tray)
{
    Yacht *game = begin(1, COACH_ASKED, 1);
    press("1 ");
    ck_assert_int_eq(game->scene.tray.count, YACHT_DICE);
    set_dice(game, "12345");
    press("2454 ");
    ck_assert_int_eq(game->scene.tray.count, 3);
    const Tray *tray = &game->scene.tray;
    int expected[] = {tray_face(tray, 0), 2, tray_face(tray, 1), tray_face(tray, 2), 5};
    ck_assert_mem_eq(game->dice, expected, sizeof expected);
}

TEST(a_turn_has_three_throws_and_holding_all_spends_none)
{
    const Yacht *game = begin(1, COACH_ASKED, 1);
    press(" 12345 ");
    ck_assert_int_eq(game->throws, 1);
    press("1  ");
    uint64_t before = game->rng.state;
    press("  ");
    ck_assert(game->throws == YACHT_THROWS && game->rng.state == before && shows("Enter scores"));
    ck_assert_int_eq(yacht_card(game)->filled, 0);
}

TEST(open_boxes_preview_and_a_late_enter_only_points)
{
    Yacht *game = begin(1, COACH_ASKED, 1);
    press(" ");
    set_dice(game, "33355");
    ck_assert(shows("|    +9!") && shows("|   +25!") && shows("|   +19 ") && !shows("+0"));
    press("\n");
    ck_assert(cursor() == BOX_FULL_HOUSE && match.status.score == 0);
    press("\n");
    ck_assert(match.status.score == 25 && shows("Full house             |    25") && !shows("+9"));
    press(" ");
    set_dice(game, "23451");
    press("v^^");
    ck_assert_int_eq(cursor(), BOX_FOUR_OF_A_KIND);
}

TEST(the_cursor_begins_where_the_dice_do_best_against_par)
{
    Yacht *game = begin(1, COACH_ASKED, 1);
    press(" ");
    set_dice(game, "22216");
    press("v");
    ck_assert_int_eq(cursor(), BOX_TWOS);
}

TEST(the_card_marks_the_leader)
{
    Yacht *game = begin(2, COACH_ASKED, 1);
    press(" ");
    set_dice(game, "33355");
    ck_assert(!shows("leads"));
    press("\n\n");
    ck_assert(shows("P1 leads by 25") && shows("25*"));
}

TEST(a_joker_keeps_the_cursor_to_its_own_box)
{
    Yacht *game = begin(1, COACH_ASKED, 1);
    press(" ");
    set_dice(game, "44444");
    ck_assert(shows("YACHT!"));
    press("\n\n ");
    set_dice(game, "22222");
    click_on(&match, "Chance");
    ck_assert_int_eq(cursor(), YACHT_NO_BOX);
    press("vv^^^\n");
    ck_assert(match.status.score == 160 && shows("10 in Twos, and 100 bonus!"));
}

TEST(the_mouse_throws_holds_and_scores)
{
    const Yacht *game = begin(1, COACH_ASKED, 1);
    click_on(&match, "Press");
    play_key(&match, K_ENTER);
    click_on(&match, "[3]");
    ck_assert_int_eq(game->held, 1 << 2);
    click_on(&match, "HELD");
    click_on(&match, "Chance");
    ck_assert(!game->held && card_is_open(yacht_card(game), BOX_CHANCE));
    click_on(&match, "Chance");
    ck_assert(!card_is_open(yacht_card(game), BOX_CHANCE));
}

TEST(a_click_in_the_tray_holds_the_die_there_and_never_throws)
{
    const Yacht *game = begin(1, COACH_ASKED, 1);
    press(" 124");
    click_on(&match, "throw 2 dice");
    press("\n");
    int toggled = 0;
    DiceArea felt = yacht_layout(&match.view).felt;
    for (int i = felt.width; i < felt.height * felt.width; i++) { /* below the held dice's keys */
        int before = game->held;
        Input input = input_click(felt.x + i % felt.width, felt.y + i / felt.width);
        play_input(&match, &input);
        toggled |= before ^ game->held;
    }
    ck_assert(game->throws == 2 && toggled == (1 << 2 | 1 << 4));
}

TEST_EACH(players_take_turns_and_only_solitaire_is_ranked, YACHT_SEATS)
{
    int players = _i + 1, best = 0;
    const Yacht *game = begin(players, COACH_ASKED, 2);
    for (int turn = 0; turn < CARD_BOXES * players; turn++) {
        EXPECT(game->turn == turn % players && match.status.outcome == OUTCOME_PLAYING);
        press(" \n\n");
    }
    for (int seat = 0; seat < players; seat++)
        best = max_int(best, card_total(&game->seats[seat].card));
    ck_assert(match.status.outcome == OUTCOME_FINISHED && match.status.score == best);
    ck_assert_int_eq(match.status.unranked, players > 1);
}

static void check_that_readiness_changes_nothing(void)
{
    begin(1, COACH_ALWAYS, 1);
    char *save = play_save(&match);
    ck_assert(match.status.busy);
    while (match.status.busy)
        match_prepare(&match);
    char *after = play_save(&match);
    ck_assert(!strcmp(save, after));
    free(save);
    free(after);
}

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

static void check_advice(void)
{
    Yacht *game = begin(1, COACH_ALWAYS, 1);
    press(" ");
    set_dice(game, "61626");
    ck_assert(!match.status.unranked);
    press("c");
    ck_assert(game->held == (1 << 0 | 1 << 2 | 1 << 4) && shows("Coach: hold three 6s") &&
              match.status.unranked);
    press(" ");
    ck_assert(shows("That was the best hold") && game->seats[0].lost == 0);
    set_dice(game, "23456");
    press("c");
    ck_assert(cursor() == BOX_LARGE_STRAIGHT && shows("Coach: score Large straight"));
}

static void check_costs(void)
{
    Yacht *game = begin(1, COACH_ALWAYS, 1);
    press(" ");
    set_dice(game, "61626");
    const Card *card = yacht_card(game);
    double hold = solver_advise(card, game->dice, 2).value - solver_hold(card, game->dice, 2, 2);
    press("2 ");
    ck_assert(hold > 1 && game->seats[0].lost == hold && shows("Best was to hold three 6s"));
    set_dice(game, "23456");
    double box = solver_advise(card, game->dice, 1).value - solver_box(card, game->dice, BOX_YACHT);
    press("vv\n");
    char said[64];
    snprintf(said, sizeof said, "Best was to score Large straight (cost %.1f)", box);
    ck_assert(shows(said) && game->seats[0].lost == hold + box && !match.status.unranked);
}

static void check_that_a_trifle_is_counted_but_not_scolded(void)
{
    Yacht *game = begin(1, COACH_ALWAYS, 1);
    press(" ");
    set_dice(game, "33446");
    press("12 ");
    ck_assert(game->seats[0].lost > 0 && shows("That was a good hold"));
}

static void check_luck_and_the_tally(void)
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

static void check_the_review(void)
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

static void check_the_bot(void)
{
    const Yacht *game = begin(1, COACH_ALWAYS, 4);
    match.bot = match.mode->rules->bots;
    match_run(&match, 600 * TICK_RATE);
    ck_assert(match.status.outcome == OUTCOME_FINISHED && game->seats[0].lost == 0 &&
              !game->hinted);
    ck_assert(shows("in a row!") && shows("a grandmaster") &&
              strstr(match.status.reason, "averages 254.6"));
}

/* The same dice and cards come of watching the opponent's turns and of skipping them. */
static void check_the_opponent(void)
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

static void check_the_lesser_rivals(void)
{
    for (int rival = RIVAL_MATE; rival <= RIVAL_COOK; rival++) {
        const Yacht *game = begin(VERSUS + rival, COACH_ALWAYS, 5);
        for (int turn = 0; turn < CARD_BOXES; turn++)
            press(" \n\n\n");
        ck_assert(yacht_is_over(game) && game->seats[1].lost > 5);
        ck_assert(strstr(match.status.reason, rival == RIVAL_MATE ? "the mate" : "the cook"));
    }
}

static void check_that_one_key_skips_a_rival_in_mid_throw(void)
{
    const Yacht *game = begin(VERSUS, COACH_ASKED, 5);
    press(" \n\n");
    while (!scene_rolling(&game->scene))
        match_run(&match, 1);
    play_key(&match, K_ACT);
    ck_assert(game->turn == 0 && !game->throws && card_turns(&game->seats[1].card) == 1);
}

/* Picking one is the same as naming it, down to the score table. */
static void check_that_a_rival_can_be_picked(void)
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

static void check_the_honours(void)
{
    const Yacht *game = begin(VERSUS + RIVAL_COOK, COACH_ALWAYS, 4);
    match.bot = match.mode->rules->bots;
    match_run(&match, 1200 * TICK_RATE);
    const uint8_t *marks = game->progress.marks;
    ck_assert(match.status.outcome == OUTCOME_WON && marks[HONOUR_COOK] && !marks[HONOUR_MATE]);
    ck_assert(marks[HONOUR_EXPERT] && shows("New honour!") && shows("like a grandmaster"));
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
        press(asking ? "c\n" : "\n\n");
        ck_assert(match.status.score == 50 && solo->progress.marks[HONOUR_YACHT] == !asking);
    }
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

/* These share a process, so that the game is solved once. */
TEST(the_coach_the_bot_and_the_opponent_play_perfectly)
{
    check_that_readiness_changes_nothing();
    check_advice();
    check_costs();
    check_that_a_trifle_is_counted_but_not_scolded();
    check_luck_and_the_tally();
    check_the_review();
    check_the_bot();
    check_the_opponent();
    check_the_lesser_rivals();
    check_the_honours();
    check_that_one_key_skips_a_rival_in_mid_throw();
    check_that_a_rival_can_be_picked();
}

TEST(it_plays_in_a_terminal)
{
    tmux_start("ttyarcade dice --mode yacht --seed 1");
    tmux_expect("Space throw"); /* the last row, so the panel is there if it is coming */
    tmux_expect_gone("Getting ready");
    tmux_keys("Space");
    tmux_click_on("[2]");
    tmux_expect("HELD");
    tmux_click_on("Chance");
    tmux_expect("Enter score");
    tmux_click_on("Chance");
    tmux_expect("in Chance");
    tmux_expect("istakes");
}

TEST(tab_goes_round_the_boxes_and_shift_turns_it_back)
{
    begin(1, COACH_ASKED, 1);
    press(" v");
    int first = cursor();
    play_key(&match, K_TAB);
    ck_assert_int_eq(cursor(), (first + 1) % CARD_BOXES);
    play_input(&match, &(Input){.kind = INPUT_KEY, .key = K_TAB, .shift = true});
    ck_assert_int_eq(cursor(), first);
}

TEST(tab_goes_round_the_modes)
{
    tmux_start("ttyarcade dice");
    tmux_expect("Tab sails a voyage");
    tmux_keys("Tab");
    tmux_expect("Leg 1 of 8");
    tmux_keys("Tab");
    tmux_expect("Tab table");
    tmux_expect_gone("Getting ready");
    tmux_keys("Tab");
    tmux_expect("Tab sails a voyage");
}
