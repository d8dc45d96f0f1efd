/* The picture of the gun, seen from the south, with the sky drawn in close around it. */
#ifndef TURRET_PORTRAIT_H
#define TURRET_PORTRAIT_H

#include "flak.h"
#include "gun.h"
#include "ttyarcade/canvas.h"

#define PORTRAIT_X 33
#define PORTRAIT_WIDTH 42
#define PORTRAIT_HEIGHT 18
#define SCENERY_ROW 13
/* A preview centred here has the whole picture and the pitch gauge. */
#define PORTRAIT_FOCUS_X 54
#define PORTRAIT_FOCUS_Y 8

typedef struct {
    Style colour;
    const char *sprite; /* from SCENERY_ROW down */
    bool afloat;        /* the gun stands on a ship */
} Scenery;

/* The part of the game's canvas that the functions below draw on. */
Canvas portrait_view(const Canvas *field);
/* A ship's hull, seen from astern, dips to the east by `roll`. */
void portrait_draw(Canvas *view, const Gun *gun, bool firing, const Scenery *scenery, double roll);
/* A row of text for something in the sky, kept within the picture. */
void portrait_mark(Canvas *view, Vec3 place, Style style, const char *text);
/* Goes on top of the marks. */
void portrait_flak(Canvas *view, const Sky *sky);

#endif
