/* A file's path says what it may touch. The objects' undefined symbols show that it is so. */
#include <stdio.h>
#include <stdlib.h>

#include "support/shell.h"
#include "support/test.h"
#include "ttyarcade/game.h"

/* What the C library offers that is pure, and what compilers and sanitizers add. */
#define PURE                                                                                    \
    "^_*(mem|str|stp|v?snprintf|qsort|bsearch|[cm]alloc|realloc|free$|abort|assert|l*abs|bcmp|" \
    "sqrt|floor|ceil|l*round|trunc|fmod|fabs|fmin|fmax|copysign|fpclassify|to(low|upp)er|"      \
    "ctype|errno|is[a-z]*$|isoc|wcwidth|(u?(div|mod|divmod)|mul|clz|ctz)[sd]i|x86|stack_chk|"   \
    "popcount|[a-z]*san|(start|stop)_asan|GLOBAL_OFFSET)"

/* LAYERS_BUILD names another build's folder, such as one for another processor. `objects` takes
 * find's arguments, and passes over any object whose source has gone. */
#define IN_OBJECTS                                                    \
    "objects() { find \"$@\" -name '*.o' | while read -r o; do "      \
    "test -e '" ROOT "/src/'\"${o%%.o}.c\" && echo \"$o\"; done; }; " \
    "cd \"${LAYERS_BUILD:-$(dirname '" PROGRAM "')}/src\" && "

/* Expects that the objects under `users` need nothing but their own and those under `below`. */
static void expect_closed(const char *users, const char *below)
{
    Ran ran = shell(IN_OBJECTS
                    "{ objects %s | xargs -r nm -u; "
                    "nm -g --defined-only $(objects %s) $(objects %s); } | "
                    "awk 'NF == 3 { own[$3] } NF == 2 { used[$2] } "
                    "END { for (name in used) if (!(name in own)) print name }' | grep -vE '%s'",
                    users, users, below, PURE);
    ck_assert_msg(!*ran.out && !*ran.err, "%s needs %s%s", users, ran.out, ran.err);
}

TEST(core_drawing_and_dice_are_pure)
{
    expect_closed("core", "core");
    expect_closed("draw", "core");
    expect_closed("dice", "core draw");
}

static const char *const reserved[][2] = {
    {"term", "setupterm|tputs|tcsetattr"},
    {"store", "f?open(at)?(64)?|rename|mkdir"},
    {"live", "socket|connect|accept4?"},
};

TEST_EACH(terminals_files_and_sockets_each_have_one_folder, COUNT(reserved))
{
    Ran ran = shell(IN_OBJECTS "nm -Au $(objects . ! -path './%s/*') | grep -E ' (%s)$'",
                    reserved[_i][0], reserved[_i][1]);
    ck_assert_msg(!*ran.out && !*ran.err, "%s%s", ran.out, ran.err);
}

/* Rules, bots and levels need none of the drawing, the keys or the views. */
TEST_EACH(rules_draw_nothing_and_no_game_needs_another, game_count)
{
    char rules[256], whole[64];
    snprintf(whole, sizeof whole, "games/%s", games[_i]->name);
    snprintf(rules, sizeof rules, "%s -path '%s/*/*' ! -path '*/view/*'", whole, whole);
    expect_closed(rules, "core dice ! -name keymap.o");
    expect_closed(whole, "core draw dice engine/game.o");
}

static const char *const order[] = {"core",   "draw", "dice", "games",   "store",
                                    "engine", "term", "live", "screens", "cli"};

TEST_EACH(a_folder_needs_only_those_before_it, COUNT(order) - 1)
{
    Buffer later = {0};
    for (int i = _i + 1; i < COUNT(order); i++)
        buffer_print(&later, " %s", order[i]);
    Ran ran = shell(IN_OBJECTS "{ nm -g --defined-only $(objects %s ! -name game.o); "
                               "nm -u $(objects %s); } | "
                               "awk 'NF == 3 { later[$3] } NF == 2 && $2 in later { print $2 }'",
                    later.data, order[_i]);
    free(later.data);
    ck_assert_msg(!*ran.out && !*ran.err, "%s needs %s%s", order[_i], ran.out, ran.err);
}

TEST(no_files_need_each_other_in_a_circle)
{
    Ran ran = shell(IN_OBJECTS "nm -Ag $(objects .) | awk '{ sub(/:.*/, \"\", $1) } "
                               "$2 == \"U\" { needs[$1 \" \" $3] } $2 != \"U\" { home[$3] = $1 } "
                               "END { for (pair in needs) { split(pair, p); "
                               "if (p[2] in home) print p[1], home[p[2]] } }' | tsort >/dev/null");
    ck_assert_msg(!ran.status && !*ran.err, "%s", ran.err);
}

TEST(no_type_name_means_two_things)
{
    Ran ran =
        shell("cd '" ROOT "' && grep -rhE '^(}|typedef) (.* )?[A-Z][A-Za-z0-9]*;' src include | "
              "sed 's/;[^;]*$//; s/.* //' | sort | uniq -d");
    ck_assert_msg(!*ran.out && !*ran.err, "%s%s", ran.out, ran.err);
}
