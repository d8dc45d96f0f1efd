/* Clearing the hunt's scenery from round whatever the player has to watch. */
#ifndef WAYPOINT_HUSH_H
#define WAYPOINT_HUSH_H

#include "../rules/hunt.h"
#include "landform.h"

/* Strikes out the glyphs that have been strewn over the landform there, and leaves their paper. */
void hush_scenery(Canvas *scene, const LandformCache *landform, const Hunt *hunt);

#endif
