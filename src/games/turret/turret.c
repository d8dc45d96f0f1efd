#include <stdio.h>

#include "bots/bots.h"
#include "rules/course.h"
#include "rules/defend_fields.h"
#include "rules/journey.h"
#include "rules/night.h"
#include "rules/orders.h"
#include "rules/range.h"
#include "rules/standing.h"
#include "ttyarcade/game.h"
#include "view/displays.h"

static const Rules defend_rules = {
    .size = sizeof(Defend),
    .mind_size = sizeof(DefendMind),
    .start = course_start,
    .move = order_carry_out,
    .tick = course_tick,
    .status = standing_status,
    .fields = defend_fields,
    .bots = defend_bots,
    .progress = course_progress,
};

static const Rules range_rules = {
    .size = sizeof(Range),
    .mind_size = sizeof(int),
    .start = range_start,
    .move = range_move,
    .tick = range_tick,
    .status = range_status,
    .fields = range_fields,
    .bots = range_bots,
};

static const Rules night_rules = {
    .size = sizeof(Night),
    .mind_size = sizeof(int),
    .start = night_start,
    .move = night_move,
    .tick = night_tick,
    .status = night_status,
    .fields = night_fields,
    .bots = fort_bots,
    .progress = night_progress,
};

static const Rules rescue_rules = {
    .size = sizeof(Journey),
    .mind_size = sizeof(int),
    .start = journey_start,
    .move = journey_move,
    .tick = journey_tick,
    .status = journey_status,
    .fields = journey_fields,
    .bots = rescue_bots,
    .progress = journey_progress,
};

static const Control rescue_controls[] = {
    {"{move}", "fly a step, and hover there"},
    {"click, drag", "fly to that place"},
    {"{act}", "take off; go on to the next mission"},
    {0},
};

static const Control defend_controls[] = {
    {"{move}, click", "pick a plot, and see what a gun would reach"},
    {"{1}-{4}, {enter}", "choose a gun or an upgrade, and buy it"},
    {"{act}", "call the next wave; early pays more"},
    {"{r}", "raise the stakes: tougher raiders, more pay"},
    {"{tab}, click", "lock a raider: your guns turn on it"},
    {"{b}, {f}", "fire the rockets at the lock; fast forward"},
    {"{g}, {c}", "go to your next gun; open a supply drop"},
    {"{o}, right click", "overdrive: 3 s of triple fire, 8 of none"},
    {"{t}, Shift-arrows", "tilt a gun: forward aims lower, back higher"},
    {"{x} twice", "sell it"},
    {0},
};

static const Control range_controls[] = {
    {"{move}", "move the target, or tilt the base"},
    {"{tab}", "switch between moving and tilting"},
    {"{+} {-}", "raise and lower the target"},
    {"click, drag", "place the target; a right click tilts"},
    {"{f}", "let the target fly, or stop it"},
    {"{0}", "level the base"},
    {"{m}", "turn smoothly, or at a steady rate"},
    {"{[} {]}", "make that rate slower or faster"},
    {"{act}", "fire"},
    {0},
};

static const Control night_controls[] = {
    {"{move}", "move the sight; faster with Shift"},
    {"{act}, click", "fire"},
    {"{tab}, right click", "tilt the gun toward the sight, or level it"},
    {0},
};

/* Next comes the first site that has not been held, or else the first that lacks a star. */
static void summarise(const Progress *progress, Summary *summary)
{
    *summary = (Summary){.total = SITE_COUNT * SITE_STARS, .unit = "stars"};
    bool all_held = true;
    for (int site = SITE_COUNT - 1; site >= 0; site--) {
        const char *name = turret_sites[site].name;
        int wave = progress->marks[site], stars = clamp_int(wave - WAVE_COUNT, 0, SITE_STARS);
        summary->done += stars;
        all_held &= stars > 0;
        if (!stars && wave > 1)
            snprintf(summary->next, sizeof summary->next, "Hold the %s past wave %d", name, wave);
        else if (!stars)
            snprintf(summary->next, sizeof summary->next, "Hold the %s", name);
        else if (all_held && stars < SITE_STARS)
            snprintf(summary->next, sizeof summary->next, "Hold the %s with a whole hull", name);
    }
}

static void summarise_night(const Progress *progress, Summary *summary)
{
    int stages = night_stars(progress, WATCH_COUNT - 1) ? STAGE_COUNT : WATCH_COUNT;
    *summary = (Summary){.total = stages * WATCH_STARS, .unit = "stars"};
    for (int stage = stages - 1; stage >= 0; stage--) {
        int stars = night_stars(progress, stage);
        summary->done += stars;
        if (stars < WATCH_STARS)
            snprintf(summary->next, sizeof summary->next, "%s%s without losing a wall",
                     night_watches[stage % WATCH_COUNT].name, stage_suffix(stage));
    }
}

