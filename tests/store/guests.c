#include "ttyarcade/guests.h"

#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/shell.h"
#include "support/test.h"

/* What version 1.0 called the folders of "ada" with the words "plum" and "pear". */
#define PLUM "3abbc0540751d45d"
#define PEAR "ae81240bdf9a0dd3"

static Host open_host(void)
{
    char folder[256];
    snprintf(folder, sizeof folder, "%s/arcade", test_folder());
    Host host;
    Error error = {""};
    ck_assert_msg(host_open(&host, folder, &error), "%s", error.text);
    return host;
}

static const char *const same_names[][2] = {{"José", "JOSÉ"},
                                            {"Jose\314\201", "josé"},
                                            {"Пётр", "ПЁТР"},
                                            {"Ada B", "Ａdab"},
                                            {"../x", "../X"}};

TEST_EACH(a_name_has_one_owner_however_it_is_spelt, COUNT(same_names))
{
    Host host = open_host();
    Visitor first = {.key = "one"}, second = {.key = "two"};
    text_copy(first.name, NAME_SIZE, same_names[_i][0]);
    text_copy(second.name, NAME_SIZE, same_names[_i][1]);
    Error error;
    ck_assert(guest_create(&host, &first, &error) && !guest_create(&host, &second, &error));
    ck_assert(!guest_by_key(&host, &second) && !guest_by_word(&host, &second));
    ck_assert_int_eq(guest_name_state(&host, "Иван"), NAME_FREE);
    ck_assert_str_eq(shell("ls arcade/guests | grep -c '^[a-z0-9_]*.guest$'").out, "1\n");
}

static const char *const unseen[] = {"\u3164",       "Ada\u3164", "\u2800",   "\u00a0\u3000",
                                     "\u0301\ufe0f", "A\u00adda", "\ufeffAda"};

TEST_EACH(a_name_that_does_not_show_is_refused, COUNT(unseen))
{
    Error error;
    ck_assert(!name_check(unseen[_i], &error) && name_check("太郎 \u2764\ufe0f", &error));
}

TEST(words_are_salted)
{
    Host host = open_host();
    Visitor ada = {.name = "Ada", .word = "plum"}, bo = {.name = "Bo", .word = "plum"};
    Error error;
    ck_assert(guest_create(&host, &ada, &error) && guest_create(&host, &bo, &error));
    ck_assert_str_eq(shell("grep -rh '^word = .6' arcade | sort -u | grep -vc plum").out, "2\n");
    ck_assert(guest_by_word(&host, &ada) && !guest_by_word(&host, &(Visitor){.name = "Ada"}));
}

TEST(old_guests_keep_their_saves_and_the_weak_hash_goes)
{
    shell_write("arcade/guests/" PLUM "/config", "lag = 1\n");
    shell_write("arcade/guests/" PEAR "/config", "lag = 2\n");
    Host host = open_host();
    ck_assert_str_eq(shell("{ find arcade; grep -r . arcade; } | grep -E '" PLUM "|" PEAR "'").out,
                     "");

    Visitor plum = {.name = "Ada", .word = "plum"}, pear = {.name = "ada", .word = "PEAR"};
    Error error;
    ck_assert(!visitor_find_old_saves(&host, &(Visitor){.name = "Ada", .word = "plun"}));
    ck_assert(visitor_find_old_saves(&host, &plum) && guest_create(&host, &plum, &error));
    ck_assert(visitor_find_old_saves(&host, &pear) && !guest_create(&host, &pear, &error));
    strcpy(pear.name, "Ada 2");
    ck_assert(guest_create(&host, &pear, &error) && guest_by_word(&host, &pear));
    ck_assert_str_eq(shell("cd arcade/guests; cat ada.guest/config ada2.guest/config").out,
                     "lag = 1\nlag = 2\n");
    ck_assert(!open_host().has_old_guests);
}

TEST(a_ninth_key_takes_the_place_of_the_first)
{
    Host host = open_host();
    Visitor ada = {.name = "Ada", .key = "0"};
    Error error;
    ck_assert(guest_create(&host, &ada, &error));
    while (++*ada.key < '9')
        ck_assert(guest_return(&host, &ada, &error));
    Visitor first = {.key = "0"}, second = {.key = "1"};
    ck_assert(!guest_by_key(&host, &first) && guest_by_key(&host, &second));
    ck_assert_str_eq(second.name, "Ada");
    ck_assert_str_eq(shell("ls arcade/keys | grep -c .").out, "8\n");
}

TEST(a_forgotten_guests_key_does_not_open_the_names_next_owner)
{
    Host host = open_host();
    Visitor old = {.name = "Ada", .key = "one"}, next = {.name = "Ada", .key = "two"};
    Error error;
    ck_assert(guest_create(&host, &old, &error));
    shell("rm -r arcade/guests/ada.guest");
    ck_assert(guest_create(&host, &next, &error) && !guest_by_key(&host, &old));
}

TEST(guests_and_visitors_are_limited)
{
    shell_write("arcade/limits", "guests = 1\nvisitors = 1\n");
    Host host = open_host();
    Error error;
    ck_assert(guest_create(&host, &(Visitor){.name = "Ada", .key = "one"}, &error));
    ck_assert(!guest_create(&host, &(Visitor){.name = "Bo", .key = "two"}, &error));
    ck_assert(strstr(shell("ttyarcade host arcade").err, "not a terminal"));
    ck_assert(host_enter(&host, &error));
    ck_assert(strstr(shell("ttyarcade host arcade").err, "the arcade is full"));
}

TEST(a_guest_has_only_so_many_terminals)
{
    Host host = open_host();
    Error error;
    ck_assert(guest_create(&host, &(Visitor){.name = "Ada", .key = "one"}, &error));
    Places places = places_of_guest(&host, "Ada");
    /* Each that gets in starts the next, and waits for it. */
    int inside = 0, status = 0;
    pid_t self = getpid();
    while (inside < 20 && guest_enter(&places, &error) && ++inside && fork() == 0)
        continue;
    int most = wait(&status) > 0 ? WEXITSTATUS(status) : inside;
    if (getpid() != self)
        _exit(most);
    ck_assert_int_eq(most, 8);
}

TEST(a_folder_or_a_limit_that_will_not_do_is_refused_at_the_start)
{
    Ran ran = shell("touch file; ttyarcade host file/nope");
    ck_assert(ran.status == 1 && strstr(ran.err, "file/nope: Not a directory"));
    shell_write("arcade/limits", "\nidle = 20 minutes\n");
    ran = shell("ttyarcade host arcade");
    ck_assert(ran.status == 1 && strstr(ran.err, "limits: line 2: idle is a whole number"));
}
