#include "daily.h"

#define EARTH_THROW "speed = 15 to 17\nangle = 54 to 64\nheading = -45 to 60\n"

static const struct {
    const char *place, *rules;
    int discs; /* in a trial of the first round */
} scenes[] = {
    {"on a windy farm", "scene = farm\nwind = 2 to 4\n" EARTH_THROW, 3},
    {"in the canyon", "scene = canyon\n" EARTH_THROW, 3},
    {"in sea fog", "scene = coast\n" EARTH_THROW, 3},
    {"in the dark", "scene = city\n" EARTH_THROW, 3},
    {"on the moon", "scene = moon\nspeed = 12 to 15\nangle = 38 to 48\nheading = -30 to 70\n", 5},
};

static const struct {
    const char *title, *about;
    const char *rules, *finale; /* for every round, and for the last */
} twists[] = {
    {"Dive bombers", "Stop the saucers that dive at you",
     "raiders = 45\nsplitters = 10\narmour = 20\npickups = 40\n", "armour = 50\n"},
    {"Rustlers", "Let nothing be stolen", "abductors = 100\n", "armour = 30\n"},
    {"Shrapnel", "Every saucer may split", "splitters = 25\n", "pickups = 50\n"},
    {"Balloon fair", "Shoot between the balloons", "friends = 100\ndodgers = 30\n",
     "raiders = 20\n"},
    {"Iron sky", "Crack their armour", "armour = 60\npickups = 50\n", "gunners = 20\n"},
    {"Crossfire", "Shoot down gunners and fireballs", "gunners = 40\npickups = 40\narmour = 20\n",
     "dodgers = 50\n"},
    {"Flagship", "Bring down the mothership", "dodgers = 40\npickups = 30\n", "mothership = 18\n"},
};

DailyRaid ufo_daily_raid(Day day)
{
    int twist = day % COUNT(twists);
    return (DailyRaid){twists[twist].title, twists[twist].about, scenes[day % COUNT(scenes)].place};
}

/* With no quota, a weak shot gets to play it through for a score all the same. */
void ufo_daily_rules(Day day, Buffer *text)
{
    int scene = day % COUNT(scenes), twist = day % COUNT(twists);
    for (int round = 1; round <= DAILY_ROUNDS; round++) {
        int discs = scenes[scene].discs + (round == DAILY_ROUNDS);
        buffer_print(text, "[round %d]\ndiscs = %d to %d\nsize = %d to %d\n", round, discs,
                     discs + (round > 1), 11 - round, 14 - round);
        if (round == 1)
            buffer_print(
                text, "quota = 0\nupgrades = 1\nformations = 2\ncolours = green red magenta\n%s%s",
                scenes[scene].rules, twists[twist].rules);
    }
    buffer_print(text, "%s", twists[twist].finale);
}
