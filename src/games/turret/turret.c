#include "defend.h"
#include "range.h"

static const Control defend_controls[] = {
    {"{1}-{7}, click", "lock a contact, or queue it behind the lock"},
    {"the same again", "switch to it now"},
    {"{act}, right click", "fire a burst"},
    {"{move}", "tilt the base toward that side of the radar"},
    {"{0}", "level the base"},
    {"{tab}", "send the lock to the back of the queue"},
    {"{erase}", "empty the queue"},
    {0},
};

static const Control range_controls[] = {
    {"{move}", "move the target, or tilt the base"},
    {"{tab}", "switch between the two"},
    {"{+} {-}", "raise and lower the target"},
    {"click, drag", "place the target on the radar"},
    {"{f}", "let the target fly, or stop it"},
    {"{0}", "level the base"},
    {"{m}", "switch between eased and constant slew"},
    {"{[} {]}", "slow and quicken the constant slew"},
    {"{act}", "fire"},
    {0},
};

static const Mode modes[] = {
    {
        .name = "defend",
        .about = "Too many raiders, and one slow gun",
        .help = "Lock a contact, wait for the gun to come round, and fire. Tilt toward what is LOW "
                "and away from what is HIGH. Swinging takes time, so choose the order well, and "
                "mind the heat. Every five kills raise the multiplier, until something strikes. "
                "Hold ten waves at each of three sites.",
        .rules = &defend_rules,
        .controls = defend_controls,
        .levels = SITE_COUNT,
        .scored = true,
    },
    {
        .name = "range",
        .about = "A sandbox: one target and a gun to track it",
        .help =
            "The rotator turns only about the base's up axis, and the barrel only pitches, from "
            "10 degrees down to 89 up. Move the target or let it fly, tilt the base, and see "
            "the two keep track. Eased slew closes a share of the gap each tick; constant slew "
            "turns at a fixed rate.",
        .rules = &range_rules,
        .controls = range_controls,
        .endless = true,
    },
    {0},
};

const Game turret_game = {
    .name = "turret",
    .title = "Turret",
    .about = "Pick your targets",
    .colour = RED,
    .modes = modes,
};
