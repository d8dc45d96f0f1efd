#include "records.h"

#define DRILL_TICKS_MAX (999 * TICK_RATE)

static const struct {
    const char *name;
    int two_stars, three_stars; /* seconds */
} drills[WATCH_COUNT] = {
    {"Tilt", 30, 15}, {"Lead", 35, 20}, {"Crossfire", 40, 24}, {"Skimmers", 45, 28}};

void records_keep(Progress *progress, const Fort *fort)
{
    if (fort->watch && fort->hull && !fort->on) {
        uint8_t *mark = &progress->marks[fort->watch - 1];
        *mark = (uint8_t)max_int(*mark, fort_stars(fort));
    }
}

const char *records_drill_name(int drill)
{
    return drills[drill].name;
}

/* A feat's score only ever rises, so it is the ticks that were to spare. */
int records_drill_ticks(const Progress *progress, int drill)
{
    int spare = progress->feats[drill].score;
    return spare ? max_int(DRILL_TICKS_MAX + 1 - spare, 1) : 0;
}

int records_stars(const Progress *progress, int watch)
{
    int ticks = records_drill_ticks(progress, watch);
    int drilled = ticks ? 1 + (ticks <= drills[watch].two_stars * TICK_RATE) +
                              (ticks <= drills[watch].three_stars * TICK_RATE)
                        : 0;
    return clamp_int(progress->marks[watch], drilled, WATCH_STARS);
}
