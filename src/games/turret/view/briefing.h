/* The words around the battle: the next wave above it, and one line of news below. */
#ifndef TURRET_BRIEFING_H
#define TURRET_BRIEFING_H

#include "desk.h"
#include "ttyarcade/view.h"

void briefing_draw_strip(Canvas *strip, const View *view, const Defend *defend);
/* Over the battle: the news, the crew of a room, and the banner of a site that has been held. */
void briefing_draw_news(Canvas *battle, const View *view, const Desk *desk, const Defend *defend);

#endif
