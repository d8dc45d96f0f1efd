/* `ttyarcade roll`, as a shell runs it. A d1 makes a total that is known. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/test.h"
#include "support/tmux.h"
#include "ttyarcade/maths.h"
#include "ttyarcade/text.h"

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static int widest_line(const char *text)
{
    int widest = 0;
    for (; *text; text += strcspn(text, "\n") + 1)
        widest = max_int(widest, (int)strcspn(text, "\n"));
    return widest;
}

static double number_after(const char *text, const char *label)
{
    const char *place = strstr(text, label);
    EXPECT(place);
    return strtod(place + strlen(label), NULL);
}

TEST(with_no_expression_it_prints_a_d6_with_pips_and_its_number)
{
    for (int seed = 0; seed < 8; seed++) {
        Ran ran = shell("env -u TERM ttyarcade roll --seed %d", seed);
        ck_assert_int_eq(ran.status, 0);
        ck_assert_int_eq(count_of(ran.out, "+-------+\n"), 2);
        ck_assert_int_eq(count_of(ran.out, "o"), (int)number_after(ran.out, "d6 = "));
    }
}

TEST(a_seed_repeats_the_roll_in_every_format_and_no_seed_does_not)
{
    int total = (int)number_after(shell("ttyarcade roll 9d20+d%% --seed 7").out, " = ");
    ck_assert_int_eq((int)number_after(shell("ttyarcade roll 9d20+d%% --seed 7 -q").out, ""),
                     total);
    Ran ran = shell("ttyarcade roll 9d20+d%% --seed 7 --json");
    ck_assert_int_eq((int)number_after(ran.out, "\"total\":"), total);
    ran = shell("for i in 1 2; do ttyarcade roll -q 40xd20; done | uniq");
    ck_assert_int_eq(count_of(ran.out, "\n"), 2);
}

TEST(words_make_one_expression_or_several)
{
    static const char *const cases[][2] = {
        {"2d1+1d1", "3\n"},
        {"2d1 + 3", "5\n"},
        {"2d1 +3", "5\n"},
        {"2d1+ 3", "5\n"},
        {"2d1 - 3", "-1\n"},
        {"2d1 -3", "-1\n"},
        {"-3+d1", "-2\n"},
        {"2 D1", "2\n"},
        {"2 d 1 + 3", "5\n"},
        {"4d1 kh 3", "3\n"},
        {"4d1 dl", "3\n"},
        {"2 x 4 d1 s 1", "3 3\n"},
        {"'(' 2 + 3 d1 ')' '*' 2", "10\n"},
        {"2d1 1d1", "2\n1\n"},
        {"d1+5 d1+3", "6\n4\n"},
        {"'d1 + 5' 'd1 + 3'", "6\n4\n"},
        {"2d1kh 3d1", "1\n3\n"},
        {"4d1 kh 3 d1", "3\n1\n"},
        {"4d1 1d1", "4\n1\n"},
        {"4d3max1t2 f 1", "-4\n"},
        {"2d1 '[a' 'b]' 3d1", "2\n3\n"},
        {"d1 'max(' 2d1 , 3d1 ')'", "1\n3\n"},
        {"2d1+1 '>=' 3", "1\n"},
        {"'d1 # one' '2d1 # two'", "1\n2\n"},
        {"d1 '#' 2d1 3d1", "1\n"},
        {"8d6max1 d4max1", "8\n1\n"},
        {"d1 3x2d1 '(-1)'", "1\n2 2 2\n-1\n"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Ran ran = shell("ttyarcade roll -q %s", cases[i][0]);
        ck_assert_msg(!ran.status && !strcmp(ran.out, cases[i][1]), "%s: %s%s", cases[i][0],
                      ran.out, ran.err);
    }
}

TEST(a_refusal_has_the_cause_on_its_first_line_and_then_a_caret)
{
    Ran ran = shell("ttyarcade roll 2d6 4d6s5");
    ck_assert_str_eq(ran.err, "ttyarcade: column 4: there are only 4 dice to drop\n"
                              "  4d6s5\n"
                              "     ^\n");
    ran = shell("ttyarcade roll \"$(printf 'd6\\t+\\033[2J')\"");
    ck_assert_ptr_nonnull(strstr(ran.err, "\n  d6 +?[2J\n      ^\n"));
    ran = shell("ttyarcade roll \"$(printf %%150sfoo d6+)\"1+\"$(printf %%900s 1)\"");
    ck_assert_ptr_nonnull(strstr(ran.err, "limit of 200"));
    ck_assert_int_le(widest_line(ran.err), 80);
}

TEST(bad_arguments_are_refused_before_anything_is_rolled)
{
    static const char *const cases[][2] = {
        {"10d0", "column 4"},
        {"0d0", "column 3"},
        {"d1!", "never end"},
        {"foo", "column 1"},
        {"1/0", "division by zero"},
        {"''", "expected dice"},
        {"d6 d8 d0", "sides"},
        {"d6 -", "at the end"},
        {"d20 + 5 d8", "quotes"},
        {"4d6 d1", "dl1 to drop the lowest, or 1d1"},
        {"6x5d6r1 D 2 + 1", "dl2"},
        {"1d8 + 3 damage", "[damage]"},
        {"@attack", "no roll is named @attack"},
        {"--odds d6 100d1000000", "--stats"},
        {"--odds --stats 5", "either"},
        {"-q --json", "either"},
        {"--stats 0", "from 1 to 10000000"},
        {"--stats 10001 d6 1000d6", "at most 10000 times"},
        {"--stats 10001 1000x1", "at most 10000 times"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Ran ran = shell("ttyarcade roll %s", cases[i][0]);
        ck_assert_msg(ran.status == 2 && !*ran.out && strstr(ran.err, cases[i][1]), "%s: %s%s",
                      cases[i][0], ran.out, ran.err);
    }
}

TEST(pictures_wrap_to_the_width_and_many_dice_are_plain_numbers)
{
    Ran ran = shell("COLUMNS=39 ttyarcade roll 24d6kh20 --seed 1");
    ck_assert_int_eq(widest_line(ran.out), 39);
    ck_assert_int_eq(count_of(ran.out, "-------"), 2 * 24);
    ck_assert_int_eq(count_of(ran.out, "dropped"), 4);
    ran = shell("COLUMNS=39 ttyarcade roll 24d1dl+d1");
    ck_assert_str_eq(ran.out, "d1: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n"
                              "    1 1 1 1 1 (1)\n"
                              "d1: 1\n"
                              "24d1dl+d1 = 24\n");
}

TEST(json_has_an_object_for_each_roll)
{
    ck_assert_str_eq(shell("ttyarcade roll --json '2d1 kh + 3'").out,
                     "{\"expression\":\"2d1kh+3\",\"total\":4,\"dice\":["
                     "{\"die\":\"d1\",\"group\":0,\"value\":1,\"dropped\":false,"
                     "\"rerolled\":false,\"exploded\":false},"
                     "{\"die\":\"d1\",\"group\":0,\"value\":1,\"dropped\":true,"
                     "\"rerolled\":false,\"exploded\":false}]}\n");
    ck_assert_int_eq(count_of(shell("ttyarcade roll --json 3xd6 d4").out, "]}\n"), 4);
}

TEST(tests_labels_and_comments_are_shown_and_stay_text)
{
    Ran ran = shell("ttyarcade roll '2d1[fire] + 3 >= 5 # to hit' | tail -n 2");
    ck_assert_str_eq(ran.out, "2d1[fire]+3>=5: success, 5 against 5  # to hit\n"
                              "  fire 2, other 3\n");
    ck_assert_str_eq(shell("ttyarcade roll --json 'd1t1[\"]>0#\xc3\xa9'").out,
                     "{\"expression\":\"d1t1[\\\"]>0\",\"comment\":\"\\u00e9\",\"total\":1,"
                     "\"success\":true,\"tested\":1,\"target\":0,\"labels\":{\"\\\"\":1},\"dice\":["
                     "{\"die\":\"d1\",\"group\":0,\"value\":1,\"dropped\":false,"
                     "\"rerolled\":false,\"exploded\":false,\"success\":true}]}\n");
}

/* Taken from version 1.0.0. */
TEST(a_seed_rolls_what_it_always_has)
{
    Ran ran =
        shell("ttyarcade roll -q --seed 11 3x4d6s1 '9d4!r1kh5dl' '3d7!*2-d%%' 12dFr0kl9 2d20kh+5");
    ck_assert_str_eq(ran.out, "15 12 16\n15\n16\n-1\n23\n");
}

