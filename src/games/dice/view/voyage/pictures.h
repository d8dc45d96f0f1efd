/* The voyage's sprites. */
#ifndef DICE_VIEW_VOYAGE_PICTURES_H
#define DICE_VIEW_VOYAGE_PICTURES_H

#include "../../rules/voyage/seas.h"
#include "ttyarcade/canvas.h"

enum { SMALL_PICTURE_WIDTH = 9, SMALL_PICTURE_HEIGHT = 3 };
enum { LARGE_PICTURE_WIDTH = 24, LARGE_PICTURE_HEIGHT = 7 };

/* What lies ahead on a leg, in both sizes. */
typedef struct {
    Colour sky, body;
    const char *small, *large;
} SeaPicture;

/* A sea's colours. Hazards, and the ports of the first sea, have skies of their own. */
typedef struct {
    Colour chart, water, ripple, crest, sky;
} SeaPalette;

extern const SeaPalette sea_palettes[SEAS];
extern const SeaPicture port_pictures[LEGS];
/* Small ones. */
extern const char *const role_pictures[ROLES], *const solid_pictures[SOLID_KINDS],
                                                   *const trick_pictures[TRICKS];
extern const char chart_picture[], atlas_picture[], medal_picture[];

/* The hazard; or with none, the port at the end of that leg. */
const SeaPicture *sea_picture(SeaHazard hazard, int leg);
/* Standing on the row `bottom`. */
void sea_picture_draw(Canvas *canvas, int x, int bottom, const SeaPicture *picture, bool large);

#endif
