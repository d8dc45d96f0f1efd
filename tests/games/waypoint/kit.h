/* Playing the courier mode from a test. */
#ifndef TESTS_WAYPOINT_KIT_H
#define TESTS_WAYPOINT_KIT_H

#include <string.h>

#include "games/waypoint/rules/courier.h"
#include "support/play.h"
#include "support/test.h"

extern const Game waypoint_game;

/* The game that was begun last, and its state. */
extern Match match;
extern Courier *courier;

/* The progress may be NULL. */
void kit_begin_from(Setup setup, const Progress *progress);
/* On that map of the tour; or with level 0, on the text of a map file. */
void kit_begin(int level, const char *file);

void kit_begin_on(const char *name);

/* In the smallest window. */
void kit_click(Spot spot);
void kit_click_on(const char *words);
void kit_click_depots(void);
void kit_lay_depots_by_key(void);
/* In place of the loop that is there. */
void kit_lay(Route loop);
void kit_fly_to_the_end(void);

#endif
