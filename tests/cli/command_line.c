#include <stdio.h>
#include <string.h>

#include "support/play.h"
#include "support/shell.h"
#include "support/test.h"

static const char *const misuses[][2] = {
    {"snek", "there is no game called 'snek'"},
    {"snake --sped 3", "unknown option '--sped'"},
    {"snake -x", "unknown option '-x'"},
    {"snake --speed 11", "from 1 to 10"},
    {"snake --speed", "needs a value"},
    {"snake --new=1", "takes no value"},
    {"snake --mode maze", "it has classic, campaign, duel"},
    {"snake --level 999", "--level takes a whole number"},
    {"snake --level nowhere", "cannot read nowhere"},
    {"snake --level /dev/zero", "larger than the limit"},
    {"snake --seed -1", "--seed takes a whole number"},
    {"snake --daily --seed 1", "the same for everyone"},
    {"snake --lag 5000", "from 0 to 1000"},
    {"snake ufo", "unexpected 'ufo'"},
    {"dice --mode table --level 1", "no built-in levels"},
    {"--demo", "does not go with"},
    {"sim", "usage: ttyarcade sim GAME"},
    {"sim snake --games 0", "from 1 to"},
    {"sim snake --bot nobody", "no bot called"},
    {"completions csh", "bash, zsh or fish"},
    {"\"$(printf 'a\\033[2J\\nb')\"", "'a?[2J?b'"},
};

static void expect_one_line(Ran ran, int status, const char *cause)
{
    ck_assert_msg(strstr(ran.err, cause), "%s", ran.err);
    ck_assert_int_eq(ran.status, status);
    ck_assert(!*ran.out && strchr(ran.err, '\n')[1] == '\0');
}

TEST_EACH(wrong_usage_gets_one_line_and_status_2, COUNT(misuses))
{
    expect_one_line(shell("ttyarcade %s", misuses[_i][0]), 2, misuses[_i][1]);
}

TEST(without_a_terminal_it_names_the_cure)
{
    expect_one_line(shell("ttyarcade snake"), 1, "ssh -t");
}

TEST(output_that_cannot_be_written_fails)
{
    expect_one_line(shell("ttyarcade --help >&-"), 1, "cannot write");
}

TEST_EACH(sim_repeats_a_seed_and_stores_nothing, mode_total())
{
    int number;
    const Game *game = mode_at(_i, &number);
    const Mode *mode = &game->modes[number];
    Ran ran =
        shell("s='ttyarcade sim %s --mode %s --ticks 900'; $s --seed 5 --games 2 | tail -1 >a;"
              "$s --seed 6 | cmp - a && cat a && ls -A",
              game->name, mode->name);
    ck_assert_int_eq(ran.status, 0);
    ck_assert(strstr(ran.out, "\"seed\":6,\"score\":") && !strstr(ran.out, ".local"));
}

/* mdoc spells --speed as `Fl -speed`, and may escape the hyphens. */
static void expect_in_manual(const char *help, const char *pages)
{
    Ran ran = shell("ttyarcade %s --help >help || echo no help; "
                    "for option in $(grep -o -e '--[a-z][a-z-]*' help | cut -c2- | sort -u); do "
                    "(cd '%s/man'; cat %s) | tr -d '\\\\' | grep -qE -e \"Fl $option( |$)\" || "
                    "echo $option; done",
                    help, ROOT, pages);
    ck_assert_msg(!*ran.out && !*ran.err, "%s lacks %s%s", pages, ran.out, ran.err);
}

TEST(every_option_in_help_is_in_the_manual)
{
    expect_in_manual("", "ttyarcade.6");
    expect_in_manual("sim", "ttyarcade.6");
    expect_in_manual("scores", "ttyarcade.6");
    expect_in_manual("roll", "ttyarcade.6 ttyarcade-roll.6");
    for (int i = 0; i < game_count; i++) {
        char pages[64];
        snprintf(pages, sizeof pages, "ttyarcade.6 ttyarcade-%s.6", games[i]->name);
        expect_in_manual(games[i]->name, pages);
    }
}

static const char *const examples[][2] = {{"SNAKE LEVELS", "snake --level"},
                                          {"HIT UFO RULES", "ufo --rules"},
                                          {"WAYPOINT MAPS", "waypoint --level"}};

TEST_EACH(the_manuals_example_plays_the_same_however_it_is_saved, COUNT(examples))
{
    Ran ran = shell(
        "sed -n '/^.Sh %s/,/^.Ed/p' '%s'/man/*.6 | sed '1,/^.Bd/d;$d' >clean;"
        "printf '\\357\\273\\277%%s' \"$(tr a-z A-Z <clean | awk '{print $0 \"\\r\"}')\" >windows;"
        "play() { ttyarcade sim %s $1 --seed 1 --ticks 2000; };"
        "play clean >result && play windows | diff -i - result",
        examples[_i][0], ROOT, examples[_i][1]);
    ck_assert_msg(ran.status == 0, "%s%s", ran.out, ran.err);
}

TEST(bash_completes_games_modes_and_options)
{
    shell_write("try", "eval \"$(ttyarcade completions bash)\"\n"
                       "t() { COMP_WORDS=(ttyarcade \"$@\"); COMP_CWORD=$#\n"
                       "  _ttyarcade ttyarcade \"${COMP_WORDS[$#]}\" \"${COMP_WORDS[$#-1]}\"\n"
                       "  echo \"${COMPREPLY[*]}\"; }\n"
                       "t sn; t snake --sp; t snake --mode c; t sim ufo --ga; t roll --j\n");
    ck_assert_str_eq(shell("bash try").out, "snake\n--speed\nclassic campaign\n--games\n--json\n");
}
