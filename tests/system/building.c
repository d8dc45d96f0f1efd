/* The Makefile, as packagers and the users of other systems run it. Nothing is compiled. */
#include <string.h>

#include "support/shell.h"
#include "support/test.h"

#define MAKE "env -u MAKEFLAGS -u MAKELEVEL -u CFLAGS -u LDFLAGS make -C '" ROOT "' BUILD=$PWD/b "
/* Installs a program that cannot run here, as a cross build does. */
#define INSTALL \
    "mkdir -p b; echo foreign >b/ttyarcade; " MAKE "-s -o $PWD/b/ttyarcade DESTDIR=$PWD/to "

static void expect_done(Ran ran)
{
    ck_assert_msg(!ran.status, "%s%s", ran.out, ran.err);
}

static const char *const layouts[][4] = {
    {"", "usr/local/bin", "usr/local/share/man", "usr/local/share"},
    {"PREFIX=/opt", "opt/bin", "opt/share/man", "opt/share"},
    {"BINDIR=/b MANDIR=/m DATADIR=/d", "b", "m", "d"},
    {"prefix=/usr bindir=/usr/games", "usr/games", "usr/share/man", "usr/share"},
    {"exec_prefix=/e datarootdir=/r", "e/bin", "r/man", "r"},
    {"prefix=/p mandir=/m datadir=/d", "p/bin", "m", "d"},
};

TEST_EACH(both_kinds_of_folder_name_work_and_the_program_is_never_run, COUNT(layouts))
{
    const char *const *layout = layouts[_i];
    expect_done(shell(INSTALL
                      "install %s && cd to && "
                      "ls %s/ttyarcade %s/man6/ttyarcade.6 %s/zsh/site-functions/_ttyarcade",
                      layout[0], layout[1], layout[2], layout[3]));
    expect_done(shell(INSTALL "uninstall %s && ! find to -type f | grep .", layout[0]));
}

TEST(after_an_upgrade_only_the_games_page_is_called_ttyarcade)
{
    shell_write("to/usr/local/share/man/man5/ttyarcade.5", "of version 1");
    shell_write("to/usr/local/share/man/man7/ttyarcade.7", "of version 1");
    Ran ran = shell(INSTALL "install >log && cd to/usr/local/share/man && ls */ttyarcade.*");
    ck_assert_str_eq(ran.out, "man6/ttyarcade.6\n");
}

/* The command that would link the program, by a compiler that defines this macro. */
static const char *link_line(const char *macro, const char *settings)
{
    shell_write("pkg-config", "case $* in '--libs ncurses') echo -lncursesX -ltinfoX ;;\n"
                              "'--libs libcrypt') echo -lcryptX ;; esac\n");
    return shell("echo 'echo \"#define %s 1\"' >cc; " MAKE
                 "-n CC=\"sh $PWD/cc\" %s | grep -e '-o [^ ]*/ttyarcade ' | "
                 "sed 's/ [^ ]*[.]o\\b//g; s/  */ /g'",
                 macro, settings)
        .out;
}

static void expect_in(const char *text, const char *part)
{
    ck_assert_msg(strstr(text, part), "no '%s' in %s", part, text);
}

TEST(libraries_come_from_pkg_config_or_have_their_usual_names)
{
    expect_in(link_line("__ELF__", "PKG_CONFIG=\"sh $PWD/pkg-config\" LDLIBS=-lmine"),
              "ttyarcade -lncursesX -ltinfoX -lcryptX -lm -lmine\n");
    expect_in(link_line("__ELF__", "PKG_CONFIG=absent"), "ttyarcade -lncurses -lcrypt -lm");
    const char *mac = link_line("__APPLE__", "PKG_CONFIG=absent");
    expect_in(mac, "ttyarcade -lncurses -lm");
    ck_assert_ptr_null(strstr(mac, "relro"));
}

TEST(x87_is_avoided_and_no_macro_hides_what_the_bsds_offer)
{
    expect_in(link_line("__i386__", "CFLAGS=-O1"), "-msse2 -mfpmath=sse");
    ck_assert_ptr_null(strstr(link_line("__ELF__", ""), "sse"));
    expect_done(shell(MAKE "-n >plan && grep -q -e -D_GNU_SOURCE plan && "
                           "! grep -rE '(-D|define )_(XOPEN|POSIX_C)_SOURCE' plan '" ROOT "/src'"));
}

TEST(bsd_make_is_told_what_to_use)
{
    Ran ran =
        shell("env -u MAKEFLAGS bmake -n -f '" ROOT "/Makefile' 2>&1 | grep -v '^$' | head -n 1");
    expect_in(ran.out, "needs GNU make: run gmake");
}

/* The shell is told that it is not root, that apt-get is all it has, and that nothing compiles. */
TEST(with_no_sudo_the_missing_packages_are_named)
{
    Ran ran = shell("id() { echo 1000; }; command() { test \"$2\" = apt-get; }; CC=false; "
                    "set -- install build; . '" ROOT "/tests/packages.sh'");
    ck_assert_int_eq(ran.status, 1);
    expect_in(ran.err, "As root, run: apt-get install gcc libc6-dev libncurses-dev\n");
}
