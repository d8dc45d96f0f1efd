#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "games/dice/helpers.h"
#include "games/dice/view/layout.h"
#include "games/dice/view/table_ui.h"
#include "support/test.h"
#include "support/tmux.h"

extern const Game dice_game;

static Match match;

static Table *begin(uint64_t seed)
{
    match_free(&match);
    match = play_start(&dice_game, "table", seed);
    return match.state;
}

static void type(const char *text)
{
    for (; *text; text++) {
        Input input = input_key(*text == '\n' ? K_ENTER : (unsigned char)*text);
        if (input.typed && !match_chrome(&match).typing)
            keymap_apply(&keymap_default, &input);
        play_input(&match, &input);
    }
}

static void throw_and_skip(void)
{
    play_key(&match, K_ACT);
    play_key(&match, K_ENTER);
}

static void watch(void)
{
    while (match.status.wait)
        match_run(&match, 1);
}

static char *save(void)
{
    match.ticks = 0;
    return play_save(&match);
}

static bool shows(const char *text)
{
    return strstr(play_screen(&match), text);
}

TEST(only_a_pair_of_highest_faces_is_cheered)
{
    Table *table = begin(1);
    int cheers = 0;
    for (int i = 0; i < 80; i++) {
        type("2d4\n\n");
        EXPECT((table->scene.cheering > 0) == (table->roll.total == 8));
        cheers += table->scene.cheering > 0;
    }
    ck_assert_int_gt(cheers, 0);
}

TEST(it_begins_with_one_d6_at_rest)
{
    const Table *table = begin(1);
    ck_assert_int_eq(table->scene.tray.count, 1);
    ck_assert_int_eq(table->scene.tray.kinds[0], SOLID_D6);
    ck_assert_int_eq(match.status.wait, 0);
    ck_assert(shows("Press Space to throw 1d6"));
}

TEST(space_does_nothing_during_a_throw)
{
    const Table *table = begin(1);
    play_key(&match, K_ACT);
    ck_assert(scene_rolling(&table->scene));
    match_run(&match, 20);
    char *before = save();
    play_key(&match, K_ACT);
    char *after = save();
    ck_assert(!strcmp(before, after));
    free(before);
    free(after);
}

TEST(the_result_is_the_top_face_as_pips_and_as_a_number)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        const Table *table = begin(seed);
        throw_and_skip();
        int face = tray_face(&table->scene.tray, 0), pips = 0;
        Canvas canvas = play_draw(&match);
        DiceArea side = table_layout(&match.view).side;
        for (int i = 0; i < side.width * side.height / 3; i++) /* above the word "Odds" */
            pips += canvas_at(&canvas, side.x + i % side.width, i / side.width).glyph == '(';
        char line[32];
        snprintf(line, sizeof line, "1d6 = %d", face);
        EXPECT(pips == face && !strcmp(match_chrome(&match).line, line));
    }
}

TEST(each_impact_is_a_bell_and_none_comes_before_the_first)
{
    const Table *table = begin(1);
    play_key(&match, K_ACT);
    ck_assert_int_eq(match.status.bells, 0);
    while (match.status.wait) {
        match_run(&match, 1);
        EXPECT(match.status.bells == table->scene.tray.impact_count);
    }
    int first = match.status.bells;
    ck_assert_int_gt(first, 1);
    throw_and_skip();
    ck_assert_int_eq(match.status.bells, first + table->scene.tray.impact_count);
}

static const char *const rolls[] = {"1d6\n", "3x4d6s1\n", "12d4!+d%\n", "2d7+dF\n", "5\n"};

TEST_EACH(skipping_ends_just_as_watching_does, COUNT(rolls))
{
    begin(3);
    type(rolls[_i]);
    watch();
    char *watched = save();
    const Table *table = begin(3);
    type(rolls[_i]);
    match_run(&match, 7);
    play_key(&match, K_ENTER);
    watch();
    char *skipped = save();
    ck_assert(!strcmp(watched, skipped));
    ck_assert_int_eq(table->record.line_count, table->roll.expression.repeats);
    free(watched);
    free(skipped);
}

TEST(arrows_pick_the_dice)
{
    const Table *table = begin(1);
    play_key(&match, K_DOWN);
    play_key(&match, K_RIGHT);
    ck_assert_str_eq(table->chosen, "1d8");
    for (int i = 0; i < 15; i++)
        play_key(&match, K_UP);
    ck_assert_int_eq(table->scene.tray.count, TRAY_MAX_DICE);
    for (int i = 0; i < 3; i++)
        play_key(&match, K_LEFT);
    ck_assert_str_eq(table->chosen, "10dF");
}

