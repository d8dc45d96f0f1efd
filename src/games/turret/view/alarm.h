/* The news that cannot wait: what a boss is doing, a breakthrough, and the fall of the base. */
#ifndef TURRET_ALARM_H
#define TURRET_ALARM_H

#include "desk.h"
#include "ttyarcade/view.h"

#define ALARM_STYLE (RGB(5, 5, 5) | PAPER(RGB(2, 0, 0)))
#define BANNER_STYLE (RGB(0, 0, 0) | PAPER(RGB(5, 4, 1)))

/* True if there was any. `rescue` is as in a WaveOutlook. */
bool alarm_draw(Canvas *battle, const View *view, const Desk *desk, const Defend *defend,
                bool rescue);
/* A hint across the bottom row. */
void alarm_shout(Canvas *battle, Style style, const char *hint);

#endif
