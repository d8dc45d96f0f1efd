/* The two rows under the battle: the scrap and what it buys at the cursor, and below that what the
 * gun would reach, or in a raid the orders. */
#ifndef TURRET_DOCK_H
#define TURRET_DOCK_H

#include "desk.h"
#include "outlook.h"
#include "ttyarcade/view.h"

void dock_draw(Canvas *dock, const View *view, const Desk *desk, const Defend *defend,
               const WaveOutlook *outlook);
/* Which of the offers is at that column of a dock so wide, or NO_OFFER. */
int dock_offer_at(const Desk *desk, const Defend *defend, const Offer *offers, int count, int width,
                  int x);

/* The column after the scrap, at which both rows go on. */
#define DOCK_LEFT 12

#endif