TEST(odds_are_a_percentage_a_table_or_plain_numbers)
{
    ck_assert_str_eq(shell("COLUMNS=24 ttyarcade roll --odds '2d20kh+5>=15'").out,
                     "2d20kh+5>=15   79.75%\n");
    ck_assert_str_eq(shell("COLUMNS=59 ttyarcade roll --odds 2d2 d4").out,
                     "2d2  mean 3, standard deviation 0.7071\n"
                     "d4   mean 2.5, standard deviation 1.118\n"
                     "\n"
                     "        2d2                        d4\n"
                     "total   chance at least            chance at least\n"
                     "    1        -     100%            25.00%     100% ####\n"
                     "    2   25.00%     100% ####       25.00%   75.00% ####\n"
                     "    3   50.00%   75.00% ########   25.00%   50.00% ####\n"
                     "    4   25.00%   25.00% ####       25.00%   25.00% ####\n");
    ck_assert_str_eq(shell("ttyarcade roll --odds -q 2d2").out, "2 0.25\n3 0.5\n4 0.25\n");
    ck_assert_str_eq(shell("echo d2 | ttyarcade roll --odds --json -").out,
                     "{\"expression\":\"d2\",\"mean\":1.5,\"sd\":0.5,"
                     "\"chances\":{\"1\":0.5,\"2\":0.5}}\n");
    Ran ran = shell("COLUMNS=80 ttyarcade roll --odds 1000d6 '(-d6!*100000)' 'd100!' 4dF 0");
    ck_assert_int_eq(ran.status, 0);
    ck_assert_int_le(widest_line(ran.out), 80);
}

