/* The real program, in a real terminal. */
#include "support/test.h"
#include "support/tmux.h"

#include <string.h>

TEST(clicks_buy_a_gun_and_call_the_wave)
{
    tmux_start("ttyarcade turret --seed 1");
    tmux_click_on("Flak");
    tmux_expect(">2 {o");
    tmux_keys("Enter");
    tmux_expect("Guns 2/8");
    tmux_click_on("starts wave");
    tmux_expect("a click locks it");
}

TEST(on_the_range_a_click_moves_the_target_and_a_shot_hits_it)
{
    tmux_start("ttyarcade turret --mode range");
    tmux_expect("ON TARGET");
    tmux_click(60, 6);
    tmux_expect("270");
    tmux_expect("ON TARGET");
    tmux_keys("Space");
    tmux_expect("Hits 1 of 1");
}

TEST(at_the_fort_a_click_on_the_sea_asks_for_a_tilt)
{
    tmux_start("ttyarcade turret --mode fort --seed 1");
    tmux_click_on("Space begins");
    tmux_click(70, 22);
    tmux_expect("Too low");
}
