/* The real program, in a real terminal. */
#include "support/test.h"
#include "support/tmux.h"

#include <string.h>

static void click_on(const char *text)
{
    int x, y;
    const char *screen = tmux_expect(text);
    tmux_locate(screen, strstr(screen, text), &x, &y);
    tmux_click(x, y);
}

/* The first raider takes 40 seconds to arrive, and nothing else here depends on the clock. */
TEST(a_click_on_the_list_locks_a_contact)
{
    tmux_start("ttyarcade turret --seed 1");
    tmux_expect("Space begins");
    tmux_keys("Space");
    click_on("1 bomber");
    tmux_expect("LOCK");
    tmux_keys("Up");
    tmux_expect("tilt N20");
}

TEST(on_the_range_a_click_moves_the_target_and_a_shot_hits_it)
{
    tmux_start("ttyarcade turret --mode range");
    tmux_expect("ON TARGET");
    tmux_click(5, 8);
    tmux_expect("yaw 270");
    tmux_expect("ON TARGET");
    tmux_keys("Space");
    tmux_expect("Hits 1 of 1");
}
