/* The end of a voyage: how far it got, who sailed it, and its best hand. */
#ifndef DICE_VIEW_VOYAGE_LOGBOOK_H
#define DICE_VIEW_VOYAGE_LOGBOOK_H

#include "voyage_ui.h"

void logbook_draw(Canvas *felt, const Voyage *voyage);

#endif
