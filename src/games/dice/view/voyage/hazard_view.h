/* Each hazard's own colours and motif. */
#ifndef DICE_VIEW_VOYAGE_HAZARD_VIEW_H
#define DICE_VIEW_VOYAGE_HAZARD_VIEW_H

#include "voyage_ui.h"

/* Changes whatever felt is bare to the hazard's own cloth, so that it is not forgotten.
 * While the dice are `still`, a motif that would touch one or its label is left out. */
void hazard_dress_felt(Canvas *felt, SeaHazard hazard, bool still);
void hazard_dress_water(Canvas *water, Colour paper, SeaHazard hazard);

#endif
