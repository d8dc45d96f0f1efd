/* The instruments that both modes put around the picture: the radar, and a gauge for each axis. */
#ifndef TURRET_DIALS_H
#define TURRET_DIALS_H

#include "flak.h"
#include "gun.h"
#include "ttyarcade/canvas.h"

#define RADAR_HEIGHT 15
#define GAUGES_X 36
#define READOUT_ROW 19
#define ADVICE_ROW 21

typedef struct {
    int x, y;
} Spot;

/* Where a place shows on the radar, from above; and back again, at height 0. */
Spot radar_spot(Vec3 place);
Vec3 radar_place(Spot spot);
/* The scope, the line of fire and the flak. Targets go on top. */
void radar_draw(Canvas *canvas, const Gun *gun, const Sky *sky);

/* Lights the point of the compass that the jacks dip toward. */
void radar_mark_tilt(Canvas *canvas, Lean tilt);

/* Both angles within their limits, and the lean of the base. */
void gauges_draw(Canvas *canvas, const Gun *gun, const Drive *drive);
/* Marks on both gauges where the gun has to get to. */
void gauges_mark(Canvas *canvas, Aim wanted, Style style, char glyph);

/* canvas_hint for text that changes often, where bold keys would cost too many bytes. */
void dials_hint(Canvas *canvas, int x, int y, Style style, const char *hint);

#endif