TEST(rolls_are_named_in_the_settings)
{
    shell_write(".config/ttyarcade/config", "@Attack = 2d1 + 5\r\n@double = 2*@attack\r\n");
    Ran ran =
        shell("XDG_CONFIG_HOME=$PWD/.config ttyarcade roll -q @attack @double + 1 '@attack>=8'");
    ck_assert_str_eq(ran.out, "7\n15\n0\n");
    ran = shell("XDG_CONFIG_HOME=$PWD/.config ttyarcade roll 1+@atack");
    ck_assert_ptr_nonnull(
        strstr(ran.err, "column 3: no roll is named @atack: the settings have @attack, @double"));
}

TEST(standard_input_is_read_as_people_save_it)
{
    shell_write("rolls", "\xef\xbb\xbf"
                         "# a comment\r\n2D1 # two\r\n\r\n \t\n d1\xc2\xa0+\t2 \r2x4d1s1\n-d1");
    Ran ran = shell("ttyarcade roll -q - <rolls");
    ck_assert_int_eq(ran.status, 0);
    ck_assert_str_eq(ran.out, "2\n3\n3 3\n-1\n");
}

TEST(a_bad_line_stops_a_script_with_its_number)
{
    shell_write("rolls", "d1\r\n\r\n2d6 1d4\r\nd1\r\n");
    Ran ran = shell("ttyarcade roll -q - <rolls");
    ck_assert_int_eq(ran.status, 2);
    ck_assert_str_eq(ran.out, "1\n");
    ck_assert_ptr_nonnull(strstr(ran.err, "line 3, column 5: "));

    ran = shell("yes 1 | tr -d '\\n' | ttyarcade roll -");
    ck_assert(ran.status == 2 && strstr(ran.err, "line 1: longer than the limit"));
    ran = shell("printf 'd\\0006\\n' | ttyarcade roll -");
    ck_assert(ran.status == 2 && strstr(ran.err, "UTF-16"));
    ran = shell("ttyarcade roll - <.");
    ck_assert(ran.status == 1 && strstr(ran.err, "cannot read"));
}

