/* The look of each district. In all of them it is dusk: the ground and what is solid are dim, so
 * one set of bright inks serves for whatever stands or flies there. */
#ifndef WAYPOINT_THEME_H
#define WAYPOINT_THEME_H

#include "../flight/map.h"
#include "ttyarcade/palette.h"

typedef struct {
    Colour top, body, foot; /* papers: the moon is on its top edge, and its foot is in shade */
    Colour line;
} Material;

#define GROWTH_SIZES 3

/* What stands on a material: trees or crags. */
typedef struct {
    const char *sprites[GROWTH_SIZES]; /* the first is only for a large map; the last may be NULL */
    Colour ink;
    bool crag; /* whose strokes are like the outline's, and need more room */
} Growth;

typedef struct {
    Colour accent;       /* bright, for titles and frames */
    Colour ground, yard; /* papers, as are the next two */
    Colour ice;
    Colour shade;         /* beside what is solid: shadow, or shallows */
    const char *tufts[2]; /* strewn over the highest patches, and the less high */
    Colour tuft_ink;
    Colour gust; /* the ink of wind; beside a line it has the tufts' */
    const Material *wall, *wood, *rock;
    const Growth *trees, *crags;
} Theme;

const Theme *theme_of(District district);

#endif
