/* A hazard: the choice before it, and the felt while the ship is in it. */
#ifndef DICE_VIEW_VOYAGE_HAZARD_VIEW_H
#define DICE_VIEW_VOYAGE_HAZARD_VIEW_H

#include "voyage_ui.h"

/* What lies ahead, and the two ways past it. */
void hazard_draw_ahead(Canvas *felt, const Voyage *voyage);
/* In that row of a felt so high: 0 for the way through, 1 for the way round, or -1. */
int hazard_way_at(int height, int y);
/* Changes whatever felt is bare to the hazard's own cloth, so that it is not forgotten. */
void hazard_dress_felt(Canvas *felt, SeaHazard hazard);

#endif