TEST(a_typed_expression_is_thrown_and_stays_chosen)
{
    const Table *table = begin(1);
    type("e2D8 + 100x");
    ck_assert(match_chrome(&match).typing);
    play_key(&match, K_ERASE);
    type("\n\n");
    ck_assert(!match_chrome(&match).typing);
    throw_and_skip();
    const Tray *tray = &table->scene.tray;
    ck_assert_int_eq(table->roll.total, tray_face(tray, 0) + tray_face(tray, 1) + 100);
    ck_assert_int_eq(table->record.total_count, 2);
}

static const struct {
    const char *typed, *cause;
    int column;
} mistakes[] = {
    {"2d6+*3", "", 4},
    {"2\xC3\x97"
     "d6",
     "", 1},
    {"101d6", "100 dice at most", 0},
    {"11x10d6", "100 dice at most", 0},
    {"2+@nope", "nope", 2},
    {"8d10>7", "t8", 4},
};

TEST_EACH(a_mistake_is_refused_with_a_caret_at_its_place, COUNT(mistakes))
{
    const Table *table = begin(1);
    type(mistakes[_i].typed);
    type("\n");
    Canvas canvas = play_draw(&match);
    ck_assert_int_eq(canvas_at(&canvas, 4 + mistakes[_i].column, 2).glyph, '^');
    ck_assert(match_chrome(&match).typing && shows(mistakes[_i].cause));
    play_key(&match, K_ESCAPE);
    ck_assert(!match_chrome(&match).typing && table->fresh);
    ck_assert_str_eq(table->chosen, "1d6");
}

TEST(the_histogram_counts_the_latest_expression_and_the_history_all)
{
    const Table *table = begin(1);
    type("9x2d6\n\n");
    type("7\n");
    throw_and_skip();
    ck_assert(shows("Mean 7, so far 7") && shows(" 2 rolls") && shows("2d6") && !shows("9x2d6"));
    ck_assert_int_eq(table->record.line_count, 11);
    type("2D6\n\n");
    ck_assert(shows(" 10 rolls"));
    for (int i = 0; i < 11; i++)
        type("100x1d999999*2000-1000000000\n");
    ck_assert(table->record.total_count == RECORD_TOTALS && shows("--odds"));
}

TEST(d_and_a_number_is_a_roll_and_d_alone_is_right)
{
    const Table *table = begin(1);
    type("d20+5\n\n");
    ck_assert_str_eq(table->roll.expression.text, "d20+5");
    ck_assert_int_eq(table->roll.total, tray_face(&table->scene.tray, 0) + 5);
    type("dd");
    ck_assert_str_eq(table->chosen, "1dF");
    type("d%");
    play_key(&match, K_ESCAPE);
    ck_assert_str_eq(table->chosen, "1dF");
}

TEST(a_one_sided_die_is_not_taken_for_a_fudge_die)
{
    const Table *table = begin(1);
    type("3d1\n\n");
    ck_assert_str_eq(table->chosen, "3d1");
    play_key(&match, K_UP);
    ck_assert_str_eq(table->chosen, "4d6");
}

TEST(a_roll_typed_during_a_throw_follows_it)
{
    const Table *table = begin(1);
    type("d20\nd8\n\n");
    ck_assert_str_eq(table->record.lines[0].text, "d8");
    ck_assert_str_eq(table->record.lines[1].text, "d20");
}

static const char *const long_sums[] = {"1d4+1d8+1d10+1d12+2d20+1d6", "3x2d6",
                                        "1d4+1d8+1d10+1d12+2d20+1d6+1d4+1d8+1d10+1d12+2d20+1d6"};

TEST_EACH(an_equation_is_whole_or_left_out, COUNT(long_sums))
{
    const Table *table = begin(1);
    type(long_sums[_i]);
    type("\n\n");
    char whole[128], alone[32];
    snprintf(whole, sizeof whole, "%s = %d", expression_single(long_sums[_i]), table->roll.total);
    snprintf(alone, sizeof alone, "Total %d", table->roll.total);
    Chrome chrome = match_chrome(&match);
    ck_assert_str_eq(chrome.line, strlen(whole) <= 40 ? whole : alone);
}

