/* The real program in tmux: an end that nobody saw is not scored. The wait is long, so it has a
 * suite to itself, which runs beside the others. */
#include <string.h>

#include "support/play.h"
#include "support/test.h"
#include "support/tmux.h"

TEST(with_no_key_after_the_end_going_back_is_offered)
{
    play_write_doomed_save();
    tmux_start("ttyarcade snake");
    tmux_expect("Paused");
    tmux_keys("p");
    tmux_expect("Game over");
    ck_assert(strstr(tmux_expect("go back"), "You hit the wall"));
    ck_assert(strstr(shell("ttyarcade scores").out, "No scores yet"));
    tmux_keys("Space");
    ck_assert(!strstr(tmux_expect("Ready"), "Game over"));
}