TEST(each_line_is_answered_before_the_next_is_read)
{
    Ran ran = shell("mkfifo answers; { echo 3d1; read -r total <answers; echo \"$total*2\"; } | "
                    "ttyarcade roll -q - | { read -r first; echo \"$first\" >answers; cat; }");
    ck_assert_str_eq(ran.out, "6\n");
}

TEST(a_full_disk_is_an_error_however_much_is_left_to_roll)
{
    if (shell("test -c /dev/full").status)
        return;
    static const char *const commands[] = {"ttyarcade roll", "yes d6 | ttyarcade roll -"};
    for (int i = 0; i < COUNT(commands); i++) {
        Ran ran = shell("%s >/dev/full", commands[i]);
        ck_assert(ran.status == 1 && strstr(ran.err, "cannot write the output: No space"));
    }
}

TEST(stats_count_each_total)
{
    Ran ran = shell("ttyarcade roll --stats 1800 --json 2d6 --seed 1");
    ck_assert_int_eq(count_of(ran.out, "\n"), 1);
    ck_assert_double_eq_tol(number_after(ran.out, "\"mean\":"), 7, 0.25);
    ck_assert_double_eq_tol(number_after(ran.out, "\"sd\":"), sqrt(35.0 / 6), 0.15);
    double rolls = 0;
    for (int total = 2; total <= 12; total++) {
        char key[16];
        snprintf(key, sizeof key, "\"%d\":", total);
        double count = number_after(ran.out, key), expected = 50 * (6 - abs(total - 7));
        ck_assert_double_eq_tol(count, expected, 4.5 * sqrt(expected));
        rolls += count;
    }
    ck_assert_double_eq(rolls, 1800);
    ck_assert_str_eq(ran.err, "");
    ck_assert_str_eq(shell("ttyarcade roll --stats 5 -q 3x-2d1").out, "-2 15\n");
}

TEST(a_histogram_fits_however_far_the_totals_spread)
{
    ck_assert_str_eq(shell("COLUMNS=40 ttyarcade roll --stats 10 3d1").out,
                     "3d1, 10 rolls, from 3 to 3\n"
                     "total  rolls   share expected\n"
                     "    3     10 100.00%  100.00% #########|\n"
                     "mean 3.00, standard deviation 0.00; expected 3.00 and 0.00\n");
    Ran ran = shell("COLUMNS=80 ttyarcade roll --stats 999 '(d3-2)*2000000000' --seed 1");
    ck_assert_int_eq(ran.status, 0);
    ck_assert_int_eq(count_of(ran.out, "33.33% #"), 3);
    ran = shell("COLUMNS=80 ttyarcade roll --stats 999 'd999999*d1999' --seed 1");
    ck_assert_ptr_null(strstr(ran.out, "expected"));
    ck_assert_int_le(count_of(ran.out, "%"), 45);
    ck_assert_int_le(widest_line(ran.out), 80);
}

TEST(on_a_terminal_a_typist_may_try_again_and_long_stats_show_progress)
{
    tmux_start("echo ready $((1 + 1)); ttyarcade roll -; ttyarcade roll --stats 9000000");
    tmux_expect("ready 2");
    tmux_keys("d0 Enter 5d1 Enter");
    tmux_expect("line 1, column 2");
    tmux_expect("5d1 = 5");
    tmux_keys("C-d");
    tmux_expect("]   ");
    tmux_keys("C-c");
}