/* Next comes the first mission that has not been won, or else the first that lacks a star. */
static void summarise_rescue(const Progress *progress, Summary *summary)
{
    *summary = (Summary){.total = MISSION_COUNT * MISSION_STARS, .unit = "stars"};
    bool all_won = true;
    for (int i = MISSION_COUNT - 1; i >= 0; i--) {
        int stars = journey_stars(progress, i);
        summary->done += stars;
        all_won &= stars > 0;
        if (!stars || (all_won && stars < MISSION_STARS))
            snprintf(summary->next, sizeof summary->next, "Mission %d, %s%s", i + 1,
                     rescue_missions[i].name, stars ? ", for three stars" : "");
    }
}

static void challenge(Challenge *challenge)
{
    Sortie sortie = sortie_of(challenge->setup.challenge);
    const char *guns[WEAPON_COUNT] = {"", "", "", ""};
    int count = 0;
    for (int i = 0; i < WEAPON_COUNT; i++)
        if (sortie.weapons >> i & 1)
            guns[count++] = turret_weapons[i].name;
    snprintf(challenge->title, sizeof challenge->title, "%s raid: %s",
             turret_forecasts[sortie.weather].name, turret_sites[sortie.site].name);
    snprintf(challenge->about, sizeof challenge->about,
             "Hold waves %d to %d with only %s%s%s and %s", sortie.first_wave + 1, WAVE_COUNT,
             guns[0], count > 2 ? ", " : "", count > 2 ? guns[1] : "", guns[count - 1]);
    challenge->par_percent = 121; /* so gold takes a little more than the bot scores */
}

static const Mode modes[] = {
    {
        .name = "defend",
        .about = "A tower defence where slopes tilt the guns",
        .help =
            "Build guns beside the routes; they aim and fire by themselves. Tilt one forward to "
            "aim lower, or back to aim higher. The forecast is what a wave will cost if "
            "you only watch. If it looks easy, raise the stakes. Then lock raiders, overdrive guns "
            "and fire the rockets. "
            "Kills pay scrap. Hold ten waves at each of three sites.",
        .rules = &defend_rules,
        .display = &defend_display,
        .controls = defend_controls,
        .levels = SITE_COUNT,
        .featured = true,
        .scored = true,
        .edition = 9,
        .seats = CREW_MAX,
        .together = "Build guns and hold one site as a team",
        .preview = {.level = 3, .ticks = 15 * TICK_RATE},
        .summarise = summarise,
    },
    {
        .name = "fort",
        .about = "Hold a sea fort until dawn with one gun",
        .help = "Shells are slow, so fire ahead of a target. Hits refund a shell. What you hit "
                "explodes too: hit the first plane of a line, or the TNT, for a chain that "
                "multiplies the score. The gun cannot aim below the dotted lines. Tilting it "
                "reaches boats on one side, but lets missiles in on the other. Lose no wall to "
                "earn three stars.",
        .rules = &night_rules,
        .display = &night_display,
        .controls = night_controls,
        .levels = WATCH_COUNT,
        .scored = true,
        .edition = 2,
        .preview = {.ticks = 4 * TICK_RATE},
        .summarise = summarise_night,
    },
    {
        .name = "rescue",
        .about = "Fly castaways past the guns, in six missions",
        .help = "Hover low over people to lift them, then over the ship. A full load of four "
                "pays most. A gun shows a red line before it fires: fly off it. Hover between a "
                "gun and the TNT, then dodge: the TNT throws a fireball at the gun. You earn a "
                "star for saving everyone, one for wrecking the guns, and one for taking no hit.",
        .rules = &rescue_rules,
        .display = &rescue_display,
        .controls = rescue_controls,
        .levels = MISSION_COUNT,
        .scored = true,
        .preview = {.ticks = 2 * TICK_RATE},
        .summarise = summarise_rescue,
    },
    {
        .name = "range",
        .about = "A sandbox: watch the gun track a balloon",
        .help =
            "The gun follows the target by itself: it turns on its base, and its barrel goes from "
            "10 degrees down to 89 up. Move the balloon or let it fly, tilt the base, and fire. "
            "The gun cannot aim under the red line until its base tilts.",
        .rules = &range_rules,
        .display = &range_display,
        .controls = range_controls,
        .endless = true,
        .sandbox = true,
        .preview = {.ticks = 8 * TICK_RATE},
    },
    {0},
};

const Game turret_game = {
    .name = "turret",
    .title = "Turret",
    .about = "Tower defence",
    .colour = RED,
    .modes = modes,
    .challenge = challenge,
};
