/* The completions in zsh and fish, and the mouse through GNU screen. */
#include <string.h>

#include "support/test.h"
#include "support/tmux.h"

TEST(fish_completes)
{
    Ran ran =
        shell("ttyarcade completions fish >c.fish; fish --no-config -c \"source c.fish;"
              "complete -C 'ttyarcade sn'; complete -C 'ttyarcade snake --mode d';"
              "complete -C 'ttyarcade sim ufo --ga'; complete -C 'ttyarcade ufo --rules c.'\"");
    ck_assert_str_eq(ran.out, "snake\nduel\n--games\nc.fish\n");
}

TEST(zsh_completes)
{
    shell("ttyarcade completions zsh >_ttyarcade");
    shell_write(".zshrc", "fpath=(~ $fpath); autoload -U compinit; compinit -u; PS1='zsh> '\n");
    tmux_start("zsh -d");
    tmux_expect("zsh>");
    tmux_keys("'ttyarcade sn' Tab - - m o Tab d Tab");
    tmux_expect("ttyarcade snake --mode duel");
}

/* GNU screen stands between the terminal and the game, and re-encodes each click. */
TEST(a_click_far_to_the_right_gets_through_screen)
{
    tmux_start(
        "read go; SCREENDIR=$PWD/sockets TERM=xterm-256color screen -c /dev/null ttyarcade ufo");
    shell_at_end("SCREENDIR=$PWD/sockets screen -X quit");
    tmux("resize-window -x 500 -y 24");
    tmux_keys("Enter");
    const char *screen = tmux_expect("Space: launch");
    int x, y;
    tmux_locate(screen, strstr(screen, "Space: launch"), &x, &y);
    ck_assert_int_gt(x, 223);
    tmux_click(x, y);
    tmux_expect_gone("Space: launch");
}
