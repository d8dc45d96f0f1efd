/* Two terminals in a race. */
#include <string.h>

#include "gathering.h"
#include "support/test.h"
#include "support/tmux.h"

TEST(a_racer_who_is_out_may_run_again)
{
    gather();
    tmux_keys("Space");
    tmux_expect("Everyone is out");
    tmux_keys("Space");
    ck_assert_msg(!strstr(tmux_expect("Space play again"), "A draw"), "bob's run was longer");
}
