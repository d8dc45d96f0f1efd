/* The real program. */
#include "helpers.h"
#include "support/tmux.h"

/* With no quota the game cannot be lost, so a slow machine may take as many trials as it needs. */
TEST(a_disc_found_on_the_screen_can_be_clicked)
{
    shell_write("easy.rules", "[round 1]\nquota = 0\nheading = 0\nfrom = 0\n");
    tmux_start("ttyarcade ufo --rules easy.rules --rounds 30 --lag 1000");
    tmux_expect("Click a saucer");
    const char *screen = tmux_expect("Score 0");
    for (int look = 0; strstr(screen, "Score 0"); look++, screen = tmux_expect("Score ")) {
        ck_assert_msg(look < 2000, "no click scored:\n%s", screen);
        int width, x, y;
        const char *disc = next_disc(screen, &width);
        if (disc) {
            tmux_locate(screen, disc + width / 2, &x, &y);
            tmux_click(x, y);
        } else if (strstr(screen, "click for saucers")) {
            tmux_keys("Space");
        }
    }
    tmux_keys("q");
    tmux_expect("ready>");
}

TEST(bad_rules_are_refused_before_the_game_starts)
{
    shell_write("bad.rules", "[round 1]\nspeed = fast\n");
    Ran ran = shell("ttyarcade sim ufo --rules bad.rules");
    ck_assert_int_eq(ran.status, 2);
    ck_assert(strstr(ran.err, "bad.rules") && strstr(ran.err, "line 2: speed"));
}