TEST(the_prompt_recalls_earlier_rolls_and_expands_names)
{
    const Table *table = begin(1);
    const TableUi *ui = match.view.ui;
    match.view.rolls = "attack=1d20+5\n";
    type("@attack\n\n3d4\n\n");
    throw_and_skip();
    type("e");
    ck_assert(shows("@attack"));
    play_input(&match, &(Input){.kind = INPUT_KEY, .key = K_UP});
    ck_assert_str_eq(ui->typed, "3d4");
    play_input(&match, &(Input){.kind = INPUT_KEY, .key = K_UP});
    ck_assert_ptr_nonnull(strstr(ui->typed, "1d20+5"));
    type("\n\n");
    ck_assert_int_eq(table->roll.total, tray_face(&table->scene.tray, 0) + 5);
}

static const char *const shown[][2] = {{"3d6t1", "SUCCESS"},
                                       {"3d6t1", "3 successes"},
                                       {"2[fire]+3[cold]", "fire 2, cold 3"},
                                       {"d20rr>=2", "a natural 1"},
                                       {"d20rr<=19", "a natural 20"},
                                       {"d4>=1", "success"},
                                       {"d6rr<=5", "nothing else"},
                                       {"2d6 # to hit", "to hit"}};

TEST_EACH(the_tray_shows_how_a_roll_came_out, COUNT(shown))
{
    begin(1);
    type("e");
    type(shown[_i][0]);
    type("\n\n");
    ck_assert_msg(shows(shown[_i][1]), "%s", play_screen(&match));
}

TEST(luck_is_the_exact_share_of_lower_or_higher_rolls)
{
    const Table *table = begin(1);
    type("d20\n\n");
    for (int i = 0; i < 30; i++, throw_and_skip()) {
        int total = table->roll.total;
        char luck[32];
        snprintf(luck, sizeof luck, "%s than %d%%", total > 10 ? "Better" : "Worse",
                 5 * (total > 10 ? total - 1 : 20 - total));
        EXPECT(shows(total % 19 == 1 ? "1 in 20" : luck));
    }
}

TEST(clicks_pick_throw_and_roll_again_at_any_size)
{
    const Table *table = begin(1);
    match.view.width = 200;
    match.view.height = 60;
    click_on(&match, "d12");
    ck_assert_str_eq(table->chosen, "1d12");
    play_input(&match, &(Input){.kind = INPUT_CLICK, .x = 50, .y = 30});
    type("\n3d4\n\n");
    click_on(&match, "1d12");
    ck_assert(table->due && !strcmp(table->chosen, "1d12"));
}

TEST(a_save_whose_tray_does_not_fit_its_roll_is_refused)
{
    Table *table = begin(1);
    play_key(&match, K_ACT);
    char *text = save(), *due = strstr(text, "due = 1");
    ck_assert_ptr_nonnull(due);
    due[strlen("due = ")] = '0';
    Error error;
    memset(table, 0, sizeof *table);
    ck_assert(!fields_read(match_fields, &match, text, strlen(text), &error));
    ck_assert_str_eq(error.text, "the tray does not fit the roll");
    free(text);
}

TEST(it_plays_in_a_terminal)
{
    tmux_start("ttyarcade dice --seed 1");
    tmux_expect("Press Space to throw 1d6");
    tmux_keys("Space");
    tmux_expect(" 1 roll");
    tmux_keys("e");
    tmux_expect("Roll what?");
    tmux_keys("q Enter");
    tmux_expect("^");
    tmux_keys("BSpace 2 d 2 0 k h Enter");
    tmux_expect("dropped");
}

TEST(more_dice_than_the_tray_holds_are_hurried)
{
    int ticks[2];
    for (int many = 0; many < 2; many++) {
        const Table *table = begin(1);
        type(many ? "11d6\n" : "10d6\n");
        for (ticks[many] = 0; scene_rolling(&table->scene); ticks[many]++)
            match_run(&match, 1);
    }
    ck_assert_int_eq(ticks[1], (ticks[0] + 2) / 3);
}

TEST(more_dice_than_the_tray_holds_are_said_to_be_listed)
{
    begin(1);
    type("20d6\n\n");
    ck_assert(shows("All 20 dice are listed; the felt shows 10"));
    type("10d6\n\n");
    ck_assert(!shows("are listed"));
}

TEST(the_table_names_tab_once_and_its_poster_goes_with_the_first_roll)
{
    begin(1);
    ck_assert(shows("Tab sails a voyage") && !strstr(match_chrome(&match).keys, "{tab}"));
    for (int roll = 1; roll <= 6; roll++) {
        throw_and_skip();
        EXPECT(!shows("Tab ") && strstr(match_chrome(&match).keys, "{tab} voyage"));
    }
}
