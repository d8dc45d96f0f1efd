/* The set pieces, as data: three for each scene, which make use of it, and some for anywhere. */
#ifndef UFO_PATTERNS_H
#define UFO_PATTERNS_H

#include "../rules/disc.h"
#include "../rules/scene.h"

#define MEMBERS_MAX 8
#define ANY_SCENE SCENE_COUNT

typedef enum {
    FORMATION_NONE,
    FORMATION_V,
    FORMATION_RIPPLE,
    FORMATION_FOUNTAIN,
    FORMATION_PEEKABOO,
    FORMATION_SLALOM,
    FORMATION_AMBUSH,
    FORMATION_HIDEOUT, /* each tops out behind a cloud */
    FORMATION_FISH,
    FORMATION_SQUALL,
    FORMATION_LIMELIGHT,
    FORMATION_PROWLERS,
    FORMATION_SNIPERS,
    FORMATION_CHAIN,
    FORMATION_CLUSTERS,
    FORMATION_FUSE,
    FORMATION_PAIRS, /* two cross, and a burst takes the other if it is near */
    FORMATION_PINCER,
    FORMATION_RAID,   /* on the whole herd */
    FORMATION_GOLDEN, /* a prize streaks over an ordinary trial */
    FORMATION_SHOWER,
    FORMATION_SWARM,   /* several ordinary trials, with no break */
    FORMATION_TRUCE,   /* friends fly among them */
    FORMATION_NUMBERS, /* they pay more if they are taken in order */
    FORMATION_COUNT
} Formation;

/* One saucer of a pattern. Both places run from -1, the leftmost trap, to 1. */
typedef struct {
    double from, to; /* where it goes up, and where it is seen at the top of its flight */
    int delay;
    double top; /* the bearing up to which it rises; or 0 to leave that to the ruler */
    DiscRole role;
} PatternPlace;

typedef struct {
    const char *name; /* in a save */
    const char *banner;
    UfoScene scene;
    int least, most; /* a ruler with few discs sends only the first, but never under `least` */
    bool fixed;      /* it fits the scenery, and so is never mirrored */
    PatternPlace members[MEMBERS_MAX];
    DiscWard ward; /* with WARD_ESCORT, every second member is a source */
} UfoPattern;

extern const UfoPattern ufo_patterns[FORMATION_COUNT];

#endif
