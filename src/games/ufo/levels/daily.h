/* The day's challenge: a few rounds in one scene, with one twist. Neither repeats from one day to
 * the next, and a pair comes round again after five weeks. */
#ifndef UFO_DAILY_H
#define UFO_DAILY_H

#include "ttyarcade/text.h"
#include "ttyarcade/time.h"

#define DAILY_ROUNDS 3

typedef struct {
    const char *title, *about;
    const char *place; /* "in the canyon" */
} DailyRaid;

DailyRaid ufo_daily_raid(Day day);
/* Adds the text of its rules. */
void ufo_daily_rules(Day day, Buffer *text);

#endif
