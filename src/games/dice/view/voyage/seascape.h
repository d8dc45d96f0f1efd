/* The ship at sea, with what lies ahead of it. */
#ifndef DICE_VIEW_VOYAGE_SEASCAPE_H
#define DICE_VIEW_VOYAGE_SEASCAPE_H

#include "pictures.h"
#include "voyage_ui.h"

/* The sky, so many rows of water, and the hazard or else that leg's port. The ship has sailed that
 * share of the way; or, below 0, has sunk. */
void seascape_draw(Canvas *canvas, int sea, int water_rows, SeaHazard hazard, int leg,
                   double share);
/* The ship at the port that ends that leg. */
void seascape_draw_port(Canvas *canvas, int sea, int water_rows, int port);
/* On the felt between hands, and once a leg is over: how things stand. */
void seascape_draw_news(Canvas *felt, const Voyage *voyage);

#endif
