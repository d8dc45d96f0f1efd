#include <stdlib.h>

#include "games/ufo/levels/rounds.h"
#include "helpers.h"

static bool read_rules(Rulebook *book, const char *text, Error *error)
{
    *book = (Rulebook){0};
    ufo_rulebook_builtin(book);
    return ufo_rulebook_read(book, text, strlen(text), error);
}

static Rulebook rules_of(const char *text)
{
    Rulebook book;
    Error error = {""};
    ck_assert_msg(read_rules(&book, text, &error), "%s", error.text);
    return book;
}

TEST(the_builtin_rules_are_a_valid_file_that_grows_harder)
{
    Rulebook book = rules_of(ufo_builtin_rules);
    ck_assert_int_eq(book.ruler_count, 10);
    ck_assert_int_eq(book.rulers[0].spans[RULE_QUOTA].low, 73);
    for (int i = 1; i < 10; i++) {
        const RulerSpan *now = book.rulers[i].spans, *before = book.rulers[i - 1].spans;
        EXPECT(now[RULE_QUOTA].low >= before[RULE_QUOTA].low);
        EXPECT(now[RULE_SIZE].low <= before[RULE_SIZE].low);
    }
}

TEST(every_round_brings_something_new)
{
    Rulebook book = rules_of(ufo_builtin_rules);
    int most[RULE_COUNT] = {0};
    for (int i = 0; i < BUILTIN_ROUNDS; i++) {
        const Ruler *ruler = &book.rulers[i];
        bool news = ruler->spans[RULE_MOTHERSHIP].low > most[RULE_MOTHERSHIP] || i % 2 == 0;
        EXPECT((int)ruler->scene == i / 2);
        for (int rule = 0; rule < RULE_COUNT; rule++) {
            news |= ruler->spans[rule].high && !most[rule];
            most[rule] = max_int(most[rule], ruler->spans[rule].high);
        }
        ck_assert_msg(news, "round %d", i + 1);
    }
}

TEST(what_a_file_leaves_out_is_inherited)
{
    Rulebook book = rules_of("[round 1]\ndiscs = 5\n[round 2]\nsize = 4");
    ck_assert_int_eq(book.ruler_count, 2);
    ck_assert_int_eq(book.rulers[1].spans[RULE_DISCS].high, 5);
    ck_assert_int_eq(book.rulers[1].spans[RULE_QUOTA].low, 60);
    ck_assert_int_eq(book.rulers[1].spans[RULE_ABDUCTORS].low, 0);
    ck_assert_int_eq(book.prices[DISC_GREEN], 10);
    ck_assert_int_eq(rules_of("[points]\nred = 1").ruler_count, 10);
}

TEST(a_short_game_takes_the_first_rulers_and_a_long_one_shares_them_out)
{
    Rulebook book = rules_of(ufo_builtin_rules);
    ck_assert_ptr_eq(ufo_rulebook_ruler(&book, 3, 3), &book.rulers[2]);
    for (int round = 1; round <= 20; round++)
        EXPECT(ufo_rulebook_ruler(&book, round, 20) == &book.rulers[(round - 1) / 2]);
}

TEST(a_file_reads_the_same_however_it_was_saved)
{
    Rulebook clean =
        rules_of("[points]\nred = 7\n[round 1]\ncolours = red green\nfrom = -9 to 9\n");
    Rulebook messy =
        rules_of("\xef\xbb\xbf# R\xc3\xa8gles\r\n [ Points ] \r\n\r\nRED\t=\t7 ; few\r\n"
                 "[Round  1]  # easy\r\nColors=Red, GREEN\r\nfrom = -9  TO\t+9");
    ck_assert_mem_eq(&clean, &messy, sizeof clean);
}

static const struct {
    const char *text, *message;
} bad[] = {
    {"", "line 1: the file ends with no [points] or [round 1]"},
    {"discs = 2", "line 1: 'discs' needs [points] or [round 1] above it"},
    {"[pints]", "line 1: '[pints]' is not [points] or [round N]"},
    {"[round 1]\n[round 3]", "line 2: expected [round 2]"},
    {"[round 1]\n\ndiscs 2", "line 3: expected 'name = value' or a [section], not 'discs 2'"},
    {"[round 1]\nsped = 9", "line 2: 'sped' is not one of scene, colours, boss, discs, size"},
    {"[round 1]\ndiscs = 9", "line 2: discs is a whole number or a range within '1 to 8', not '9'"},
    {"[round 1]\ndiscs = 1,5", "line 2: discs is a whole number or a range"},
    {"[round 1]\ndiscs = 1 to", "line 2: discs is a whole number or a range"},
    {"[round 1]\nspeed = 9 to 6", "line 2: speed runs backwards: write '6 to 9'"},
    {"[round 1]\nquota = 5 to 6", "line 2: quota is a whole number from 0 to 100"},
    {"[round 1]\nsize = 5\nsize = 6", "line 3: size is set twice"},
    {"[round 1]\ncolours = red pink", "line 2: 'pink' is not one of green, red, magenta"},
    {"[round 1]\nscene = mars", "line 2: 'mars' is not one of farm, canyon, coast"},
    {"[round 1]\ncolors = red\ncolours = red", "line 3: colours is set twice"},
    {"[round 1]\ncolours =", "line 2: colours is a list of 1 to 20"},
    {"[points]\nred = 99999999999", "line 2: red is a whole number from 0 to 10000"},
};

TEST_EACH(a_bad_file_is_refused_with_its_line_and_the_cause, COUNT(bad))
{
    Rulebook book;
    Error error;
    ck_assert(!read_rules(&book, bad[_i].text, &error));
    ck_assert_msg(strstr(error.text, bad[_i].message) == error.text, "%s", error.text);
}

TEST(rounds_past_the_limit_are_refused)
{
    Buffer text = {0};
    for (int round = 1; round <= ROUNDS_MAX + 1; round++)
        buffer_print(&text, "[round %d]\n", round);
    Rulebook book;
    Error error;
    ck_assert(!read_rules(&book, text.data, &error));
    ck_assert_str_eq(error.text, "line 31: more than the limit of 30 rounds");
    free(text.data);
}

TEST_EACH(rules_at_their_limits_play_and_are_kept_in_the_save, 2)
{
    Match match = start_trials(
        _i ? "[points]\nmagenta=10000\nsize=10000\nspeed=10000\n[round 1]\ndiscs=8\nsize=3\n"
             "colours=magenta\nspeed=40\nangle=10 to 80\nheading=0 to "
             "80\nwind=5\nsplitters=100\nscene=moon\npickups=100"
           : "[round "
             "1]\nspeed=5\nangle=10\nfrom=100\nsize=15\nfriends=100\ngunners=50\nraiders="
             "50\nabductors=100\nmothership=30",
        1, 1);
    match.bot = match.mode->rules->bots;
    while (!match.status.outcome) {
        char *text = play_save(&match);
        Match copy = play_load(&match, text);
        ck_assert_mem_eq(ufo_round_ruler(copy.state, 1), ufo_round_ruler(match.state, 1),
                         sizeof(Ruler));
        free(text);
        match_free(&copy);
        match_run(&match, 100);
    }
    match_free(&match);
}
