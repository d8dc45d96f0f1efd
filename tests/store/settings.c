#include <stdio.h>
#include <string.h>

#include "support/shell.h"
#include "support/test.h"
#include "ttyarcade/store.h"

static bool parse(const char *text, Settings *settings, Error *warning)
{
    *settings = settings_usual();
    return settings_parse(settings, text, strlen(text), warning);
}

static const char *const spellings[] = {
    "name = Zo\xc3\xab B\ncolour = off\nsound = on\nlag = 200\nup = i\nact = f space\n",
    ("\xef\xbb\xbfName=\"Zo\xc3\xab B\"\r\n\r\nCOLOR\t=\tNo\r\nsound = TRUE #1 ; loud\r\nlag=200  "
     "# "
     "mosh\r\n"
     "  Up = I\r\nact = f, Space"),
};

TEST_EACH(settings_read_as_people_type_them, COUNT(spellings))
{
    Settings settings;
    Error warning = {""};
    ck_assert_msg(parse(spellings[_i], &settings, &warning), "%s", warning.text);
    ck_assert_str_eq(settings.name, "Zo\xc3\xab B");
    ck_assert(!settings.colour && settings.sound && settings.lag == 200);
    ck_assert_str_eq(settings.keys.bound[K_UP], "i");
    ck_assert_str_eq(settings.keys.bound[K_ACT], "f ");
}

static const char *const mistakes[][2] = {
    {"\nlag = soon", "line 2: lag is a number of milliseconds from 0 to 1000, not 'soon'"},
    {"volume = 3", "line 1: there is no setting called 'volume'"},
    {"name", "line 1: expected 'setting = value'"},
    {"name = Zo\xeb", "line 1: the name is not in UTF-8"},
    {"name = \033[2J", "line 1: a name cannot hold \", @ or control characters"},
    {"name = seventeen letters", "line 1: a name has 1 to 16 characters"},
    {"up = F1", "line 1: a key is one character or 'space', not 'F1'"},
    {"up = x\ndown = x", "line 2: line 1 gives that key to up"},
    {"up = q", "line 1: quit is left with no key, so the usual keys apply"},
};

TEST_EACH(a_mistake_is_named_and_the_other_lines_hold, COUNT(mistakes))
{
    char text[128];
    snprintf(text, sizeof text, "%s\nsound = on\n", mistakes[_i][0]);
    Settings settings;
    Error warning;
    ck_assert(!parse(text, &settings, &warning) && settings.sound);
    ck_assert_str_eq(warning.text, mistakes[_i][1]);
    ck_assert_str_eq(settings.keys.bound[K_QUIT], "q");
}

TEST(an_accent_typed_apart_from_its_letter_is_not_counted)
{
    Error error;
    ck_assert(name_check("sixteen lette\314\201rs.", &error));
}

TEST(two_actions_can_swap_keys)
{
    Settings settings;
    Error warning;
    ck_assert(parse("pause = q\nquit = p\n", &settings, &warning));
    ck_assert_int_eq(keymap_action(&settings.keys, 'p'), K_QUIT);
}

TEST(changing_a_setting_keeps_comments_endings_and_links)
{
    char path[128];
    snprintf(path, sizeof path, "%s/config", test_folder());
    shell_write("dots", "# mine\r\nLag  = 10  # for mosh\r\nnonsense");
    shell("ln -s dots config");
    Error error;
    ck_assert(settings_store(path, "lag", "80", &error) &&
              settings_store(path, "name", "A #1", &error));
    ck_assert_str_eq(shell("cat dots").out,
                     "# mine\r\nLag  = 80  # for mosh\r\nnonsense\r\nname = \"A #1\"\r\n");
    Settings settings = settings_usual();
    ck_assert(!settings_load(&settings, path, &error) && strstr(error.text, "config: line 3"));
    ck_assert_str_eq(settings.name, "A #1");

    shell("printf 'a\\0b' >dots");
    ck_assert(!settings_store(path, "lag", "80", &error));
    ck_assert_str_eq(shell("tr '\\0' - <dots").out, "a-b");
}

TEST(any_character_can_be_bound)
{
    Settings settings;
    Error warning;
    ck_assert(
        !parse("right = В, 太\nup = #\ndown = ; # home row\nact = \"f ;\"\n", &settings, &warning));
    ck_assert_str_eq(warning.text, "line 4: line 3 gives that key to down");
    ck_assert_str_eq(settings.keys.bound[K_RIGHT], "в太");
    ck_assert_str_eq(settings.keys.bound[K_UP], "#");
    Input capital = {.kind = INPUT_KEY, .typed = 0xd0, .wide = 0x412};
    keymap_apply(&settings.keys, &capital);
    ck_assert(capital.key == K_RIGHT && capital.shift);
    ck_assert_int_eq(keymap_action(&settings.keys, 0x430), 0);
}

TEST(rolls_are_named_and_the_last_of_a_name_holds)
{
    Settings settings;
    Error warning;
    ck_assert(parse("@at = d4\n@Attack = d20\n@ATTACK = “1d20+5” # axe\n", &settings, &warning));
    ck_assert_str_eq(settings.rolls, "at=d4\nattack=1d20+5\n");
    ck_assert(!parse("@big axe = d12", &settings, &warning) && strstr(warning.text, "big axe"));
}
