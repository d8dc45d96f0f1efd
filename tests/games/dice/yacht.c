/* A turn of Yacht, by keys and by mouse. */
#include "games/dice/view/layout.h"
#include "games/dice/yacht_helpers.h"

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
    click_on(&match, "-[3]-");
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
    for (int i = 0; i < felt.height * felt.width; i++) {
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

TEST(it_plays_in_a_terminal)
{
    tmux_start("ttyarcade dice --mode yacht --seed 1");
    tmux_expect("Space throw"); /* the last row, so the panel is there if it is coming */
    tmux_expect_gone("Getting ready");
    tmux_keys("Space");
    tmux_click_on("[2]");
    tmux_expect("-[2]-");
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
