/* The release's saves carry over, value by value. */
#include <stdlib.h>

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
    int totals[RECORD_TOTALS] = {0}, kept[] = {6, 6, 7};
    ck_assert(table_parse(&expression, "2d6", &error));
    ck_assert_int_eq(record_totals(&table->record, &expression, totals), COUNT(kept));
    ck_assert(!memcmp(totals, kept, sizeof kept));
    play_key(&match, K_ENTER);
    ck_assert_int_eq(table->record.lines[0].total, tray_face(&table->scene.tray, 0));
    match_free(&match);
}

TEST(a_yacht_of_format_1_keeps_its_card_its_dice_and_its_holds)
{
    Match match = play_fixture(&dice_game, "yacht", 1);
    const Yacht *game = match.state;
    int dice[] = {5, 5, 2, 5, 4};
    ck_assert(!memcmp(game->dice, dice, sizeof dice));
    ck_assert(game->throws == 2 && game->held == 11 && game->aside == 11 && game->reviews);
    ck_assert(match.status.score == 15 && yacht_card(game)->filled == 1 << BOX_FIVES);
    ck_assert(yacht_cursor(&match.view) == YACHT_NO_BOX && !game->shared && !game->day);
    ck_assert_str_eq(game->entry.text, "You: 15 in Fives");
    ck_assert_ptr_nonnull(strstr(play_screen(&match), "That was the best hold"));
    match_free(&match);
}

TEST(a_table_of_format_1_keeps_its_repeats_and_a_half_typed_roll)
{
    Match match = play_variant(&dice_game, "table", "-typing", 1);
    const char *screen = play_screen(&match);
    ck_assert(strstr(screen, "> 2d8+_") && strstr(screen, "3 rolls: 11, 15, 12"));
    ck_assert(match_chrome(&match).typing);
    match_free(&match);
}

TEST(a_versus_game_of_format_1_keeps_both_cards_and_the_cursor)
{
    Match match = play_variant(&dice_game, "yacht", "-versus", 1);
    const Yacht *game = match.state;
    ck_assert(game->versus && card_total(&game->seats[1].card) == 30 && match.status.score == 15);
    ck_assert(game->seats[0].lost == 21.078033447265625 && yacht_cursor(&match.view) == BOX_SIXES);
    match_free(&match);
}
