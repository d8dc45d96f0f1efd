/* The release's saves carry over, value by value. */
#include "games/dice/helpers.h"
#include "games/dice/view/table_ui.h"
#include "games/dice/view/yacht_ui.h"

extern const Game dice_game;

TEST(a_table_of_format_1_goes_on_with_its_throw_and_its_record)
{
    Match match = play_fixture(&dice_game, "table", 1);
    const Table *table = match.state;
    ck_assert(scene_rolling(&table->scene) && table->scene.tray.ticks == 58 && table->due == 1);
    ck_assert(!strcmp(table->chosen, "1d20") && table->scene.impacts == 91);
    ck_assert(table->record.line_count == 5 && table->record.lines[2].total == 7);
    Expression expression;
    ExpressionError error;
    int totals[RECORD_TOTALS], kept[] = {6, 6, 7};
    ck_assert(table_parse(&expression, "2d6", &error));
    ck_assert_int_eq(record_totals(&table->record, &expression, totals), COUNT(kept));
    ck_assert_mem_eq(totals, kept, sizeof kept);
    play_key(&match, K_ENTER);
    ck_assert_int_eq(table->record.lines[0].total, tray_face(&table->scene.tray, 0));
    match_free(&match);
}

TEST(a_yacht_of_format_1_keeps_its_card_its_dice_and_its_holds)
{
    Match match = play_fixture(&dice_game, "yacht", 1);
    const Yacht *game = match.state;
    int dice[] = {5, 5, 2, 5, 4};
    ck_assert_mem_eq(game->dice, dice, sizeof dice);
    ck_assert(game->throws == 2 && game->held == 11 && game->aside == 11 && game->reviews);
    ck_assert(match.status.score == 15 && yacht_card(game)->filled == 1 << BOX_FIVES);
    ck_assert(yacht_cursor(&match.view) == YACHT_NO_BOX && !game->shared && !game->day);
    ck_assert_str_eq(game->entry.text, "You: 15 in Fives");
    ck_assert_ptr_nonnull(strstr(play_screen(&match), "That was the best hold"));
    match_free(&match);
}
