#include <stdio.h>

#include "bots/bots.h"
#include "levels/twist.h"
#include "rules/courier.h"
#include "rules/hunt.h"
#include "rules/patrol.h"
#include "ttyarcade/game.h"
#include "view/displays.h"

static const Rules courier_rules = {
    .size = sizeof(Courier),
    .mind_size = sizeof(PilotMind),
    .start = courier_start,
    .move = courier_move,
    .tick = courier_tick,
    .status = courier_status,
    .fields = courier_fields,
    .bots = courier_bots,
    .progress = courier_progress,
};

static const Rules patrol_rules = {
    .size = sizeof(Patrol),
    .mind_size = sizeof(PilotMind),
    .start = patrol_start,
    .move = patrol_move,
    .tick = patrol_tick,
    .status = patrol_status,
    .fields = patrol_fields,
    .bots = patrol_bots,
    .progress = patrol_progress,
};

static const Rules hunt_rules = {
    .size = sizeof(Hunt),
    .mind_size = sizeof(HunterMind),
    .start = hunt_start,
    .move = hunt_move,
    .tick = hunt_tick,
    .status = hunt_status,
    .fields = hunt_fields,
    .bots = hunt_bots,
};

static const Control courier_controls[] = {
    {"{move}; {g}; {t}", "move (Shift leaps); to a depot; to the crash"},
    {"{act}, click", "lay a waypoint; {act} carries one, or drag it"},
    {"{tab}", "go to the next waypoint, or carry that instead"},
    {"{1} {2} {3}, click again", "speed from there on: slow, medium, fast"},
    {"{f}; {act} in flight", "make all fast, or fast-forward; boost"},
    {"{x}, right click", "delete a waypoint"},
    {"{u}, {c}, {b}", "undo; clear; bring back your best loop"},
    {"{enter}, {r}", "fly the loop, or skip to the end; fly again"},
    {"{[} {]}", "step back and forward through the flight"},
    {"{i}; {m}", "a hint (costs a star and the crown); maps"},
    {0},
};

static const Control patrol_controls[] = {
    {"{move}", "move the cursor; with Shift, four squares"},
    {"{act}, click", "lay a waypoint; {act} carries one, or drag it"},
    {"{tab}", "go to the next waypoint, or carry that instead"},
    {"{x}, right click", "delete a waypoint"},
    {"{u}, {c}", "undo; clear all but the first"},
    {"{<} {>}, click", "the brush, from snap to a wild swing"},
    {"{-} {+}; {[} {]}", "speed, to swing wider; rate, to turn tighter"},
    {"{m}; {i}", "smooth or snap steering; one hint"},
    {"{f} or {enter}; {b}", "the next figure; the one before"},
    {0},
};

static const Control hunt_controls[] = {
    {"{move}", "step three squares; X marks a step that is fatal"},
    {"{act}", "wait for a move, and let them come"},
    {"click, drag", "fly there, but stop short of danger"},
    {0},
};

static const Option courier_options[] = {
    [OPTION_GENERATE] = {.name = "generate",
                         .about = "play new maps of that difficulty",
                         .high = GRADE_COUNT,
                         .choices = (const char *const[]){"no", "easy", "medium", "hard", NULL},
                         .cosmetic = true,
                         .since = 2},
    {0},
};

static void summarise(const Progress *progress, Summary *summary)
{
    summary->done = courier_stars(progress);
    summary->total = MAP_COUNT * STARS_MAX;
    summary->unit = "stars";
    int stop = courier_unfinished(progress);
    if (stop < 0) {
        text_copy(summary->next, sizeof summary->next, "A new map, on hard");
        return;
    }
    Map map;
    tour_map(&map, tour_id(stop));
    snprintf(summary->next, sizeof summary->next, "Map %d, %s", stop + 1, map.name);
}

static void summarise_patrol(const Progress *progress, Summary *summary)
{
    *summary = (Summary){.done = patrol_total_stars(progress),
                         .total = PATTERN_COUNT * PATROL_STARS,
                         .unit = "stars"};
    int figure = patrol_unfinished(progress);
    if (figure >= 0)
        snprintf(summary->next, sizeof summary->next, "Paint the %s in par", patterns[figure].name);
}

static const Mode modes[] = {
    {
        .name = "courier",
        .about = "Lay a loop for a drone that swings wide",
        .help =
            "You never steer. Lay waypoints, and the drone flies from Home through them and back. "
            "It must touch every depot and nothing solid. The faster it goes, the wider it "
            "swings. A star each for delivering, for being in time and for few waypoints; a crown "
            "for a loop within 0.25 s of the bot's. In flight, {act} is your one boost.",
        .rules = &courier_rules,
        .display = &courier_display,
        .controls = courier_controls,
        .options = courier_options,
        .levels = MAP_COUNT,
        .file_option = "level",
        .scored = true,
        .posts = true,
        .edition = 3,
        .preview = {.level = 13, .ticks = 440},
        .summarise = summarise,
    },
    {
        .name = "hunt",
        .about = "Lure the seekers into kegs, from bay to Keep",
        .help = "Seekers fly straight at you, but only while you move or wait. Blow every keg: get "
                "behind one, and let them hit it. No blast hurts you. Gold dots lead to a keg; a "
                "red lane (!) is a charge. Fly over a star for 100. Each star, keg and wreck adds "
                "to the chain, which multiplies points up to x5 until four moves pass without one. "
                "Par earns a bonus.",
        .rules = &hunt_rules,
        .display = &hunt_display,
        .controls = hunt_controls,
        .levels = STAGE_COUNT,
        .scored = true,
        .untimed = true,
        .edition = 6,
        .preview = {.level = 4, .ticks = 240},
    },
    {
        .name = "patrol",
        .about = "Paint with light, using few waypoints",
        .help = "The drone flies from each waypoint to the next, and the line is its lap. Bend the "
                "line through every lamp (O) to bring the figure to life; three stars for doing so "
                "with par waypoints. A wide brush draws curves with few of them, and snap draws "
                "corners. Green dots preview a waypoint. Where others copy you, paint one piece.",
        .rules = &patrol_rules,
        .display = &patrol_display,
        .controls = patrol_controls,
        .levels = PATTERN_COUNT,
        .endless = true,
        .sandbox = true,
        .preview = {.level = BUTTERFLY + 1, .ticks = 300},
        .summarise = summarise_patrol,
    },
    {0},
};

static void challenge(Challenge *today)
{
    const Twist *twist = twist_of(today->setup.challenge);
    text_copy(today->title, sizeof today->title, twist->title);
    snprintf(today->about, sizeof today->about, "A new map in 3 minutes: %s", twist->about);
}

const Game waypoint_game = {.name = "waypoint",
                            .title = "Waypoint",
                            .about = "Plan the loop",
                            .colour = CYAN,
                            .modes = modes,
                            .challenge = challenge};
