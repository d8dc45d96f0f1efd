#include <unistd.h>

#include "support/test.h"
#include "support/tmux.h"

/* Each state that this waits for lasts until the next key, however slow the machine. */
TEST(a_game_is_played_lost_and_started_again_with_one_key)
{
    tmux_start("ttyarcade snake --seed 1 --size tiny");
    tmux_expect("to begin");
    tmux_expect(" @| ");
    tmux_keys("Left");
    tmux_expect("You hit the wall.");
    sleep(1); /* a result ignores a key that comes hard on the last one */
    tmux_keys("Enter");
    tmux_expect("to begin");
    tmux_expect(" @| ");
}
