#include "courier.h"
#include "patrol.h"

static const Control courier_controls[] = {
    {"{move}", "move the cursor; with Shift, four squares"},
    {"{act}, click, drag", "lay a waypoint, or pick one up and put it down"},
    {"{tab}", "choose a waypoint: new ones go in after it"},
    {"{1} {2} {3}, click again", "speed from there on: s slow, m medium, f fast"},
    {"{x}, right click", "delete a waypoint"},
    {"{u}, {c}", "undo; clear the loop"},
    {"{enter}", "fly the loop; in flight, skip to the end"},
    {"{f}, {r}", "in flight: fast-forward; retry"},
    {"{m}, {e}", "pick a map; end the game with your score"},
    {0},
};

static const Control patrol_controls[] = {
    {"{move}", "move the cursor; with Shift, four squares"},
    {"{act}, click, drag", "lay a waypoint, or pick one up and put it down"},
    {"{tab}", "choose a waypoint: new ones go in after it"},
    {"{x}, right click", "delete a waypoint"},
    {"{u}, {c}", "undo; clear all but the first"},
    {"{m}", "switch between smooth and snap steering"},
    {"{-} {+}", "speed, in units a second"},
    {"{[} {]}", "rate: how hard smooth steering turns"},
    {0},
};

static const Mode modes[] = {
    {
        .name = "courier",
        .about = "Lay a loop for a drone that swings wide",
        .help = "You never steer. Lay waypoints, and the drone flies from home (H) through them "
                "and back. It must touch every depot and nothing solid. The faster it goes, the "
                "wider it swings: the dots show exactly where. A star each for delivering, par "
                "time and par waypoints. Score 100 a star, and 20 a second under par.",
        .rules = &courier_rules,
        .controls = courier_controls,
        .levels = MAP_COUNT,
        .file_option = "level",
        .scored = true,
    },
    {
        .name = "patrol",
        .about = "A sandbox for waypoints and steering",
        .help = "The drone makes for each waypoint in turn, always moving the way that it faces. "
                "Snap steering faces the next one at once, and leaves a trail of x. Smooth "
                "steering turns a share of the way each tick, and leaves a trail of o.",
        .rules = &patrol_rules,
        .controls = patrol_controls,
        .endless = true,
    },
    {0},
};

const Game waypoint_game = {"waypoint", "Waypoint", "Plan the loop", CYAN, modes};
