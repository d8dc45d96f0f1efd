/* A file's path says what it may touch. The objects' undefined symbols show that it is so. */
#include "support/shell.h"
#include "support/test.h"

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
                    "{ nm -u $(objects %s); "
                    "nm -g --defined-only $(objects %s %s); } | "
                    "awk 'NF == 3 { own[$3] } NF == 2 { used[$2] } "
                    "END { for (name in used) if (!(name in own)) print name }' | grep -vE '%s'",
                    users, users, below, PURE);
    ck_assert_msg(!*ran.out && !*ran.err, "%s needs %s%s", users, ran.out, ran.err);
}

TEST(core_drawing_dice_and_games_are_pure)
{
    expect_closed("core", "");
    expect_closed("draw", "core");
    expect_closed("dice", "core draw");
    expect_closed("games", "core draw dice engine/game.o");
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
