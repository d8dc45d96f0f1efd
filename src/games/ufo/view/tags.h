/* The letter that each disc wears, and the sight that takes its place once it is locked. */
#ifndef UFO_TAGS_H
#define UFO_TAGS_H

#include "../rules/gallery.h"
#include "flyers.h"

#define LOCK_STYLE (DAY_INK | PAPER(RGB(0, 5, 5)) | BOLD)

/* With `peaks`, each is gold while a locked shot would be a bullseye. */
void ufo_draw_tags(Pane *pane, const Gallery *gallery, const Flock *flock, bool peaks);

#endif
