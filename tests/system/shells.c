/* The completions in bash, zsh and fish, and the mouse through GNU screen. */
#include <stdio.h>
#include <string.h>

#include "support/test.h"
#include "support/tmux.h"

#define LOADER ROOT "/src/cli/loaders/ttyarcade"

TEST(fish_completes)
{
    Ran ran = shell("touch c.txt; fish --no-config -c \"source '" LOADER ".fish';"
                    "complete -C 'ttyarcade sn'; complete -C 'ttyarcade snake --mode du';"
                    "complete -C 'ttyarcade snake --mode=du'; complete -C 'ttyarcade sim ufo --ga';"
                    "complete -C 'ttyarcade ufo --rules c.'; complete -C 'ttyarcade today --j'\"");
    ck_assert_str_eq(ran.out, "snake\nduel\n--mode=duel\n--games\nc.txt\n--json\n");
}

/* Each way to load them: as printed, and as installed. */
static const struct {
    const char *file, *shell, *setup;
} ways[] = {
    {".bashrc", "bash", "source <(ttyarcade completions bash)"},
    {".bashrc", "bash", "source '" LOADER ".bash'"},
    {".zshrc", "zsh -d", "source <(ttyarcade completions zsh)"},
    {".zshrc", "zsh -d",
     "ttyarcade completions zsh >_ttyarcade; fpath=(~ $fpath); autoload -U compinit; compinit -u"},
    {".zshrc", "zsh -d",
     "cp '" LOADER ".zsh' _ttyarcade; fpath=(~ $fpath); autoload -U compinit; compinit -u"},
};

TEST_EACH(bash_and_zsh_complete, COUNT(ways))
{
    char setup[1024];
    snprintf(setup, sizeof setup, "%s\nPS1='ready> '\n", ways[_i].setup);
    shell_write(ways[_i].file, setup);
    shell_write("mine.rules", "");
    tmux_start(ways[_i].shell);
    tmux_expect("ready>");
    tmux_keys("'ttyarcade sn' Tab - - m o Tab d u Tab");
    tmux_expect("ttyarcade snake --mode duel");
    tmux_keys("C-u 'ttyarcade snake --mode=du' Tab");
    tmux_expect("ttyarcade snake --mode=duel");
    tmux_keys("C-u 'ttyarcade ufo --rules=mi' Tab");
    tmux_expect("ttyarcade ufo --rules=mine.rules");
    tmux_keys("C-u 'ttyarcade dice --mode=' Tab Tab");
    tmux_expect("yacht");
    tmux_keys("C-u exit Enter");
}

/* GNU screen stands between the terminal and the game, and re-encodes each click. */
TEST(a_click_far_to_the_right_gets_through_screen)
{
    tmux_start(
        "read go; SCREENDIR=$PWD/sockets TERM=xterm-256color screen -c /dev/null ttyarcade ufo");
    shell_at_end("SCREENDIR=$PWD/sockets screen -X quit");
    tmux("resize-window -x 500 -y 24");
    tmux_keys("Enter");
    const char *screen = tmux_expect("click to start");
    int x, y;
    tmux_locate(screen, strstr(screen, "click to start"), &x, &y);
    ck_assert_int_gt(x, 223);
    tmux_click(x, y);
    tmux_expect_gone("click to start");
}
