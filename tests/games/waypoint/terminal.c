/* The real program, in a terminal. */
#include "kit.h"
#include "support/tmux.h"

TEST(the_first_map_is_won_with_the_mouse_in_a_terminal)
{
    kit_begin(1, NULL);
    tmux_start("ttyarcade waypoint");
    tmux_expect("Every depot");
    for (int i = 0; i < courier->map.depot_count; i++)
        tmux_click(2 * courier->map.depots[i].x, 1 + 1 + courier->map.depots[i].y);
    tmux_expect("* Delivers");
    tmux_keys("Enter f");
    tmux_expect("Delivered!");
    tmux_keys("q");
    tmux_expect_gone("Delivered!");
    tmux_keys("'ttyarcade waypoint --new' Enter");
    tmux_expect("Map 2: Round the Block");
}
